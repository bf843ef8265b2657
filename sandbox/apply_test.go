package sandbox

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/server"
)

// partialOf returns the state that an error carries.
func (w world) partialOf(err error) Object {
	w.t.Helper()
	if failure, ok := rpcerror.FromError(err); ok && err != nil {
		for _, detail := range failure.Details() {
			if partial, ok := detail.(*rpc.ErrorResourceInitFailed); ok {
				return props.FromWire(partial.GetProperties())
			}
		}
	}
	w.t.Fatalf("got %v, want partial state", err)
	return nil
}

func TestAFailedGroupStaysFailedUnderAnEmptyUpdate(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	lift := w.FailPartially(Match{Kind: NodeGroup}, ErrQuota)
	_, err := provider.ApplyCreation(t.Context(), w.plan(Resource{Kind: NodeGroup}, w.groupInputs()))
	lift()
	recorded := Resource{Kind: NodeGroup, State: w.partialOf(err)}
	if recorded.State.Has("status") || recorded.State.Has("arn") || recorded.State["id"] != "prod:managed" {
		t.Errorf("the partial state is %v", recorded.State)
	}

	rerun := w.plan(recorded, w.groupInputs())
	read, err := provider.ApplyUpdate(t.Context(), rerun, "prod:managed")
	w.must(err)
	w.expect(rerun.Edits, "")
	w.expect(props.FromWire(read)["status"], "CREATE_FAILED")
	w.expect(w.Failures(), "NodeGroup")
	w.expect(w.Stranded(), "EKS reports AsgInstanceLaunchFailures")

	_, err = provider.ApplyUpdate(t.Context(), w.plan(recorded, w.groupInputs(Object{"labels.a": "b"})), "prod:managed")
	w.expect(err, "cannot be updated")
}

func TestAFailedUpgradeIsRecordedAndHasNotHappened(t *testing.T) {
	w := newWorld(t, "")
	cluster, upgraded := w.add(Cluster, w.clusterInputs()), w.clusterInputs(Object{"version": "1.36"})
	lift := w.FailPartially(Match{Kind: Cluster}, ErrQuota)
	_, err := provider.ApplyUpdate(t.Context(), w.plan(cluster, upgraded), "prod")
	lift()
	cluster.State = w.partialOf(err)
	w.expect(cluster.State["version"], "1.36")

	read, err := provider.ApplyUpdate(t.Context(), w.plan(cluster, upgraded), "prod")
	w.must(err)
	w.expect(props.FromWire(read)["version"], DefaultVersion)
}

func TestWhatReplacesAKubernetesProvider(t *testing.T) {
	config := func(proxy, identifier string) Object {
		cluster := Object{"server": "https://prod", "proxy-url": proxy}
		kubeconfig := Object{"clusters": []Object{{"cluster": cluster}}}
		return with(Object{"clusterIdentifier": identifier, "kubeconfig": kubeconfig})
	}
	unknownConfig := func(id string) Object { return with(config("", id), Object{"kubeconfig": props.Unknown}) }
	for name, c := range map[string]struct {
		olds, news Object
		want       string
	}{
		"a proxy":                        {config("", ""), config("p", ""), "kubeconfig"},
		"a proxy, with an identifier":    {config("", "a"), config("p", "a"), ""},
		"a proxy and a first identifier": {config("", ""), config("p", "a"), "kubeconfig"},
		"a first identifier":             {config("", ""), config("", "a"), ""},
		"another identifier":             {config("", "a"), config("", "b"), "clusterIdentifier"},
		"unknown":                        {config("", ""), unknownConfig(""), "kubeconfig"},
		"unknown, with an identifier":    {config("", "a"), unknownConfig("a"), ""},
	} {
		if got := server.MovedCluster(c.olds, c.news); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestASecondAttachmentDoesNotOutliveTheFirst(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	w.add(NodeGroup, w.groupInputs())
	inputs := Object{"role": "control", "policyArn": w.ManagedPolicyARN("AmazonEKSClusterPolicy")}
	first := w.add(RolePolicyAttachment, inputs)
	w.must(w.Edit(Role, "control", func(state Object) { delete(state, "managedPolicyArns") }))
	w.add(RolePolicyAttachment, inputs)
	w.expect(w.PermissionLosses(), "")

	w.must(w.Remove(RolePolicyAttachment, first.ID))
	w.expect(w.Stranded(), "role control lacks AmazonEKSClusterPolicy")
	w.add(RolePolicyAttachment, inputs)
	w.expect(w.PermissionLosses(), "role control lacks AmazonEKSClusterPolicy")
}

func TestRestoreBringsBackAClusterAndItsPeople(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	saved := w.Snapshot()
	w.must(w.Remove(Cluster, "prod"))
	w.expect(w.Revocations(), "role/deployer has AmazonEKSClusterAdminPolicy in the cluster")

	w.Restore(saved)
	w.expect(w.Grants(), "role/deployer has AmazonEKSClusterAdminPolicy in the cluster")
	w.expect(w.Software("prod"), clusters.VPCCNI)
}

func TestAnAssociationGivesASubnetItsRoutes(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	w.add(NodeGroup, w.groupInputs(Object{"subnetIds": IsolatedSubnets[:1]}))
	w.expect(w.Stranded(), "has no route")
	inputs := Object{"subnetId": IsolatedSubnets[0], "routeTableId": PrivateRouteTable}
	association := w.add(RouteTableAssociation, inputs)
	w.expect(w.Stranded(), "")
	w.must(w.Remove(RouteTableAssociation, association.ID))
	w.expect(w.Stranded(), "has no route")
}
