package sandbox

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// midRefresh has a group that launches with the profile "next", while its instance still runs on "node".
func midRefresh(t *testing.T) (w world, oldEntry Resource, oldSecurityGroup string) {
	w = newWorld(t, "")
	w.StallRefreshes()
	shared := w.add(Cluster, w.clusterInputs()).State.Str("vpcConfig.clusterSecurityGroupId")
	w.addRole("next", w.store.EC2Principal,
		"AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly")
	w.add(InstanceProfile, Object{"name": "next", "role": "next"})
	w.add(AccessEntry, w.entryInputs(Object{"principalArn": w.IAMARN("role/team/next")}))
	oldEntry = w.add(AccessEntry, w.entryInputs())
	oldSecurityGroup = w.add(SecurityGroup, Object{"vpcId": CustomVPC}).ID
	w.addSelfManaged(Object{"vpcSecurityGroupIds": []string{shared, oldSecurityGroup}}, nil)
	next := w.template(Object{
		"imageId": w.Resources(LaunchTemplate)[0].State["imageId"], "iamInstanceProfile": Object{"name": "next"},
	})
	w.must(w.Edit(AutoScalingGroup, "own", func(state Object) { state.Assign(next) }))
	return w, oldEntry, oldSecurityGroup
}

func TestAnOldInstanceNeedsWhatItWasLaunchedWith(t *testing.T) {
	w, entry, securityGroup := midRefresh(t)
	running := w.Snapshot()
	for loss, take := range map[string]func() error{
		"role node has no access entry": func() error { return w.Remove(AccessEntry, entry.ID) },
		"the instance profile node is gone, or has no role": func() error {
			return w.Remove(Role, "node")
		},
		"the instance profile node is gone": func() error { return w.Remove(InstanceProfile, "node") },
		"role node lacks": func() error {
			return w.Edit(Role, "node", func(state Object) { delete(state, "managedPolicyArns") })
		},
	} {
		w.Restore(running)
		old := w.Instances("own")[0]
		w.must(take())
		w.expect(append(w.AccessLosses(), w.PermissionLosses()...), "own, on "+old+": "+loss)

		w.Restore(running)
		w.ReplaceOldInstances()
		w.must(take())
		w.expect(append(w.AccessLosses(), w.PermissionLosses()...), "")
	}
	w.Restore(running)
	assert.ErrorContains(t, w.Remove(SecurityGroup, securityGroup), "DependencyViolation")
	w.ReplaceOldInstances()
	w.must(w.Remove(SecurityGroup, securityGroup))
}

func TestAnInstanceMayStillHaveTheRoleThatHasLeftItsProfile(t *testing.T) {
	w, entry, _ := midRefresh(t)
	w.must(w.Edit(InstanceProfile, "node", func(state Object) { state["role"] = "next" }))
	w.expect(w.AccessLosses(), "")
	w.must(w.Remove(AccessEntry, entry.ID))
	w.expect(w.AccessLosses(), "role node has no access entry")
}

func TestAnInstanceOfNoGroupIsWatched(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	entry := w.add(AccessEntry, w.entryInputs())
	id, err := w.Launch("prod", "node", nil)
	w.must(err)
	running := w.Snapshot()
	w.must(w.Terminate(id))
	w.must(w.Remove(AccessEntry, entry.ID))
	w.expect(w.AccessLosses(), "")

	w.Restore(running)
	w.must(w.Remove(AccessEntry, entry.ID))
	w.expect(w.AccessLosses(), id+": role node has no access entry")
}

func TestInstancesAreFoundByWhatTheyWereLaunchedWith(t *testing.T) {
	w, _, securityGroup := midRefresh(t)
	old := w.Instances("own")[0]
	alone, err := w.Launch("prod", "next", map[string]string{"karpenter.sh/nodepool": "default"})
	w.must(err)
	for filter, want := range map[[2]string][]string{
		{"instance.group-id", securityGroup}:                            {old},
		{"instance-type", "m5.*"}:                                       {alone},
		{"subnet-id", PublicSubnets[0]}:                                 nil,
		{"subnet-id", "subnet-*"}:                                       {old, alone},
		{"iam-instance-profile.arn", w.IAMARN("instance-profile/node")}: {old},
		{"tag-key", "karpenter.sh/nodepool"}:                            {alone},
		{"tag:kubernetes.io/cluster/prod", "owned"}:                     {alone},
		{"tag:aws:autoscaling:groupName", "*"}:                          {old},
	} {
		args := Object{"filters": []Object{{"name": filter[0], "values": filter[1:]}}}.Clone()
		found, err := ec2.GetInstances(store.Query{Store: w.store, Args: args})
		w.must(err)
		assert.ElementsMatch(t, want, found.Clone().Strs("ids"), filter)
	}
}
