format: 1
title: Parcel scans
summary: Keep a tracking page in step with depot scanners.
position: 1
minutes: {requirements: 5, estimates: 5, topics: 10, architecture: 10, hard_parts: 10}

numbers:
  scans_per_day: {kind: count, one_of: [8.64M, 17.28M, 43.2M]}
  scan_size: {kind: bytes, is: 1 KB}
  peak_factor: {kind: count, is: 10}
  mean_rate: {kind: rate, formula: scans_per_day / day}

estimates:
  - id: peak_rate
    label: Scans a second at the peak
    kind: rate
    formula: mean_rate * peak_factor
    working: "The mean is {{mean_rate}}, so the peak is **{{peak_rate}}**."
    decides: How many trackers must run.
    slips:
      - {name: used the mean for the peak, formula: mean_rate}
  - id: stored
    label: Disk for a week, with three replicas
    kind: bytes
    formula: scans_per_day * scan_size * 7 * 3
    working: "{{bytes(scans_per_day * scan_size)}} a day, for 7 days, 3 times over, is **{{stored}}**."
    decides: Whether local disks are enough.
    slips:
      - {name: forgot replication, formula: stored / 3}
