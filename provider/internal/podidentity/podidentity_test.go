package podidentity

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input/inputtest"
)

const account = "namespace: web, serviceAccount: app"

func TestCheck(t *testing.T) {
	inputtest.Checks(t, Args.check, inputtest.Rows{
		{"policies: [ReadOnlyAccess], rolePath: /pods/"},
		{"policies: [ReadOnlyAccess], namespace: UNKNOWN"},
		{"policies: [ReadOnlyAccess], namespace: a.b", "refuse namespace: not a namespace's name"},
		{"roleArn: UNKNOWN, rolePath: /pods/", "refuse rolePath: creates none"},
		{"", "refuse policies: no permissions"},
	}.From(account))
}

func TestCheckOnlyOne(t *testing.T) {
	against := func(rival string) func(Args) input.Problems {
		return func(args Args) input.Problems { return args.checkOnlyOne(rival) }
	}
	inputtest.Checks(t, against(""), inputtest.Rows{{account}})
	inputtest.Checks(t, against("first"), inputtest.Rows{{account, "refuse serviceAccount: PodIdentity first"}})
}
