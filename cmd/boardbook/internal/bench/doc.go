// Package bench holds the benchmarks of the boardbook command. Each runs the
// real binary beside a yardstick, and reports their ratio; see
// docs/benchmarks.md.
package bench
