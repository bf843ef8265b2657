// Package daytwo simulates the life of deployed stacks, on the real engine and the sandbox: it edits them, makes
// each step of an edit fail, retries or undoes it, and chains edits into walks. docs/testing.md says how to run it.
//
// catalog.go lists the edits, failures.go the ways in which a step fails, invariants.go what must hold, and
// exceptions.go every case in which it need not.
package daytwo
