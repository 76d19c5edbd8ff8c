# Dimensions: requirements, estimates, topics, delivery, failures, operations, tradeoffs.
# Levels: sde2, senior, staff. Weights: 1 to 3.
format: 1
points:
  - id: keys-by-parcel
    verdicts: [tracking.order]
    text: Keys by parcel id, and says what that orders.
    dimension: topics
    level: sde2
    weight: 3
    trap: true
    taught_in: ordering/two-scans
    drill:
      question: Two updates to one parcel are applied in the wrong order. What do you check first?
      answer: That both had the same key, and so the same partition.
  - id: sizes-for-peak
    text: Works out the number of consumers from the peak.
    dimension: estimates
    level: senior
    weight: 2
    taught_in: estimates
    estimates: [peak_rate]
    drill:
      question: The peak is 1,000 records a second and a consumer handles 200. How many partitions do you need?
      answer: At least 5, and more to leave room for draining a backlog.
  - id: questions-kafka
    text: Says when a database alone would be enough.
    dimension: tradeoffs
    level: staff
    weight: 1
    taught_in: strong-answer
    drill:
      question: One service reads a few hundred events a second. Do you need Kafka?
      answer: Probably not. It pays off with several readers, bursts or replay.

twists:
  late-scans:
    points:
      - id: uses-scan-time
        text: Compares scan times before overwriting a status.
        dimension: delivery
        level: senior
        weight: 2
        taught_in: twist
        drill:
          question: A device uploads old events late. Does a key keep them in order?
          answer: Only in the order of arrival. Compare a time or a sequence number in the event.
