points:
  - {id: own, text: Text., dimension: topics, level: sde2, weight: 1, taught_in: own, drill: {question: Text., answer: Text.}}
