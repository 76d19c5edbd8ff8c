title: Own
numbers:
  own_rate: {kind: rate, is: 900/s}
estimates:
  - {id: own_more, label: Text, kind: rate, formula: own_rate, working: Text.}
drop:
  - question/own-dropped
  - estimate/own_wait
  - dive/own-dropped
  - step/own/own-dropped
  - failure/own-dropped
  - follow-up/own-dropped
  - box/own-dropped
  - arrow/own-dropped
