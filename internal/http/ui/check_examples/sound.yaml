# A ticket shop charges a card for each booking. Every requirement holds.
# Try "commit: before", or take the dedupe line away.
version: 1
brief:
  streams:
    bookings:
      noun: booking
      source: database
      rate: 200/s
      peak: 900/s
      peak_for: 5 min
      record_size: 2 KB
      fields:
        booking_id: {distinct: 80M, fixes: [customer_id]}
        customer_id: {distinct: 6M}
      requires: {writable: true}
  jobs:
    charging:
      verb: charged
      reads: [bookings]
      effect: external
      accepts_idempotency_key: true
      time_per_record: 20 ms
      requires:
        no_loss: true
        no_duplicates: true
        order: customer_id
        progress: true
        delay: 30 s
        replay: 3 days
  faults: [producer_crash, network_blip, broker_loss, consumer_crash, poison_record]
design:
  cluster: {brokers: 6, zones: 3, rack_aware: true, disk_per_broker: 1 TB}
  topics:
    bookings.v1:
      stream: bookings
      key: customer_id
      partitions: 24
      replication_factor: 3
      config: {min.insync.replicas: 2}
  producers:
    shop:
      topic: bookings.v1
      publish: outbox
      config: {acks: all}
  consumers:
    charger:
      job: charging
      topics: [bookings.v1]
      instances: 24
      commit: after
      dedupe: idempotency_key
      on_failure: dead_letter
      config: {auto.offset.reset: earliest}
