# A shop commits each order to its database, then sends it to Kafka.
# Try "publish: outbox", and see what is still wrong.
version: 1
brief:
  streams:
    orders:
      noun: order
      source: database
      rate: 300/s
      record_size: 1 KB
      fields:
        order_id: {distinct: 50M}
  jobs:
    invoicing:
      verb: invoiced
      reads: [orders]
      effect: database
      time_per_record: 5 ms
      requires: {no_loss: true, no_duplicates: true}
  faults: [producer_crash, consumer_crash]
design:
  cluster: {brokers: 3, zones: 3, rack_aware: true}
  topics:
    orders.v1:
      stream: orders
      key: order_id
      partitions: 6
      replication_factor: 3
      config: {min.insync.replicas: 2}
  producers:
    shop:
      topic: orders.v1
      publish: direct
  consumers:
    invoicer:
      job: invoicing
      topics: [orders.v1]
      instances: 3
      commit: after
      dedupe: none
      config: {auto.offset.reset: earliest}
