// Package addon installs EKS add-ons: a Cluster's own, and the Addon and VpcCniAddon components.
package addon

import (
	"cmp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// The add-ons that a Cluster looks after.
const (
	CNI       = "vpc-cni"
	KubeProxy = "kube-proxy"
	CoreDNS   = "coredns"
	Agent     = "eks-pod-identity-agent"
)

const token = "aws:eks/addon:Addon"

// trigger begins an add-on's replacement trigger.
const trigger = "add-on"

// spec is one add-on, with every default but its version's applied.
type spec struct {
	Settings
	// child is the resource's logical name, and name the add-on's in EKS.
	child     string
	name      input.Value[string]
	namespace input.Value[string]
	refresh   input.Value[string]
	preserve  input.Value[bool]
	tags      tags.Tags
	// account and podRole are the pod identity association, if there is one.
	account, podRole input.Value[string]
	// leaveVersion sends no version unless one is given, so that EKS picks its default and keeps it.
	leaveVersion bool
	after        []urn.URN
	// retain leaves the add-on in the cluster when it leaves the stack.
	retain bool
	// chosen is the version to install, and failures ends the replacement trigger.
	chosen   input.Value[string]
	failures string
	// installed is the version of an add-on that this update adopts.
	installed input.Value[string]
	// keepsText leaves the configuration as another tool spelled it, since any other spelling would be an update.
	keepsText bool
	// remake lets the engine replace the add-on if its last step failed.
	remake bool
	// placed gives an add-on that components share its parent, provider and aliases.
	placed pulumi.ResourceOption
}

// withEmptyConfiguration sends {} in place of no configuration, for which the AWS provider would keep the old one.
// Not every add-on takes a configuration, so this is only for those known to.
func (a spec) withEmptyConfiguration() spec {
	a.Configuration = a.Configuration.Or(map[string]any{})
	return a
}

// blame is the input that names the add-on, or another for one that no input names.
func (a spec) blame(otherwise string) input.Meta { return input.Path(cmp.Or(a.name.Path, otherwise)) }

// build installs an add-on whose version has been chosen.
func build(s *component.Scope, cluster clusterinfo.Info, a spec) Outputs {
	s.Report(a.checkOnlyOne(findRival(s, cluster, a)), a.checkVersion(cluster))
	reportVersion(s, cluster, a, a.chosen)
	if a.name.V == CNI {
		a.Configuration.V = spellOut(a.Configuration.V)
		reportENIConfigs(s, cluster, a)
	}
	created := declare(s, cluster, a, watchRestarts(s, cluster, a))
	if created.ID().Unknown || created.Step().Created {
		refuseSecondCopy(s, cluster, a)
	}
	if s.Preview() && created.ID().Unknown && s.Err() == nil {
		if found := findExisting(s, cluster, a); found.Known() && (a.retain || !isReplacement(s, created)) {
			s.Report(a.checkNotTaken())
		}
	}
	installed := component.State[Outputs](created).Version
	return Outputs{Addon: created.Ref(), Version: input.First(a.chosen, installed).Or("")}
}

func findExisting(s *component.Scope, cluster clusterinfo.Info, a spec) input.Value[eks.LookupAddonResult] {
	return lookup.ForCheck(s, a.blame("cluster"), func(s *component.Scope) input.Value[eks.LookupAddonResult] {
		return lookup.Addon(s, cluster.Name.If(a.name.Known()), a.name.V)
	})
}

// isReplacement reports whether an add-on that a preview creates is in the stack already.
func isReplacement(s *component.Scope, created component.Child) bool {
	return s.SavedAt(created.URN()).Len() > 0 || s.SavedChild(token, created.URN().Name()).Len() > 0
}

func (a spec) checkNotTaken() (problems input.Problems) {
	problems.Refuse(a.blame("cluster"), "the cluster already has the add-on %v, and EKS allows it once. "+
		"If its component was renamed or moved, give that the resource option aliases. Otherwise remove it "+
		"in one update, with preserve if it must keep running, and add it in the next; or if no stack has it, "+
		"run `aws eks delete-addon --preserve`", a.name)
	return problems
}

// findRival names the child of this deployment that came first for the same add-on, if any.
func findRival(s *component.Scope, cluster clusterinfo.Info, a spec) string {
	if !a.name.Known() || cluster.Key() == "" {
		return ""
	}
	type installed struct{ cluster, addon string }
	return component.TakenBy(s, installed{cluster.Key(), a.name.V}, a.child)
}

func (a spec) checkOnlyOne(rival string) (problems input.Problems) {
	if rival != "" {
		problems.Refuse(a.blame("cluster"), "the add-on %v is declared twice, as %s and as %s; "+
			"%s", a.name, rival, a.child, a.keepOne())
	}
	return problems
}

func declare(s *component.Scope, cluster clusterinfo.Info, a spec, watch pulumi.ResourceOption) component.Child {
	configuration := input.Map(a.Configuration, func(values map[string]any) string { return output.JSON(values) })
	args := &eks.AddonArgs{
		ClusterName:              output.String(cluster.Name),
		AddonName:                output.String(a.name),
		AddonVersion:             output.String(a.chosen),
		ConfigurationValues:      output.String(configuration),
		ResolveConflictsOnCreate: output.String(a.OnCreate),
		ResolveConflictsOnUpdate: output.String(a.OnUpdate),
		ServiceAccountRoleArn:    output.String(a.RoleARN),
		Preserve:                 output.Bool(a.preserve),
		Tags:                     output.StringMap(a.tags),
	}
	if !a.podRole.Absent() {
		args.PodIdentityAssociations = eks.AddonPodIdentityAssociationArray{eks.AddonPodIdentityAssociationArgs{
			ServiceAccount: output.String(a.account),
			RoleArn:        output.String(a.podRole),
		}}
	}
	// EKS allows a cluster each add-on once, so a replacement must delete first.
	options := []pulumi.ResourceOption{output.DependsOn(a.after...), cluster.DeleteFirst(s), watch}
	if failedIn(s, cluster, a) {
		options = append(options, pulumi.DeleteBeforeReplace(true))
	}
	if a.placed != nil {
		// Any of the components that share it may register it, so none gives it its timeouts or its trigger.
		options = append(options, a.placed)
	} else {
		options = append(options, s.Slow(0), pulumi.ReplacementTrigger(pulumi.String(trigger+a.failures)))
	}
	// A shared one is preserved, so making it again takes nothing away, if it may overwrite what was left.
	if a.remake || a.placed != nil && a.OnCreate.V == "OVERWRITE" {
		options = append(options, component.RemakeIfFailed())
	}
	if a.retain {
		options = append(options, pulumi.RetainOnDelete(true))
	}
	if a.keepsText {
		options = append(options, pulumi.IgnoreChanges([]string{"configurationValues"}))
	}
	options = append(options, adoption.Import(s, cluster.Name, token, a.child, cluster.Name.V+":"+a.name.V))
	newer := pulumi.Map{}
	if !a.namespace.Absent() {
		newer["namespaceConfig"] = pulumi.Map{"namespace": output.String(a.namespace)}
	}
	return component.NewWith(s, token, a.child, args, newer, options...)
}
