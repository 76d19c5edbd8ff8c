brief:
  streams:
    scans:
      about: One event for each scan, saved by the depot first.
      noun: scan
      source: database
      rate: "{{mean_rate}}"
      peak: "{{peak_rate}}"
      peak_for: 10 min
      record_size: "{{scan_size}}"
      fields:
        parcel_id: {distinct: 50M}
        depot_id: {distinct: 200, top_share: 20%}
  jobs:
    tracking:
      about: Adds the scan to the parcel's history.
      verb: recorded
      reads: [scans]
      effect: database
      time_per_record: 2 ms
      requires: {no_loss: true, no_duplicates: true, order: parcel_id, delay: 10 s}
  faults: [producer_crash, consumer_crash]

reference:
  cluster: {brokers: 3, zones: 3, rack_aware: true}
  topics:
    scans:
      stream: scans
      key: parcel_id
      partitions: "{{peak_rate * 4 * ms}}"
      replication_factor: 3
      config: {min.insync.replicas: 2}
  producers:
    depot: {topic: scans, client: java, publish: outbox}
  consumers:
    tracker:
      job: tracking
      topics: [scans]
      instances: "{{peak_rate * 4 * ms}}"
      commit: after
      dedupe: same_transaction

flawed:
  dual-write:
    title: Save the scan, then send it
    why: At {{peak_rate}}, some crash falls between the two writes.
    fails: [tracking.no_loss]
    design: {producers: {depot: {publish: direct}}}
  no-dedupe:
    title: Trust the relay
    why: A restarted relay sends its last scan again.
    fails: [tracking.no_duplicates]
    design: {consumers: {tracker: {dedupe: null}}}
  no-key:
    title: Spread the scans evenly
    why: Without a key, one parcel's scans race each other.
    fails: [tracking.order]
    design: {topics: {scans: {key: none}}}
