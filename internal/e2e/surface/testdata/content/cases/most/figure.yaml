boxes:
  - {id: a, label: A, kind: client, at: [0, 0]}
  - {id: b, label: B, kind: service, at: [1, 0]}
  - {id: c, label: C, kind: topic, at: [2, 0]}
  - {id: d, label: D, kind: database, at: [0, 1]}
  - {id: e, label: E, kind: cache, at: [1, 1]}
  - {id: own-dropped, label: F, kind: external, at: [2, 1]}
arrows:
  - {id: own, from: a, to: b, label: text, ask: Text., caption: Text.}
  - {id: own-dropped, from: b, to: c}
