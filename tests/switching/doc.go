// Package switching tests the move of a running stack from pulumi-eks 3.9.1 or 4.x to this plugin.
//
// It needs nothing of pulumi-eks. The files named upstream_*_test.go say what those releases make for the tests'
// programs, and build it in the sandbox and in a stack's state without running this plugin. inputs_test.go holds
// what they send for odd inputs.
package switching
