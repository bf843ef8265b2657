package sandbox

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// world is a sandbox with the roles that a cluster needs, and inputs that work until a test spoils them.
type world struct {
	*Sandbox
	t *testing.T
}

func newWorld(t *testing.T, region string) world {
	t.Helper()
	s, err := Start(Options{Region: region, Patience: time.Nanosecond})
	w := world{s, t}
	w.must(err)
	t.Cleanup(s.Close)
	w.addRole("control", "eks.amazonaws.com", "AmazonEKSClusterPolicy")
	w.addNodeRole()
	w.add(InstanceProfile, Object{"name": "node", "role": "node"})
	return w
}

func (w world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w world) add(kind Kind, inputs Object) Resource {
	w.t.Helper()
	r, err := w.Add(kind, inputs)
	w.must(err)
	return r
}

func (w world) addRole(name, service string, policies ...string) {
	w.t.Helper()
	for i, policy := range policies {
		policies[i] = w.ManagedPolicyARN(policy)
	}
	w.add(Role, Object{"name": name, "path": "/team/", "managedPolicyArns": policies, "assumeRolePolicy": Object{
		"Statement": Object{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": Object{"Service": service}},
	}})
}

func (w world) addNodeRole() {
	w.addRole("node", w.store.EC2Principal,
		"AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly")
}

func (w world) nodeRole() string { return w.IAMARN("role/team/node") }

func with(inputs Object, changes ...Object) Object {
	inputs = inputs.Clone()
	for _, paths := range changes {
		inputs.Assign(paths)
	}
	return inputs
}

func (w world) clusterInputs(changes ...Object) Object {
	return with(Object{
		"name": "prod", "roleArn": w.IAMARN("role/team/control"), "vpcConfig": Object{"subnetIds": PrivateSubnets},
		"accessConfig": Object{"authenticationMode": "API", "bootstrapClusterCreatorAdminPermissions": true},
	}, changes...)
}

func (w world) groupInputs(changes ...Object) Object {
	return with(Object{
		"clusterName": "prod", "nodeGroupName": "managed", "nodeRoleArn": w.nodeRole(), "subnetIds": PrivateSubnets,
		"scalingConfig": Object{"minSize": 1, "desiredSize": 1, "maxSize": 2},
	}, changes...)
}

func (w world) entryInputs(changes ...Object) Object {
	return with(Object{"clusterName": "prod", "principalArn": w.nodeRole(), "type": access.LinuxEntry}, changes...)
}

// template adds a launch template, and returns the change that attaches it to a managed group.
func (w world) template(inputs Object) Object {
	w.t.Helper()
	return Object{"launchTemplate": Object{"id": w.add(LaunchTemplate, inputs).ID, "version": "1"}}
}

func encoded(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func (w world) nodeConfig() string {
	state := w.Resources(Cluster)[0].State
	return fmt.Sprintf("apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster: "+
		"{name: prod, apiServerEndpoint: %q, certificateAuthority: %q, cidr: %q}\n", state["endpoint"],
		state.Get("certificateAuthority.data"),
		state.Str(clusters.NetworkPath+".serviceIpv4Cidr")+state.Str(clusters.NetworkPath+".serviceIpv6Cidr"))
}

// addSelfManaged adds a group that joins once its role has access.
func (w world) addSelfManaged(templateChanges, groupChanges Object) {
	w.t.Helper()
	template := w.template(with(Object{
		"imageId":             w.AddImage(Image{OS: boot.AL2023}),
		"instanceType":        "t3.large",
		"iamInstanceProfile":  Object{"name": "node"},
		"vpcSecurityGroupIds": []string{w.Resources(Cluster)[0].State.Str("vpcConfig.clusterSecurityGroupId")},
		"userData":            encoded(w.nodeConfig()),
	}, templateChanges))
	w.add(AutoScalingGroup, with(Object{
		"name": "own", "minSize": 1, "maxSize": 2, "vpcZoneIdentifiers": PrivateSubnets,
		"tags": []Object{{"key": clusters.OwnershipTag + "prod", "value": "owned", "propagateAtLaunch": true}},
	}, template, groupChanges))
}

// plan compares new inputs with a resource, as a preview would.
func (w world) plan(r Resource, inputs Object, ignoreChanges ...string) *store.Change {
	w.t.Helper()
	c := &store.Change{
		Store:    w.store,
		Kind:     r.Kind,
		Inputs:   inputs.Clone(),
		Prior:    r.State,
		Provider: w.store.NewProvider("", nil),
	}
	w.must(provider.MakePlan(c, ignoreChanges))
	return c
}

// change updates a resource, and returns what it has become.
func (w world) change(r Resource, inputs Object) (Resource, error) {
	w.t.Helper()
	c := w.plan(r, inputs)
	defer w.store.Lock()()
	if err := provider.Update(c, r.ID); err != nil {
		return r, err
	}
	return c.Record.Snapshot(), nil
}

// expect checks that a finding mentions want or, for an empty want, that there is none.
func (w world) expect(finding any, want string) {
	w.t.Helper()
	text := fmt.Sprint(finding)
	if none := finding == nil || text == "[]"; none != (want == "") || !strings.Contains(text, want) {
		w.t.Errorf("got %s, want %q", text, want)
	}
}
