# Parcel scans are keyed by depot, and one depot makes a quarter of them.
# Try more partitions and instances, then another key.
version: 1
brief:
  streams:
    scans:
      noun: scan
      source: direct
      rate: 4000/s
      record_size: 400 B
      fields:
        parcel_id: {distinct: 200M}
        depot_id: {distinct: 300, top_share: 25%}
  jobs:
    tracking:
      verb: recorded
      reads: [scans]
      effect: database
      time_per_record: 2 ms
      requires: {delay: 10 s}
  faults: [broker_loss]
design:
  cluster: {brokers: 6, zones: 3, rack_aware: true}
  topics:
    scans.v1:
      stream: scans
      key: depot_id
      partitions: 24
      replication_factor: 3
      config: {min.insync.replicas: 2}
  producers:
    gateway:
      topic: scans.v1
  consumers:
    tracker:
      job: tracking
      topics: [scans.v1]
      instances: 24
      commit: after
      config: {auto.offset.reset: earliest}
