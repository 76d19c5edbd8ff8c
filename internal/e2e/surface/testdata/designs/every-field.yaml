# Every field of a design file, with its other choices after "or". Add to it, and never remove from it.
version: 1
brief:
  consumer_lag: 1 min
  consumer_outage: 1 min
  failover_time: 1 min
  faults: [add_partitions, broker_loss, consumer_crash, consumer_outage, network_blip, poison_record, producer_crash, slow_followers, transient_failure, zone_loss]
  max_brokers: 3
  max_connections: 10
  max_disk_per_broker: 1 GB
  max_reads_per_second: 1 GB
  max_replicas: 10
  mirror_lag: 1 min
  region_round_trip: 1 min
  streams:
    orders:
      about: Text.
      clients: [java, librdkafka]
      largest_record: 10 KB
      late_up_to: 1 min
      noun: order
      peak: 100/s
      peak_for: 1 min
      rate: 100/s
      record_size: 1 KB
      resent_up_to: 1 min
      source: database # or direct
      source_keeps: 1 min
      urgent_flood: 100/s
      urgent_peak: 100/s
      fields:
        buyer_id: {distinct: 10}
        order_id:
          distinct: 10
          fixes: [buyer_id]
          top_share: 10%
      requires:
        failover: true
        residency: true
        rpo: 1 min
        writable: true
        write_latency: 1 min
  jobs:
    billing:
      about: Text.
      accepts_idempotency_key: true
      backfill_takes: 1 min
      counts_distinct: buyer_id
      effect: database # or external kafka state
      entity: order_id
      export_age: 1 min
      gateway_writes: 100/s
      gateways: 10
      kafka_only: true
      max_batch: 10
      online: 10
      rate_limit: 100/s
      reads: [orders]
      receiver: buyer_id
      recipients: 10
      store_lag: 1 min
      time_per_address: 1 min
      time_per_batch: 1 min
      time_per_record: 1 min
      timeout: 1 min
      top_audience: 10
      top_rate: 100/s
      total_every: 1 min
      users: 10
      verb: billed
      wait_up_to: 1 min
      waits: [1 min]
      window: 1 min
      requires:
        backfill: true
        counts_late: 1 min
        delay: 1 min
        drain: 1 min
        erasure: 1 min
        failover_no_duplicates: true
        failover_no_loss: true
        fresh_within: 1 min
        isolation: true
        join: order_id
        no_duplicates: true
        no_loss: true
        no_starvation: true
        on_time: 1 min
        order: order_id
        progress: true
        push_delay: 1 min
        reaches_sockets: true
        replay: 1 min
        resends_once: true
        result_within: 1 min
        right_window: true
        rto: 1 min
        totals: order_id
        urgent_delay: 1 min
design:
  cluster:
    brokers: 3
    disk_per_broker: 1 GB
    rack_aware: true
    second_region: mirror # or none stretch
    third_site: controller # or full none
    zones: 3
  producers:
    api:
      client: java # or librdkafka
      config: {acks: all}
      publish: cdc # or direct outbox
      resend: 1 min
      topic: orders
  topics:
    orders:
      claim_check: true
      config: {min.insync.replicas: 2}
      key: order_id
      one_per: key # or stream user
      partitions: 3
      replication_factor: 3
      resize: drained # or live
      salt: 3
      salt_by: buyer_id
      stream: orders
  consumers:
    worker:
      aggregate: local # or rekeyed two_stage
      aggregators: 3
      backfill: beside_stream # or from_topic into_topic then_replay then_stream watermarks
      batch: 3
      catch_up: in_order # or live_first
      client: java # or librdkafka
      commit: after # or auto before highest
      config: {auto.offset.reset: earliest}
      count_by: arrival # or event_time
      dedupe: cache # or claim_first idempotency_key kafka_transaction none same_transaction version_check
      emit: on_change # or on_close
      flush_every: 1 min
      grace: 1 min
      group: consumer # or share
      handling: inline # or keyed_pool pool
      instances: 3
      job: billing
      late_events: correct # or drop
      on_failure: dead_letter # or park_key retry_in_place retry_topic skip
      priority: none # or own_topic reserved strict
      reach: broadcast # or per_user registry shared_group subscription
      receiver_cap: 3
      remember_deletes: true
      remember_ids: 1 min
      repartition: true
      reserved_rate: 100/s
      resume: both_regions # or earliest latest same_offsets timestamp translated
      rewind: 1 min
      tiers: [1 min]
      topics: [orders]
      wait: pause # or sleep tiers timer_store
      workers: 3
