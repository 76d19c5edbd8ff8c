# Committing first fails, and without a time for each record the delay is unknown.
brief:
  streams:
    scans: {source: direct, rate: 10/s, record_size: 1 KB}
  jobs:
    tracking: {reads: [scans], effect: database, requires: {no_loss: true, delay: 5 s}}
  faults: [consumer_crash]
design:
  cluster: {brokers: 3}
  topics:
    scans: {stream: scans, key: none, partitions: 3, replication_factor: 3, config: {min.insync.replicas: 2}}
  producers:
    scanners: {topic: scans}
  consumers:
    tracker: {job: tracking, topics: [scans], instances: 3, commit: before, config: {auto.offset.reset: earliest}}
