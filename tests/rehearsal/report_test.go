//go:build rehearsal

package rehearsal

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
)

const bare = `name: shop
runtime: yaml
resources:
  prod:
    type: eks:Cluster
    properties:
      skipDefaultNodeGroup: true
      privateSubnetIds: [subnet-01111111, subnet-02222222]
`

// rawGroup is no component's, so no preview judges it.
const rawGroup = `  role:
    type: aws:iam:Role
    properties:
      assumeRolePolicy:
        fn::toJSON: {Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: ec2.amazonaws.com}}]}
  raw:
    type: aws:eks:NodeGroup
    properties:
      clusterName: ${prod.name}
      nodeRoleArn: ${role.arn}
      subnetIds: [subnet-01111111]
      scalingConfig: {minSize: 1, desiredSize: 1, maxSize: 1}
`

func TestKarpenterAloneLaunchesNoNode(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{
		"Pulumi.yaml": bare + `  karpenter: {type: eks:Karpenter, properties: {cluster: "${prod}"}}` + "\n",
	})
	u.stdin = `pulumi up --yes --skip-preview >/dev/null; pulumi-eks-sandbox verdict; echo "status $?"
		pulumi-eks-sandbox verdict --ignore-rule karpenter-host; echo "status $?"`
	assert.Regexp(t, `(?s)DOES NOT JOIN.*\[karpenter-host\]: .*fix: add .*status 1.* joins\n.*status 0`,
		u.sandbox("shell").stdout)
}

func TestTheVerdictOnAFailedGroupNamesTheCause(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{"Pulumi.yaml": bare + rawGroup})
	u.stdin = "! pulumi up --yes --skip-preview >/dev/null && pulumi-eks --version"
	ran := u.sandbox("shell")
	assert.Equal(t, 1, ran.status, ran.String())
	assert.Regexp(t, `does not join \[[\w-]+\]: .*AmazonEKSWorkerNodePolicy`, ran.stdout)
	assert.NotContains(t, ran.stdout, "remove the cause")
}

func TestWhatCannotBeToldIsInPlainSightAndFailsNothing(t *testing.T) {
	t.Parallel()
	program := strings.Replace(bare, "      skipDefaultNodeGroup: true\n",
		"      endpointPrivateAccess: false\n      publicAccessCidrs: [198.51.100.7/32]\n", 1)
	u := newUser(t, map[string]string{"Pulumi.yaml": program})
	report := u.up(0)
	require.Len(t, report.Groups, 1)
	assert.Equal(t, judge.CannotTell, report.Outcome)
	assert.Regexp(t, `(?s)CANNOT TELL\n.*cannot tell \[[\w-]+\]: .*fix: `, report.String())
}

func TestAProgramsTextHasNoControlCharacters(t *testing.T) {
	t.Parallel()
	const hostile = `a\e]0;title\a\x9b\u202eb`
	program := bare + strings.Replace(rawGroup, "  raw:", `  "`+hostile+`":`, 1) + "      nodeGroupName: raw\n"
	ran := newUser(t, map[string]string{"Pulumi.yaml": program}).sandbox("up", "--verbose")
	assert.Contains(t, ran.stdout, "a]0;titleb  managed")
	assert.NotRegexp(t, `[\x00-\x09\x0b-\x1f\x7f-\x9f\x{202e}]`, ran.stdout+ran.stderr)
}
