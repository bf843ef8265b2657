package daytwo

import (
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// farRegion is where a program keeps the namesakes of what it edits. It is a sandbox of its own.
const farRegion = "eu-west-1"

func (p program) spansRegions() bool {
	return strings.Contains(p.String(), `"profile":"`+harness.NeighbourProfile+`"`)
}

// checkFarRegion follows a run. No edit is about that region, so nothing there may have changed.
func (t *trial) checkFarRegion() {
	var changes []string
	for _, call := range t.far.Cloud.Calls(sandbox.Match{}) {
		if call.Op != sandbox.Lookup && call.Op != sandbox.Read {
			changes = append(changes, fmt.Sprint(call.Op, " ", call.Kind.Short(), " ", call.Name))
		}
	}
	t.far.Cloud.ForgetCalls()
	t.report("an edit reached the other region", changes...)
}
