// Package switching tests the move of a running stack from pulumi-eks 3.9.1 to this plugin.
//
// It needs nothing of pulumi-eks. The files named upstream_*_test.go say what that release makes for the tests'
// programs, and build it in the sandbox and in a stack's state without running this plugin. inputs_test.go holds
// what that release sends for odd inputs.
package switching
