package nodegroup

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
)

// planTaints checks taints and respells their effects for kubelet.
func planTaints(
	given input.Value[[]ManagedTaint],
	k kind,
) (taints input.Value[[]nodeos.Taint], problems input.Problems) {
	taints.Meta = given.Meta
	if given.Given {
		taints.V = []nodeos.Taint{}
	}
	for _, taint := range given.V {
		effect, _, err := nodeos.ParseEffect(taint.Effect.V)
		if err != nil && taint.Effect.Known() {
			const masked = "must be NoSchedule, PreferNoSchedule or NoExecute"
			problems.Refuse(taint.Effect, "%s", input.Masked(err, taint.Effect.Meta, masked))
		}
		if err != nil || !taint.Key.Known() {
			taints.Unknown = true
			effect = "NoSchedule"
		}
		read := nodeos.Taint{Key: taint.Key.V, Value: taint.Value.V, Effect: effect}
		if err := nodeos.CheckTaint(read, k != selfManaged); err != nil && taint.Key.Known() {
			const masked = "is not a taint that a node can have; check its key and value"
			problems.Raise(k.severity(), taint.Key, "%s", input.Masked(err, given.Meta, masked))
		}
		repeats := func(earlier nodeos.Taint) bool { return earlier.Key == read.Key && earlier.Effect == effect }
		if taint.Key.Known() && taint.Effect.Known() && slices.ContainsFunc(taints.V, repeats) {
			problems.RefuseUnlessRunning(taint.Key, "repeats a taint's key and effect, which Kubernetes rejects; "+
				"keep one")
		}
		taints.V = append(taints.V, read)
	}
	return taints, problems
}

// listTaints gives a self-managed group's taints the shape of a managed one's.
func listTaints(byKey input.Value[map[string]Taint]) input.Value[[]ManagedTaint] {
	listed := input.Value[[]ManagedTaint]{Meta: byKey.Meta}
	for _, key := range input.Keys(byKey) {
		listed.V = append(listed.V, ManagedTaint{input.Of(key, byKey.At(key)), byKey.V[key]})
	}
	return listed
}

// apiTaints spells taints for the EKS API, which tells an empty value from none.
func apiTaints(planned input.Value[[]nodeos.Taint], given []ManagedTaint) input.Value[[]eks.NodeGroupTaint] {
	return input.Map(planned, func(taints []nodeos.Taint) []eks.NodeGroupTaint {
		all := []eks.NodeGroupTaint{}
		for i, taint := range taints {
			_, effect, _ := nodeos.ParseEffect(taint.Effect)
			all = append(all, eks.NodeGroupTaint{Key: taint.Key, Value: given[i].Value.Pointer(), Effect: effect})
		}
		return all
	})
}
