package doctor

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
)

// stockAccount has AWS's images, each named as its ID says, and no role.
type stockAccount struct{ awsread.Reader }

func (stockAccount) Image(_ context.Context, id string) (account.Image, error) {
	return account.Image{Image: account.Recognize(id, ""), Stock: true}, nil
}

func (stockAccount) Role(context.Context, string) (account.Role, error) {
	return account.Role{}, awsread.ErrNotFound
}

func visitOf(t *testing.T) *visit {
	v := &visit{Options: Options{Cluster: "prod"}, survey: survey.New(t.Context(), stockAccount{})}
	v.plane.ARN = "arn:aws:eks:us-west-2:111122223333:cluster/prod"
	return v
}

func TestABastionWithTheClustersTagIsNoNode(t *testing.T) {
	v := visitOf(t)
	tags := map[string]string{account.OwnershipTag + "prod": "shared"}
	one := account.Instance{Image: "ami-al2023-minimal", Tags: tags}
	assert.Empty(t, v.poolOf(one))

	registered := one
	registered.Node = account.Known(account.Node{})
	assert.Equal(t, "ungrouped", v.poolOf(registered))
	one.Image = "ami-amazon-eks-node-1.32"
	assert.Equal(t, "ungrouped", v.poolOf(one))
}

func TestAPoolMaySpanPublicAndPrivateSubnets(t *testing.T) {
	ready := account.Known(account.Node{Ready: true})
	pool := visitOf(t).describeInstances("spot", []account.Instance{
		{Subnet: "private", Node: ready}, {Subnet: "public", Node: ready, HasPublicAddress: true},
	})
	assert.True(t, *pool.Launch.V.PublicAddress)
}

func TestARoleOfAnotherAccountIsNotTakenForGone(t *testing.T) {
	assert.True(t, visitOf(t).ownRole("arn:aws:iam::111122223333:role/cni").Absent)
	assert.NotEmpty(t, visitOf(t).ownRole("arn:aws:iam::444455556666:role/cni").Unread)
}

func TestAVPCCNIThatIsNoAddonIsKnownByItsDaemonSet(t *testing.T) {
	var node kubeapi.Node
	node.Ready.Status = "True"
	k, v := kubernetes{nodes: account.Known(map[string]kubeapi.Node{"i-1": node})}, visitOf(t)
	v.kubernetes = func() kubernetes { return k }
	assert.True(t, v.inferCNI(account.Absent[awsread.Installed]()).V.Other)
	assert.False(t, k.cniDaemon.sets(customNetwork))

	require.NoError(t, json.Unmarshal([]byte(`{"status": {"numberReady": 1}, "spec": {"template": {"spec": {
		"containers": [{"env": [{"name": "`+customNetwork+`", "value": "true"}]}]}}}}`), &k.cniDaemon))
	assert.Equal(t, account.Known(account.CNI{}), v.inferCNI(account.Absent[awsread.Installed]()))
	assert.True(t, k.cniDaemon.sets(customNetwork))
}

func TestTheInstancesOfAWarmPoolAreNoNodes(t *testing.T) {
	tags := map[string]string{survey.ScalingGroupTag: "eks-general"}
	member := account.Instance{ID: "i-1", Tags: tags, Node: account.Known(account.Node{Ready: true})}
	waiting := account.Instance{ID: "i-2", Tags: tags, Node: account.Absent[account.Node]()}
	v := visitOf(t)
	v.instances = func() account.Fact[[]account.Instance] { return account.Known([]account.Instance{waiting, member}) }
	v.lists.scalingGroups = account.Known([]awsread.ScalingGroup{
		{Name: "eks-general", Size: 1, HasWarmPool: true, Members: []string{member.ID}},
	})
	assert.Equal(t, []account.Instance{member}, v.readLive("eks-general").V.Instances.V)
}
