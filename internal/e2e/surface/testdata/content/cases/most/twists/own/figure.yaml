boxes: [{id: e, label: Other, kind: cache, at: [1, 1]}]
