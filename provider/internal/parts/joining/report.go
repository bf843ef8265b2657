package joining

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
)

func reportFindings(s *component.Scope, cluster clusterinfo.Info, nodes Nodes, findings judge.Findings) {
	var problems input.Problems
	var unread []string
	for _, f := range findings.AcrossSubnets() {
		at := findCulprit(s, nodes, f)
		quoted := input.Join(at, nodes.sourceOf(f.Subject), nodes.Subnets, cluster.VpcID, cluster.Name)
		said := describe(f, quoted.Secret || f.Subject == judge.UserData && findHasSecretUserData(s, nodes))
		switch isStopped := nodes.stoppedBy(f); {
		case isStopped && s.Preview() && findMayBeMended(s, cluster, nodes, f):
			if !nodes.Early {
				problems.Warn(at, "nodes will not join unless this update mends it, and the update will stop here: %s",
					said)
			}
		case isStopped:
			problems.Refuse(at, "nodes would not join: %s%s", said, wayAround(f))
		case nodes.Early:
			// The group is judged again, with more to go by.
		case f.Outcome == judge.DoesNotJoin:
			problems.Warn(at, "new nodes would not join: %s", said)
		case f.Outcome == judge.Joins:
			problems.Warn(at, "%s", said)
		case !nodes.Launches:
		case f.Unread != "":
			if isFirstToSay(s, f.Unread) {
				unread = append(unread, f.Unread)
			}
		case isFirstToSay(s, f.Evidence):
			problems.Warn(at, "cannot tell whether nodes would join: %s", said)
		}
	}
	if len(unread) > 0 {
		problems.Warn(input.Path(s.Name), "cannot tell whether nodes would join, as far as that rests on what "+
			"could not be read (%s); the manual's page on CI lists the optional permissions",
			strings.Join(unread, "; "))
	}
	s.Report(problems)
}

// isFirstToSay keeps a hundred groups from repeating what is true of their account.
func isFirstToSay(s *component.Scope, text string) bool {
	type key string
	return component.TakenBy(s, key(text), s.Name) == ""
}

// findHasSecretUserData asks the program's own template too, since what AWS gives back is not marked as secret.
func findHasSecretUserData(s *component.Scope, n Nodes) bool {
	isSecret := func(template urn.URN) bool { return component.Read[launchtemplate.State](s, template).UserData.Secret }
	return n.UserData.Secret ||
		slices.ContainsFunc(s.DependenciesOfType(n.External.Meta, launchtemplate.Token), isSecret)
}

// describe gives only the rule where the evidence could quote a secret.
func describe(f judge.Finding, isSecret bool) string {
	if rule, _ := judge.Find(f.Rule); isSecret {
		return fmt.Sprintf("the evidence is secret, and the rule %s demands this: %s", f.Rule,
			strings.TrimSuffix(rule.Demands, "."))
	}
	return awsread.Clean(f.Evidence) + "; " + awsread.Clean(f.Fix) + " (rule " + f.Rule + ")"
}

func wayAround(f judge.Finding) string {
	const ignore = "you know better, add the rule to ignoreRules"
	switch {
	case f.Lacks:
		return ". If this program makes what is missing, name that in dependsOn. If " + ignore
	case f.Rule == "default-route", f.Rule == "public-address":
		return ". If this program changes the subnet's routes, name those in dependsOn. If " + ignore
	}
	return ". If " + ignore
}

// sourceOf is the input that a subject's findings are about.
func (n Nodes) sourceOf(subject judge.Subject) input.Meta {
	ofRole := func(r Role) input.Meta { return input.Join(input.First(r.Name, r.Boundary), r.Policies) }
	switch subject {
	case judge.Network, judge.Capacity:
		return n.Subnets.Meta
	case judge.SecurityGroups:
		return n.SecurityGroups.Meta
	case judge.Role:
		return ofRole(n.Role)
	case judge.ClusterRole:
		return ofRole(n.ClusterRole)
	case judge.Access:
		return input.Join(n.BringsAccess, n.Role.Name)
	case judge.Disks:
		return n.KeyInput
	case judge.UserData:
		return input.Join(n.External, n.UserData)
	}
	return input.Join(n.External, n.Image, n.Types)
}

// cited matches the flags and the quoted keys by which a finding about user data can be traced to an input.
var cited = regexp.MustCompile(`--[a-z][\w-]+|"[^"]+"`)

// findCulprit is the input, or the item of one, that the user has to look at.
func findCulprit(s *component.Scope, n Nodes, f judge.Finding) input.Meta {
	at := n.sourceOf(f.Subject)
	if n.Subnets.Known() && slices.Contains(n.Subnets.V, f.ID) && input.At(s.Inputs, n.Subnets.Path).IsArray() {
		at = n.Subnets.At(slices.Index(n.Subnets.V, f.ID))
	}
	for _, machine := range n.Types.V {
		if machine.Name == f.ID {
			at = n.Types.Meta
		}
	}
	if f.Rule == "endpoint-security-group" {
		// The fault is in the endpoint's security group, and not in the nodes'.
		at = n.Subnets.Meta
	}
	if f.Subject == judge.UserData && n.External.Absent() && len(n.BootInputs) > 0 {
		word := strings.Trim(cited.FindString(f.Evidence), `"-`)
		hasIt := func(given input.Meta) bool {
			return strings.Contains(output.JSON(input.Read[input.Value[any]](input.At(s.Inputs, given.Path)).V), word)
		}
		at.Path = n.BootInputs[max(slices.IndexFunc(n.BootInputs, hasIt), 0)].Path
	}
	if at.Path == "" {
		at.Path = s.Name
	}
	return at
}
