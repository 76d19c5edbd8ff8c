// Package stress runs a design against its brief's workload and faults, and gives a verdict on each requirement.
// docs/stress-test.md says what is and is not modeled.
//
// Start at requirements.go, which lists every verdict. A check judges one of them, and proposes changes
// for when it fails; fixes.go keeps those after which it passes.
//
// Loss, duplicates, order and progress are searched. A route is one producer, topic and consumer. It becomes
// the Params of package delivery, and the run that the search finds is told as a story. A backfill is
// searched in package backfill.
//
// The rest is arithmetic, written down in a working, with a file for each subject. A feed is a topic with
// its stream, a group is a consumer with its feeds, and a lane is one of the group's bottlenecks.
package stress
