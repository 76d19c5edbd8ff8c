// Package kafka models Kafka's settings and their validation, its partitioners,
// assignors and produce outcomes, and the arithmetic of retention and capacity.
// It follows Apache Kafka 4.3 and librdkafka 2.14.
//
// Quantities are float64 in base units (bytes, seconds, records a second), and
// "unlimited" or "never" is +Inf. The package is pure.
package kafka
