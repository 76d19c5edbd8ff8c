# Kinds: service, topic, database, cache, client, external. `at` is column, row.
boxes:
  - {id: depot, label: Depot, kind: client, at: [0, 0]}
  - {id: scans, label: scans, kind: topic, at: [1, 0]}
  - {id: tracker, label: Tracker, kind: service, at: [2, 0]}

# Arrows are revealed in this order.
arrows:
  - id: publish
    from: depot
    to: scans
    label: scan
    ask: A parcel is scanned. What is the record's key?
    caption: The parcel id.
  - id: consume
    from: scans
    to: tracker
    label: poll
    ask: When may the tracker commit its offset?
    caption: After it has stored the status.
