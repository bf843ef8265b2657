package sandbox

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func TestJudgeFindsEachFaultOfASelfManagedGroup(t *testing.T) {
	ubuntu := func(w world, script string) Object {
		return Object{"imageId": w.AddImage(Image{OS: boot.Ubuntu}), "userData": encoded("#!/bin/bash\n" + script)}
	}
	for name, c := range map[string]struct {
		cluster, group Object
		template       func(world) Object
		want           string
	}{
		"none":           {},
		"no cluster tag": {group: Object{"tags": nil}, want: "names a cluster"},
		"no route":       {group: Object{"vpcZoneIdentifiers": IsolatedSubnets}, want: "no route"},
		"no address":     {group: Object{"vpcZoneIdentifiers": ManualIPSubnets}, want: "no public address"},
		"no CNI":         {cluster: Object{"bootstrapSelfManagedAddons": false}, want: "no CNI"},
		"IPv6 policy": {
			cluster: Object{clusters.NetworkPath + ".ipFamily": "ipv6"}, want: "ec2:AssignIpv6Addresses",
		},
		"newer kubelet": {cluster: Object{"version": "1.34"}, want: "does not suit"},
		"narrowed CIDRs": {
			cluster: Object{"vpcConfig.publicAccessCidrs": []string{"198.51.100.0/24"}},
			want:    "leave out the nodes",
		},
		"NAT in CIDRs": {cluster: Object{"vpcConfig.publicAccessCidrs": []string{NATAddress + "/32"}}},
		"architecture": {want: "cannot run", template: func(world) Object {
			return Object{"instanceType": "m7g.large"}
		}},
		"no user data": {want: "lacks the cluster's name", template: func(world) Object {
			return Object{"userData": nil}
		}},
		"Ubuntu": {template: func(w world) Object { return ubuntu(w, "/etc/eks/bootstrap.sh prod") }},
		"wrong DNS": {want: "points DNS", template: func(w world) Object {
			return ubuntu(w, "/etc/eks/bootstrap.sh prod --dns-cluster-ip 10.100.0.10")
		}},
		"nodeadm, Ubuntu": {want: "0 times", template: func(w world) Object {
			return Object{"imageId": w.AddImage(Image{OS: boot.Ubuntu})}
		}},
		"another cluster": {want: "wrong cluster name", template: func(w world) Object {
			return Object{"userData": encoded(strings.Replace(w.nodeConfig(), "name: prod", "name: test", 1))}
		}},
		"closed security group": {want: "control plane's port 443", template: func(w world) Object {
			return Object{"vpcSecurityGroupIds": []string{w.add(SecurityGroup, Object{"vpcId": CustomVPC}).ID}}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, "")
			w.add(Cluster, w.clusterInputs(c.cluster))
			w.add(AccessEntry, w.entryInputs())
			var template Object
			if c.template != nil {
				template = c.template(w)
			}
			w.addSelfManaged(template, c.group)
			w.expect(w.Stranded(), c.want)
		})
	}
}

func TestJudgeFindsUserDataThatEKSCannotMerge(t *testing.T) {
	const multipart = "Content-Type: multipart/mixed; boundary=B\n\n" +
		"--B\nContent-Type: text/x-shellscript\n\n#!/bin/bash\n%s\n--B--\n"
	for _, c := range []struct{ amiType, userData, label, want string }{
		{"AL2023_x86_64_STANDARD", strings.Replace(multipart, "%s", "echo hello", 1), "team", ""},
		{"AL2023_x86_64_STANDARD", "#!/bin/bash\necho hello", "team", "not MIME multipart"},
		{"AL2023_x86_64_STANDARD", "", "node-role.kubernetes.io/worker", "kubelet exits"},
		{"AL2_x86_64", strings.Replace(multipart, "%s", "/etc/eks/bootstrap.sh prod", 1), "team", "runs again"},
		{"BOTTLEROCKET_x86_64", "[settings.kubernetes]\nmax-pods = 50", "team", ""},
		{"BOTTLEROCKET_x86_64", "[settings.host-containers.\"a.b\"]\nenabled = true", "team", "quoted key"},
	} {
		w := newWorld(t, "")
		w.add(Cluster, w.clusterInputs(Object{"version": "1.32"}))
		template := w.template(Object{"userData": encoded(c.userData)})
		w.add(NodeGroup, w.groupInputs(template, Object{"amiType": c.amiType, "labels": Object{c.label: "a"}}))
		w.expect(w.Stranded(), c.want)
	}
}

func TestEntryDiesWithItsRole(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	w.addSelfManaged(nil, nil)
	w.expect(w.Stranded(), "no access entry")
	w.add(AccessEntry, w.entryInputs())
	w.expect(w.Stranded(), "")
	w.must(w.Remove(Role, "node"))
	w.addNodeRole()
	w.must(w.Edit(InstanceProfile, "node", func(state Object) { state["role"] = "node" }))
	w.expect(w.Stranded(), "an earlier role")
}

