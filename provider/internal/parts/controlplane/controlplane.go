// Package controlplane builds the EKS cluster itself, with all that must exist before it,
// and keeps an edit from replacing it.
package controlplane

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// Spec is all that a control plane is built from.
type Spec struct {
	Args
	Network Network
	Last    LastUpdate
	Prior   Prior
	Import
	// WasProtected means that the last update left the cluster with deletion protection.
	WasProtected bool
	// CreatesNodeRole is about the default node group, and is only remembered here.
	CreatesNodeRole bool
	// BootstrapAddons is bootstrapSelfManagedAddons, once the choice of add-ons has had its say.
	BootstrapAddons input.Value[bool]
}

// ControlPlane is an EKS cluster that the engine has answered for.
type ControlPlane struct {
	clusterinfo.ControlPlane
	Prerequisites
	Ref     input.Value[input.Ref]
	Network Network
	Last    LastUpdate
	// Adopted means that pulumi-eks created it.
	Adopted bool
	// IsImported means that another tool did.
	IsImported bool
	// Defaults is the set that the program names, or else the one that the cluster was born with.
	Defaults         defaults.Set
	EncryptionKeyARN input.Value[string]
	// HasSelfManagedAddons means that EKS installed its own copies of the core add-ons when it created the cluster.
	HasSelfManagedAddons bool
	// Replaced means that this update builds a new cluster beside the running one, which then goes.
	Replaced bool
}

// Build declares the cluster, and refuses the edits that would replace it.
func Build(s *component.Scope, spec Spec) ControlPlane {
	chosen := resolveChoices(s, spec)
	needs := buildPrerequisites(s, spec, chosen.history)
	// A preview may be unable to read the checkpoint until one of those children has shown that there is one.
	if prior := FindPrior(s, spec.Last); spec.Prior.name.Absent() && !prior.name.Absent() {
		spec.Prior = prior
		chosen = resolveChoices(s, spec)
		needs.History = chosen.history
	}
	ever, logs := needs.History.Ever, []logGroup{chosen.logs}
	plan, problems := planCluster(s.Name, spec, needs)
	s.Report(problems)
	next := findNextName(s, spec, ever, plan)
	if !next.Absent() {
		logs = append(logs, resolveEarlyLogGroup(s, spec, ever, next))
	}
	plan.Name = input.First(spec.Name, chosen.firstName, next)
	plan.after = declareEarlyLogGroups(s, spec, ever, logs)
	if spec.mayReplace() && (plan.Name.Given || spec.keepsMadeUpName(ever)) && spec.Last.EKSCluster.Given {
		s.InsistOnMakingFirst(clusterinfo.ResourceType, plan.child)
	}
	created := declareCluster(s, planNewer(plan, ever, s.AWS))
	actual := findActual(s, created, spec.Version)
	verify.Child(s, created)
	guard(s, spec, plan, actual)
	s.Report(checkAuthority(spec.Last.Facts.ControlPlane, actual.ControlPlane))
	if ever.RemoteNetworks && !planRemoteNetworks(plan, ever, s.AWS) && actual.Name.Known() {
		s.Report(spec.checkRemoteNetworks(actual.state.Remote))
	}
	if ever.DeletionProtection {
		protect(s, spec.Args, created)
	}
	if ever.LogGroup {
		buildLateLogGroup(s, spec, ever, logs, plan.Name, actual)
	}

	birth := resolveBirth(s, planBirth(spec, actual, needs.ServiceRole))
	// EKS does not say whether it installed its copies in an adopted cluster, which has its networking from somewhere.
	copies := input.First(actual.state.SelfManagedAddons.IfKnown(), spec.BootstrapAddons).If(!spec.IsImported)
	return ControlPlane{
		ControlPlane:         planDescription(spec.Args, actual.ControlPlane),
		Ref:                  created.Ref(),
		Network:              spec.Network,
		Last:                 spec.Last,
		Prerequisites:        needs,
		Adopted:              birth == classic.Birth,
		Defaults:             defaults.Named(cmp.Or(spec.Defaults.V, birth)),
		EncryptionKeyARN:     plan.keyARN,
		HasSelfManagedAddons: copies.Or(true).V,
		IsImported:           spec.IsImported,
		Replaced:             spec.isReplaced(actual.Name),
	}
}

// choices are stored before the first child is touched.
type choices struct {
	history   History
	firstName input.Value[string]
	logs      logGroup
}

func resolveChoices(s *component.Scope, spec Spec) (chosen choices) {
	chosen.history = resolveHistory(s, spec)
	ever := chosen.history.Ever
	reportEndpointEdits(s, spec, ever)
	chosen.firstName = resolveFirstName(s, spec, ever)
	if ever.LogGroup {
		s.Report(spec.checkNewRetention(readLogGroup(state.LogGroup.Settled(s).Value)))
		chosen.logs = resolveEarlyLogGroup(s, spec, ever, input.First(spec.Name, chosen.firstName, spec.Prior.name))
	}
	return chosen
}

// actual is the cluster as it is once the update is done, as far as that is known.
type actual struct {
	clusterinfo.Described
	state clusterinfo.State
}

func findActual(s *component.Scope, created component.Child, version input.Value[input.Version]) actual {
	state := component.State[clusterinfo.State](created)
	state.ID, state.IsNew = created.ID(), created.Step().Created
	if state.Version.Absent() {
		state.Version = version
	}
	return actual{clusterinfo.FindDescribed(s, state), state}
}

// planDescription fills in what decides which children exist, since a preview must know that.
func planDescription(a Args, described clusterinfo.ControlPlane) clusterinfo.ControlPlane {
	described.AutoMode = input.Of(a.InAutoMode())
	described.Mode = input.First(a.AuthenticationMode.IfKnown(), described.Mode.IfKnown()).Or(clusterinfo.Mixed)
	described.IPFamily = input.First(a.IPFamily.If(described.IPFamily.Unknown), described.IPFamily)
	return described
}

// resolveBirth keeps the birth tag, or its absence, so that a deleted tag changes nothing.
func resolveBirth(s *component.Scope, birthTag input.Value[string]) string {
	birth := input.First(state.Birth.Last(s), input.Of(birthTag.Or(classic.Birth).V))
	if state.Birth.Set(s, birth); birth.V != classic.Birth && birth.V != "" {
		s.Report(defaults.CheckName(birth.V))
	}
	return cmp.Or(birth.V, defaults.ForNewClusters.Name)
}

// planBirth says which set the cluster was born with. A transform may have taken the tag from a cluster of ours,
// so one with no tag counts as pulumi-eks's only if something else says so too.
func planBirth(spec Spec, is actual, serviceRole role.Role) input.Value[string] {
	switch {
	case spec.IsImported:
		return input.Of(defaults.Imported.Name)
	case is.Birth.Known():
		return is.Birth
	case is.Birth.Unknown:
		return spec.birthTag()
	case spec.Last.EKSCluster.Given:
		return input.Value[string]{}
	}
	// What is left of pulumi-eks's is a cluster whose first update never got to its end.
	ours := serviceRole.Description.V == serviceRoleDescription
	if !spec.ServiceRole.Absent() {
		_, named := is.state.Tags.V["Name"]
		ours = !named
	}
	if !spec.Prior.name.Absent() {
		// It was declared as a cluster that exists, with none of the defaults that would change a control plane.
		return spec.Defaults.Or(defaults.SecureV2.Name).If(ours)
	}
	return spec.birthTag().If(ours)
}
