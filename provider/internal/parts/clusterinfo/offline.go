package clusterinfo

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// ResolveOffline describes a cluster as far as the stack's state does, and reports nothing. That is all there is
// to go by before a component's version of pulumi-aws is settled, since the wrong one may refuse to start.
func ResolveOffline(s *component.Scope, resolve func(*component.Scope) Info) Info {
	return resolve(lookup.Offline(s))
}

// ResolveWithAWS reads the state of a component that has just been registered, settles its version of pulumi-aws,
// and then describes its cluster. Problems go to the input that gives the cluster.
func ResolveWithAWS(s *component.Scope, at input.Source, resolve func(*component.Scope) Info) Info {
	state.Open(s)
	awsversion.Resolve(s, ResolveOffline(s, resolve).AWSVersion)
	info := resolve(s)
	info.prefix = resolvePrefix(s, at, info)
	resolveProvider(s, at, info)
	resolveMove(s, at, info)
	s.Report(checkRenamed(at, info, info.isBeingCreated(s) && !s.IsNew()))
	return info
}
