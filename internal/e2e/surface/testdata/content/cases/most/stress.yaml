brief:
  streams:
    scans: {source: direct, rate: "{{own_rate}}", record_size: 1 KB}
  jobs:
    tracking: {reads: [scans], effect: database, time_per_record: 1 ms, requires: {no_loss: true}}
  faults: [consumer_crash]
reference:
  cluster: {brokers: 3}
  topics:
    scans: {stream: scans, key: none, partitions: 3, replication_factor: 3, config: {min.insync.replicas: 2}}
  producers:
    scanners: {topic: scans}
  consumers:
    tracker: {job: tracking, topics: [scans], instances: 3, commit: after, config: {auto.offset.reset: earliest}}
flawed:
  own:
    title: Text
    why: Text.
    fails: [tracking.no_loss]
    design: {consumers: {tracker: {commit: before}}}
