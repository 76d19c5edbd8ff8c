brief:
  streams:
    scans: {source: direct, rate: 10/s, record_size: 1 KB}
  jobs:
    tracking: {reads: [scans], effect: database, time_per_record: 1 ms, requires: {no_loss: true}}
  faults: [consumer_crash]
design:
  cluster: {brokers: 3}
  topics:
    scans: {stream: scans, key: none, partitions: 3, replication_factor: 3, config: {min.insync.replicas: 2}}
  producers:
    scanners: {topic: scans}
  consumers:
    tracker: {job: tracking, topics: [scans], instances: 3, commit: after, config: {auto.offset.reset: earliest}}
