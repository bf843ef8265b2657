package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

// LookAhead starts the lookups of a control plane, going by the one that the last update left.
func LookAhead(s *component.Scope, spec Spec) {
	last := spec.Last.Core
	lookup.Ahead(s,
		func(s *component.Scope) { findBefore(s, spec.Args, spec.Last.name()) },
		func(s *component.Scope) { findVPCRange(s, spec.NetworkArgs, input.First(spec.VpcID, last.VpcID)) },
		func(s *component.Scope) { lookup.LogGroups(s, logGroupName(spec.Args).If(spec.LogRetention.Given)) },
	)
	if !input.AnyWritten(spec.placedBy()) {
		lookup.Ahead(s, func(s *component.Scope) { lookup.SubnetsOf(s, last.VpcID) })
		network.LookAhead(s, last.VpcID, last.SubnetIDs, false)
	}
}
