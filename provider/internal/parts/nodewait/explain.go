package nodewait

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/kubeapi"
)

// maxListed keeps the failure of a large group readable.
const maxListed = 20

// subject is what a failure's commands are about.
type subject struct {
	cluster, region, scalingGroup string
	privateEndpoint               bool
	// secrets must not be printed.
	secrets []string
}

// explain says why a wait ended, what became of each instance, and what to run next.
func explain(cause error, c census, about subject) error {
	cause = kubeapi.WithAdvice(cause, kubeapi.Need{
		PrivateEndpoint: about.privateEndpoint,
		Permission:      "list nodes",
		Alternative:     "turn waitForNodes off",
	})
	lines := []string{"waitForNodes: " + cause.Error()}
	switch {
	case c.nodes != nil:
		lines = append(lines, fmt.Sprintf("%d of %d nodes are Ready:", min(c.joined(), c.wanted), c.wanted))
		lines = append(lines, indented(c.findings())...)
		lines = append(lines, "To find out why, run:")
		lines = append(lines, indented(c.commands(about))...)
		lines = append(lines, "The next update checks again. To wait longer, set waitForNodesTimeout.")
	case len(c.counted()) > 0:
		lines = append(lines, "The next update checks these instances again: "+listed(c.counted()))
	}
	text := strings.Join(lines, "\n")
	for _, secret := range about.secrets {
		text = strings.ReplaceAll(text, secret, "[secret]")
	}
	return errors.New(text)
}

// missing lists the instances that count and have not joined.
func (c census) missing() []string { return slices.DeleteFunc(slices.Clone(c.counted()), c.hasJoined) }

func (c census) unlaunched() int { return c.wanted - len(c.current) - len(c.earlier) }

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
	if len(c.earlier) > 0 {
		lines = append(lines, "of an earlier launch template: "+listed(c.earlier))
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

func (c census) commands(about subject) (lines []string) {
	aws := func(format string, args ...any) {
		lines = append(lines, "aws --region "+about.region+" "+fmt.Sprintf(format, args...))
	}
	missing := c.missing()
	if at := slices.IndexFunc(missing, func(id string) bool { return c.nodes[id].name == "" }); at >= 0 {
		aws("ec2 get-console-output --output text --instance-id %s", missing[at])
	}
	if at := slices.IndexFunc(missing, func(id string) bool { return c.nodes[id].name != "" }); at >= 0 {
		name := c.nodes[missing[at]].name
		aws("eks update-kubeconfig --name %s", about.cluster)
		lines = append(lines, "kubectl describe node "+name,
			"kubectl get pods --all-namespaces --field-selector spec.nodeName="+name)
	}
	if c.unlaunched() > 0 {
		aws("autoscaling describe-scaling-activities --auto-scaling-group-name '%s'", about.scalingGroup)
	}
	if c.onlyCurrent && len(c.earlier) > 0 {
		aws("autoscaling describe-instance-refreshes --auto-scaling-group-name '%s'", about.scalingGroup)
	}
	return lines
}

func listed(ids []string) string {
	if len(ids) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:maxListed], " "), len(ids)-maxListed)
	}
	return strings.Join(ids, " ")
}

func indented(lines []string) (all []string) {
	for _, line := range lines {
		all = append(all, "  "+line)
	}
	return all
}
