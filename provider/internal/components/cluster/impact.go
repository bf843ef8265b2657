package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// sayWhatFollows tells of nodes that a controller replaces as soon as the control plane has changed.
func sayWhatFollows(s *component.Scope, args Args, last controlplane.LastUpdate) {
	if s.Err() != nil || !state.IsUpdating(s) {
		return
	}
	was := last.Facts
	if was.AutoMode.V && !args.InAutoMode() {
		s.Note("%s: Auto Mode removes all its nodes, because autoMode was turned off", s.Name)
	}
	if !input.Differ(was.Version, args.Version) {
		return
	}
	line := impact.Line{Who: s.Name, Because: "version changed"}
	line.From, line.To = input.Text(was.Version), input.Text(args.Version)
	if was.AutoMode.V && args.InAutoMode() {
		line.Does, line.How = "Auto Mode replaces", []string{"as their disruption budgets allow", "drained by EKS"}
		line.Say(s)
	}
	// A Karpenter of this stack says more, but is constructed only after the upgrade.
	if !s.Preview() {
		line.Nodes = impact.Find(s, func(s *component.Scope) input.Value[int] {
			return running.FindCount(s, was.Name, running.OfKarpenter)
		})
		if line.Does, line.How = "Karpenter replaces", []string{"unless its version holds them"}; line.Nodes.V > 0 {
			line.Say(s)
		}
	}
}
