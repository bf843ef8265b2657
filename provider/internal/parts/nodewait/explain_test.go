package nodewait

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func TestAFailureSaysWhatBecameOfEachInstance(t *testing.T) {
	r := rules{limit: time.Minute, onlyCurrent: true}
	var cluster clusterinfo.Info
	cluster.Name, cluster.ARN = input.Of("prod"), input.Of("arn:aws:eks:eu-west-1:111122223333:cluster/prod")
	assert.EqualError(t, explain(deadlineError{r}, censusOf(r, 5, "c1 r2 x3", "r0"), cluster, input.Of("workers")),
		`waitForNodes: the group's nodes were not Ready after 1m0s
1 of 5 nodes are Ready:
  c1: node node-c1 has Ready=False (KubeletNotReady: container runtime network not ready: no CNI)
  x3: the API server has no node for it
  not launched: 1
  of an earlier launch template: r0
To find out why, run:
  aws --region eu-west-1 ec2 get-console-output --output text --instance-id x3
  aws --region eu-west-1 eks update-kubeconfig --name prod
  kubectl describe node node-c1
  kubectl get pods --all-namespaces --field-selector spec.nodeName=node-c1
  aws --region eu-west-1 autoscaling describe-scaling-activities --auto-scaling-group-name 'workers'
  aws --region eu-west-1 autoscaling describe-instance-refreshes --auto-scaling-group-name 'workers'
The next update checks again. To wait longer, set waitForNodesTimeout.`)
}

func TestALargeGroupFailsBriefly(t *testing.T) {
	c := censusOf(rules{}, 500, strings.Repeat("x ", 500), "")
	err := explain(deadlineError{}, c, clusterinfo.Info{}, input.Of("workers"))
	assert.ErrorContains(t, err, "and 480 more")
	assert.Less(t, strings.Count(err.Error(), "\n"), 30)
}

func TestAFailureQuotesNoSecret(t *testing.T) {
	secret := func(text string) input.Value[string] { return input.Of(text, input.Meta{Secret: true}) }
	var cluster clusterinfo.Info
	cluster.Name, cluster.Proxy = secret("hidden-cluster"), secret("http://me:word@hidden-proxy:3128")
	cause := fmt.Errorf("%w (lookup hidden-proxy: no such host)", kubeapi.ErrUnreachable)

	text := explain(cause, censusOf(rules{}, 2, "c1", ""), cluster, secret("hidden-group")).Error()
	assert.NotContains(t, text, "hidden")
	assert.Equal(t, 3, strings.Count(text, "[secret]"))
}
