boxes:
  - {id: scanner, label: Depot scanner, kind: client, at: [0, 0]}
  - {id: scans, label: parcel-scans, kind: topic, at: [1, 0]}
  - {id: tracker, label: Status tracker, kind: service, at: [2, 0]}
  - {id: store, label: Status table, kind: database, at: [3, 0]}
arrows:
  - id: publish
    from: scanner
    to: scans
    label: keyed scan
    ask: A label is scanned. Where does the event go?
    caption: Onto the partition that its parcel hashes to.
  - id: consume
    from: scans
    to: tracker
    label: poll batch
    ask: Who reads that partition?
    caption: Exactly one member of the group at a time.
  - id: save
    from: tracker
    to: store
    label: guarded upsert
    ask: What must happen before the offset is committed?
    caption: The row is written, unless a later scan is there.
