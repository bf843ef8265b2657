package nodegroup

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
)

// readTaints checks taints and respells their effects for kubelet.
func readTaints(problems *input.Collector, whole input.Meta, given []ManagedTaint, managed bool) input.Value[[]nodeos.Taint] {
	taints := input.Value[[]nodeos.Taint]{Meta: whole}
	if whole.Given {
		taints.V = []nodeos.Taint{}
	}
	for _, taint := range given {
		effect, _, err := nodeos.ParseEffect(taint.Effect.V)
		if err != nil && taint.Effect.Known() {
			problems.Refuse(taint.Effect, "%v", masked(err, taint.Effect.Meta, "must be NoSchedule, PreferNoSchedule or NoExecute"))
		}
		if err != nil || !taint.Key.Known() {
			taints.Unknown = true
			effect = "NoSchedule"
		}
		read := nodeos.Taint{Key: taint.Key.V, Value: taint.Value.V, Effect: effect}
		if err := nodeos.CheckTaint(read, managed); err != nil && taint.Key.Known() {
			refuser(problems, managed)(taint.Key, "%v", masked(err, whole, "is not a taint that a node can have; check its key and value"))
		}
		if taint.Key.Known() && taint.Effect.Known() && slices.ContainsFunc(taints.V, func(t nodeos.Taint) bool { return t.Key == read.Key && t.Effect == effect }) {
			problems.RefuseIfStrict(taint.Key, "repeats a taint's key and effect, which Kubernetes rejects; keep one")
		}
		taints.V = append(taints.V, read)
	}
	return taints
}

func (o SelfManagedOptions) readTaints(problems *input.Collector) input.Value[[]nodeos.Taint] {
	var listed []ManagedTaint
	for _, key := range input.Keys(o.Taints) {
		listed = append(listed, ManagedTaint{input.Of(key, o.Taints.At(key)), o.Taints.V[key]})
	}
	return readTaints(problems, o.Taints.Meta, listed, false)
}

func (g *managed) apiTaints() input.Value[[]eks.NodeGroupTaint] {
	return input.Map(g.taints, func(taints []nodeos.Taint) []eks.NodeGroupTaint {
		all := []eks.NodeGroupTaint{}
		for i, taint := range taints {
			_, effect, _ := nodeos.ParseEffect(taint.Effect)
			all = append(all, eks.NodeGroupTaint{Key: taint.Key, Value: g.a.Taints.V[i].Value.Pointer(), Effect: effect})
		}
		return all
	})
}
