format: 1
title: Most
summary: Text.
position: 1
minutes: {requirements: 6, estimates: 6, topics: 9, architecture: 12, hard_parts: 12}
numbers:
  own_count: {kind: count, one_of: [2M, 4M]}
  own_rate: {kind: rate, is: 500/s}
  own_size: {kind: bytes, formula: KB + MB + GB + TB}
  own_flow: {kind: byte_rate, formula: own_rate * own_size}
  own_time: {kind: duration, formula: ms + second + minute + hour + day + week + month + year}
  own_share: {kind: percent, is: 40%}
  own_rounded: {kind: count, formula: ceil(own_share) + floor(own_share) + round(own_share) + abs(own_share - own_rate)}
  own_curved: {kind: count, formula: "sqrt(own_count) / log2(own_count) + min(own_rate, own_count) ^ max(own_share, own_share)"}
estimates:
  - id: own_peak
    label: Text
    kind: rate
    formula: own_rate * own_count
    working: "{{own_rate}} and {{count(own_count)}}."
    decides: Text.
    slips:
      - {name: text, formula: own_rate}
  - {id: own_things, label: Text, kind: count, formula: own_count, working: Text.}
  - {id: own_disk, label: Text, kind: bytes, formula: own_size, working: Text.}
  - {id: own_network, label: Text, kind: byte_rate, formula: own_flow, working: Text.}
  - {id: own_wait, label: Text, kind: duration, formula: own_time, working: Text.}