func TestRowsAndTheirHistory(t *testing.T) {
	w := newWorld(t, "")
	cluster := w.add(Cluster, w.clusterInputs(Object{"accessConfig": nil}))
	w.addSelfManaged(nil, nil)
	row := access.NodeIdentities[access.LinuxEntry]
	row.RoleARN = w.nodeRole()
	w.must(w.AddRow("prod", row))
	w.expect(w.Stranded(), "no aws-auth row") // The role's path is left in.

	managed := w.add(NodeGroup, w.groupInputs())
	w.expect(w.Stranded(), "")
	w.must(w.Remove(NodeGroup, managed.ID))
	w.expect(w.Stranded(), "no aws-auth row")
	w.expect(w.AccessLosses(), "") // That was EKS's doing.

	row.RoleARN = access.WithoutPath(row.RoleARN)
	w.must(w.AddRow("prod", row))
	w.EditAWSAuth("prod", func(configMap Object) { clear(configMap) })
	w.must(w.AddRow("prod", row))
	w.expect(w.Stranded(), "")
	w.expect(w.AccessLosses(), "own: role node")

	for _, mode := range eks.Modes[1:] {
		w.expect(w.AccessLosses(), "")
		var err error
		cluster, err = w.change(cluster, w.clusterInputs(Object{clusters.ModePath: mode}))
		w.must(err)
	}
	w.expect(w.AccessLosses(), "has no access entry")
}

func TestGroupsThatJoinButCannotTalk(t *testing.T) {
	w := newWorld(t, "")
	shared := w.add(Cluster, w.clusterInputs()).State.Str("vpcConfig.clusterSecurityGroupId")
	own := w.add(SecurityGroup, Object{"vpcId": CustomVPC}).ID
	allow := func(on, direction, protocol string, port int, peer Object) {
		rule := Object{"securityGroupId": on, "type": direction, "protocol": protocol, "fromPort": port, "toPort": port}
		w.add(SecurityGroupRule, with(rule, peer))
	}
	allow(own, "egress", "-1", 0, Object{"cidrBlocks": []string{"0.0.0.0/0"}})
	allow(own, "ingress", "-1", 0, Object{"self": true})
	allow(own, "ingress", "tcp", 10250, Object{"sourceSecurityGroupId": shared})
	allow(shared, "ingress", "tcp", 443, Object{"sourceSecurityGroupId": own})
	w.add(NodeGroup, w.groupInputs())
	w.addSelfManaged(Object{"vpcSecurityGroupIds": []string{own}}, nil)
	w.expect(w.Stranded(), "")
	w.expect(w.Unreachable(), "own cannot reach prod:managed")
	allow(own, "ingress", "-1", 0, Object{"sourceSecurityGroupId": shared})
	allow(shared, "ingress", "-1", 0, Object{"sourceSecurityGroupId": own})
	w.expect(w.Unreachable(), "")
	w.expect(w.Remove(SecurityGroup, own), "DependencyViolation")
}

func TestFargateAndAddonsThatNeedNodes(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	waits := func(configuration string) error {
		r := w.add(Addon, Object{
			"clusterName":              "prod",
			"addonName":                clusters.CoreDNS,
			"configurationValues":      configuration,
			"resolveConflictsOnCreate": "OVERWRITE",
		})
		err := provider.Settle(t.Context(),
			&store.Change{Store: w.store, Kind: Addon, Record: w.store.Get(Addon, r.ID)})
		w.must(w.Remove(Addon, r.ID))
		return err
	}
	w.add(NodeGroup, w.groupInputs(Object{"taints": []Object{{"key": "gpu", "effect": "NO_SCHEDULE"}}}))
	w.expect(waits(""), "DEGRADED")
	w.addRole("pods", "eks-fargate-pods.amazonaws.com")
	w.add(FargateProfile, Object{
		"clusterName":         "prod",
		"podExecutionRoleArn": w.IAMARN("role/team/pods"),
		"selectors":           []Object{{"namespace": "kube-*"}},
	})
	w.expect(w.Stranded(), "lacks AmazonEKSFargatePodExecutionRolePolicy")
	policy := w.ManagedPolicyARN("AmazonEKSFargatePodExecutionRolePolicy")
	w.add(RolePolicyAttachment, Object{"role": "pods", "policyArn": policy})
	w.expect(w.Stranded(), "")
	w.expect(waits(""), "DEGRADED")
	w.expect(waits(`{"computeType": "Fargate"}`), "")
	w.expect(w.Software("prod"), "[kube-proxy vpc-cni]")
}

func TestLookingAtAllGroupsCostsNoMoreThanTheirNumber(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	allocationsWith := func(groups int) float64 {
		for i := len(w.Resources(NodeGroup)); i < groups; i++ {
			name := fmt.Sprint("group", i)
			w.addRole(name, w.store.EC2Principal, "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly")
			policy := w.ManagedPolicyARN("AmazonEKSWorkerNodePolicy")
			w.add(RolePolicyAttachment, Object{"role": name, "policyArn": policy})
			w.add(SecurityGroup, Object{"vpcId": CustomVPC})
			w.add(NodeGroup, w.groupInputs(Object{"nodeGroupName": name, "nodeRoleArn": w.IAMARN("role/team/" + name)}))
		}
		return testing.AllocsPerRun(1, func() {
			for _, verdict := range w.Verdicts() {
				assert.Empty(t, verdict.Findings)
			}
			observe.Watch(w.store)
		})
	}
	few := allocationsWith(10)
	assert.Less(t, allocationsWith(50), 5*few)
}
