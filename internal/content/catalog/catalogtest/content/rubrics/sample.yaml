format: 1
points:
  - id: asks-volume
    text: Asks how many scans arrive before designing.
    dimension: requirements
    level: sde2
    weight: 1
    taught_in: requirements
    drill: {question: Which number do you ask for first in a tracking system?, answer: Events a day and their busiest hour.}
  - id: one-key
    text: Keys by `parcel id`, and says what that orders.
    dimension: topics
    level: sde2
    weight: 3
    trap: true
    taught_in: ordering/key
    drill: {question: What keeps one parcel's events in sequence?, answer: Sharing a key and so a partition.}
  - id: sizes-peak
    text: Sizes the trackers for the peak and not the mean.
    dimension: estimates
    level: senior
    weight: 2
    taught_in: estimates
    estimates: [peak_rate]
    drill: {question: What do consumers sized for the mean do at the peak?, answer: They fall behind until it passes.}
  - id: safe-repeat
    text: Makes the write safe to repeat.
    dimension: delivery
    level: senior
    weight: 2
    taught_in: repeats/crash
    drill: {question: A consumer dies between its write and its commit. Then what?, answer: The record is delivered once more.}
  - id: owns-parked
    text: Says who looks at parked scans and how they are replayed.
    dimension: failures
    level: staff
    weight: 1
    taught_in: repeats
    drill: {question: What does a dead-letter topic need beside a name?, answer: An alert and an owner and a way back in.}
  - id: weighs-table
    text: Weighs Kafka against a plain table.
    dimension: tradeoffs
    level: staff
    weight: 1
    taught_in: follow-ups
    drill: {question: When is a log not worth running?, answer: With one reader and a modest rate.}
twists:
  rush:
    drop: [weighs-table]
    points:
      - id: resizes-early
        text: Adds partitions ahead of the rush, with the lag drained.
        dimension: operations
        level: staff
        weight: 2
        taught_in: twist
        drill: {question: How do you add partitions without reordering a key?, answer: Stop producing and drain first.}
