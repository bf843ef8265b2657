package nodewait

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// maxListed keeps the failure of a large group readable.
const maxListed = 20

// explain says why a wait ended, what became of each instance, and what to run next.
func explain(cause error, c census, cluster clusterinfo.Info, scalingGroup input.Value[string]) error {
	text := "waitForNodes: " + kubeapi.WithAdvice(cause, kubeapi.Need{
		PrivateEndpoint: input.IsFalse(cluster.PublicEndpoint),
		Permission:      "list nodes",
		Alternative:     "turn waitForNodes off",
	}).Error()
	switch {
	case c.nodes != nil:
		text += fmt.Sprintf("\n%d of %d nodes are Ready:\n  %s\nTo find out why, run:\n  %s\n"+
			"The next update checks again. To wait longer, set waitForNodesTimeout.",
			min(c.joined(), c.wanted), c.wanted, strings.Join(c.findings(), "\n  "),
			strings.Join(c.commands(cluster, scalingGroup.V), "\n  "))
	case len(c.counted()) > 0:
		text += "\nThe next update checks these instances again: " + listed(c.counted())
	}
	// A failure to connect names the proxy's host alone.
	as, host := cluster.Credentials.V, input.Map(cluster.Proxy, kubeapi.ProxyHost)
	for _, v := range []input.Value[string]{scalingGroup, cluster.Name, cluster.Proxy, as.Profile, as.RoleARN, host} {
		if v.Secret && v.V != "" {
			text = strings.ReplaceAll(text, v.V, "[secret]")
		}
	}
	return errors.New(text)
}

// missing lists the instances that count and have not joined.
func (c census) missing() []string { return slices.DeleteFunc(slices.Clone(c.counted()), c.hasJoined) }

func (c census) unlaunched() int { return c.wanted - len(c.Current) - len(c.Earlier) }

func (c census) findings() (lines []string) {
	missing := c.missing()
	for _, id := range missing[:min(len(missing), maxListed)] {
		lines = append(lines, id+": "+c.nodes[id].String())
	}
	if len(missing) > maxListed {
		lines = append(lines, fmt.Sprintf("and %d more that are not Ready", len(missing)-maxListed))
	}
	if c.unlaunched() > 0 {
		lines = append(lines, fmt.Sprintf("not launched: %d", c.unlaunched()))
	}
	if len(c.Earlier) > 0 {
		lines = append(lines, "of an earlier launch template: "+listed(c.Earlier))
	}
	return lines
}

func (n node) String() string {
	switch {
	case n.name == "":
		return "the API server has no node for it"
	case n.Status == "":
		return "node " + n.name + " has reported no status"
	}
	return fmt.Sprintf("node %s has Ready=%s (%s: %s)", n.name, n.Status, n.Reason, n.Message)
}

func (c census) commands(cluster clusterinfo.Info, scalingGroup string) (lines []string) {
	aws := func(format string, args ...any) {
		lines = append(lines, "aws --region "+cluster.Region().V+" "+fmt.Sprintf(format, args...))
	}
	missing := c.missing()
	if at := slices.IndexFunc(missing, func(id string) bool { return c.nodes[id].name == "" }); at >= 0 {
		aws("ec2 get-console-output --output text --instance-id %s", missing[at])
	}
	if at := slices.IndexFunc(missing, func(id string) bool { return c.nodes[id].name != "" }); at >= 0 {
		name := c.nodes[missing[at]].name
		aws("eks update-kubeconfig --name %s", cluster.Name.V)
		lines = append(lines, "kubectl describe node "+name,
			"kubectl get pods --all-namespaces --field-selector spec.nodeName="+name)
	}
	if c.unlaunched() > 0 {
		aws("autoscaling describe-scaling-activities --auto-scaling-group-name '%s'", scalingGroup)
	}
	if c.onlyCurrent && len(c.Earlier) > 0 {
		aws("autoscaling describe-instance-refreshes --auto-scaling-group-name '%s'", scalingGroup)
	}
	return lines
}

func listed(ids []string) string {
	if len(ids) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:maxListed], " "), len(ids)-maxListed)
	}
	return strings.Join(ids, " ")
}
