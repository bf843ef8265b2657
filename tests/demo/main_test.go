package main

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestAGroupThatWouldNotJoinFailsTheDemo(t *testing.T) {
	good := sandbox.Verdict{Group: sandbox.Group{Name: "good"}, Warnings: []string{"a spare disk"}}
	bad := sandbox.Verdict{Group: sandbox.Group{Name: "bad"}, Problems: []string{"no access"}}
	if err := report([]sandbox.Verdict{good}); err != nil {
		t.Errorf("a warning failed the demo: %v", err)
	}
	if err := report([]sandbox.Verdict{good, bad}); err == nil || err.Error() != "the nodes of bad would not join" {
		t.Errorf("got %v", err)
	}
}
