format: 1
counts: {fresh_days: 30, least_percent_of_clock: 33, most_paused_minutes: 10, least_words: 100, rest_hours: 12}
evidence:
  - {id: a, text: Text., count: 1, measure: cases_in_time, percent: 50}
  - {id: b, text: Text., count: 1, measure: traps_caught}
  - {id: c, text: Text., count: 1, measure: unseen_twists, percent: 50}
  - {id: d, text: Text., count: 1, measure: estimates_right, percent: 50}
  - {id: e, text: Text., count: 1, measure: stress_held}
  - {id: f, text: Text., count: 1, measure: predictions_right, percent: 50}
  - {id: g, text: Text., count: 1, measure: target_level}
self:
  own group: {own: Text.}
