package role

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheckGovernance(t *testing.T) {
	inputtest.Checks(t, Governance.CheckGovernance, inputtest.Rows{
		{"rolePath: /eks/, permissionsBoundary: arn:aws-cn:iam::111122223333:policy/b"},
		{"rolePath: UNKNOWN, permissionsBoundary: UNKNOWN"},
		{"rolePath: /eks", "refuse rolePath: end with a slash"},
		{"permissionsBoundary: b", "refuse permissionsBoundary: a policy's ARN"},
	})
}

func TestCheckUnused(t *testing.T) {
	inputtest.Checks(t, Governance.CheckUnused, inputtest.Rows{
		{""},
		{"rolePath: /eks/", "refuse rolePath: creates none"},
	})
}

func TestCheckWorkload(t *testing.T) {
	inputtest.Checks(t, Workload.Check, inputtest.Rows{
		{"policies: [ReadOnlyAccess], inlinePolicy: '{}'"},
		{"roleArn: arn:aws:iam::111122223333:role/path/app"},
		{"policies: []", "refuse policies: no permissions"},
		{"roleArn: UNKNOWN, policies: [ReadOnlyAccess]", "refuse policies: combined with roleArn"},
		{"roleArn: UNKNOWN, inlinePolicy: '{}'", "refuse inlinePolicy: combined with roleArn"},
		{"roleArn: arn:aws:iam::111122223333:instance-profile/app", "refuse roleArn: an IAM role's ARN"},
		{"roleArn: UNKNOWN, serviceAccount: App", "refuse serviceAccount: not a service account's name"},
		{"policies: ['{}']", "refuse policies[0]: is a policy document"},
		{"inlinePolicy: '[]'", "refuse inlinePolicy: JSON object"},
	}.From("serviceAccount: app"))
}
