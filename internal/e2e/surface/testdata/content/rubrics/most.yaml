format: 1
points:
  - id: own
    text: Text.
    dimension: delivery
    level: sde2
    weight: 3
    trap: true
    taught_in: own/own
    lesson: own
    estimates: [own_peak]
    verdicts: [tracking.no_loss]
    drill: &drill {question: Text., answer: Text.}
  - {id: own-a, text: Text., dimension: requirements, level: senior, weight: 1, taught_in: requirements, drill: *drill}
  - {id: own-b, text: Text., dimension: estimates, level: staff, weight: 1, taught_in: estimates, drill: *drill}
  - {id: own-c, text: Text., dimension: topics, level: sde2, weight: 1, taught_in: topics, drill: *drill}
  - {id: own-d, text: Text., dimension: failures, level: sde2, weight: 1, taught_in: failures, drill: *drill}
  - {id: own-e, text: Text., dimension: operations, level: sde2, weight: 1, taught_in: figure, drill: *drill}
  - {id: own-f, text: Text., dimension: tradeoffs, level: sde2, weight: 1, taught_in: strong-answer, drill: *drill}
  - {id: own-g, text: Text., dimension: topics, level: sde2, weight: 1, taught_in: follow-ups, drill: *drill}
twists:
  own:
    drop: [own-g]
    points:
      - {id: own-h, text: Text., dimension: topics, level: sde2, weight: 1, taught_in: twist, drill: *drill}
