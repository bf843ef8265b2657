// Package switching tests the move of a running stack from pulumi-eks 3.9.1 to this plugin.
//
// It needs nothing of pulumi-eks. A stack is deployed with the classic defaults, and its state and its cloud are
// then turned into what pulumi-eks leaves behind. That shows how the switch itself behaves; that the classic
// children equal pulumi-eks's is held by the tables of package golden, and for odd inputs by inputs_test.go.
package switching
