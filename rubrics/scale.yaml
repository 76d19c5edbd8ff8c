# What all rubrics share. docs/practicing.md explains the rules in words.
format: 1

# parts: where a candidate would write about it. A point cannot be marked
# unprompted while all of these are empty, unless evidence is quoted from another part.
dimensions:
  - {id: requirements, title: Requirements, parts: [requirements]}
  - {id: estimates, title: Estimates, parts: [estimates]}
  - {id: topics, title: Topics and keys, parts: [topics, architecture, hard_parts]}
  - {id: delivery, title: Delivery guarantees, parts: [hard_parts, topics, architecture]}
  - {id: failures, title: Failure handling, parts: [hard_parts, architecture, topics]}
  - {id: operations, title: Scale and operations, parts: [hard_parts, architecture, topics]}
  - {id: tradeoffs, title: Trade-offs, parts: [hard_parts, architecture, topics]}

# A level needs its own bars and those of the levels before it.
# A bar is a share of the weight of one level's points. when_asked is what a
# point reached only in a deep dive counts for towards that bar.
levels:
  - id: sde2
    title: SDE-2
    means: Finishes a working design and answers the probes.
    trap: when_asked
    bars:
      - {of: sde2, share: 0.7, when_asked: 1}
      - {of: sde2, share: 0.25, when_asked: 0}
  - id: senior
    title: Senior
    means: Leads, lets numbers decide and raises failures unasked.
    trap: unprompted
    bars:
      - {of: sde2, share: 0.8, when_asked: 0.5}
      - {of: senior, share: 0.6, when_asked: 0.5}
  - id: staff
    title: Staff
    means: Questions the requirements and covers cost, migration and ownership.
    trap: unprompted
    bars:
      - {of: senior, share: 0.8, when_asked: 0.5}
      - {of: staff, share: 0.6, when_asked: 0.5}
