// Package engine tests the built plugin as a user meets it: YAML programs, deployed to the sandbox by the real
// Pulumi CLI. Each file has one topic. Every run of the CLI takes about a second, so a test tells a whole story on
// one stack. With -short, the sweeps over every resource are skipped.
package engine
