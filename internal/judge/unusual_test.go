package judge

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

func TestAnACLMustLetNodesReachS3BehindItsGatewayEndpoint(t *testing.T) {
	w := soundWorld()
	w.isolate(nodeServices...)
	assert.Empty(t, w.judge())

	w.acl().Egress[0].Peer = account.Prefix("10.0.0.0/16")
	assert.Contains(t, fmt.Sprint(w.judge().With(DoesNotJoin)), "from S3")

	ofS3 := account.ACLEntry{Ports: tcp(443, 443), Peer: account.Prefix("52.218.128.0/17"), Allow: true}
	w.acl().Egress = append(w.acl().Egress, ofS3)
	assert.Equal(t, CannotTell, w.judge().Outcome())
}

func TestNodesThatRunNoCNINeedNoEndpointForItsCredentials(t *testing.T) {
	w := soundWorld()
	w.isolate("ec2", "ecr.api", "ecr.dkr")
	w.CNI.V.Credentials = "sts"
	assert.Equal(t, DoesNotJoin, Group(w.Site, w.Group, Network).Outcome())
	w.Group.Kind = account.AutoMode
	assert.Equal(t, Joins, Group(w.Site, w.Group, Network).Outcome())
}

func TestOlderNodesDoNotVouchForANewerOneThatNeverRegistered(t *testing.T) {
	for age, want := range map[time.Duration]Outcome{20 * time.Minute: CannotTell, 2 * time.Hour: Joins} {
		w := soundWorld()
		w.live().Instances.V = append(w.live().Instances.V, account.Instance{
			ID: "i-2", Launched: w.Now.Add(-age), Impaired: account.Known(false), Node: account.Absent[account.Node](),
		})
		assert.Equal(t, want, w.judge().Outcome(), age)
	}
}
