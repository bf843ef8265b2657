package switching

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const birthTag = "pulumi-eks-go/defaults"

// oldStack is a stack that looks as if pulumi-eks had deployed it. Its Cluster is called prod.
type oldStack struct {
	*harness.T
	t *testing.T
	// cluster is the EKS cluster's physical name.
	cluster string
	state   apitype.DeploymentV3
}

// oldKeys holds the keys of accessEntries and accessPolicies, after which pulumi-eks names their resources.
type oldKeys struct {
	// entries go by the start of a node role's name, and policies by the policy's name.
	entries, policies map[string]string
}

// deployAsUpstream takes a program with one %s among its Cluster's properties, and the mode that the cluster gets.
func deployAsUpstream(t *testing.T, program, mode string, keys oldKeys) *oldStack {
	t.Helper()
	s := &oldStack{T: harness.New(t, harness.Options{}), t: t}
	s.Up(with(program, "defaults: classic", "authenticationMode: "+mode))
	s.cluster, s.state = s.Resource(sandbox.Cluster, "prod-eksCluster").ID, s.State()

	s.drop(func(r apitype.ResourceV3) bool { return r.Custom && r.Type.Package() == "eks" })
	s.renameAssociations(keys.policies)
	s.renameEntries(keys.entries)
	s.addNodeAccess()
	for i := range s.state.Resources {
		s.forget(&s.state.Resources[i])
	}
	s.Must(s.Import(t.Context(), s.state))
	s.RequireNone("the forged stack's nodes would not join", s.Cloud.Stranded())
	s.Cloud.ForgetCalls()
	return s
}

// with fills the %s of a program with further properties of its Cluster.
func with(program string, properties ...string) string {
	return fmt.Sprintf(program, strings.Join(properties, "\n      "))
}

func (s *oldStack) find(name string) *apitype.ResourceV3 {
	s.t.Helper()
	at := slices.IndexFunc(s.state.Resources, func(r apitype.ResourceV3) bool { return r.URN.Name() == name })
	if at < 0 {
		s.t.Fatalf("the state has no %s", name)
	}
	return &s.state.Resources[at]
}

func (s *oldStack) drop(unwanted func(apitype.ResourceV3) bool) {
	s.state.Resources = slices.DeleteFunc(s.state.Resources, unwanted)
	gone := func(urn resource.URN) bool {
		return !slices.ContainsFunc(s.state.Resources, func(r apitype.ResourceV3) bool { return r.URN == urn })
	}
	for i := range s.state.Resources {
		r := &s.state.Resources[i]
		r.Dependencies = slices.DeleteFunc(r.Dependencies, gone)
		for key, urns := range r.PropertyDependencies {
			r.PropertyDependencies[key] = slices.DeleteFunc(urns, gone)
		}
	}
}

func (s *oldStack) replaceText(pairs ...string) {
	text, err := json.Marshal(s.state)
	s.Must(err)
	s.state = apitype.DeploymentV3{}
	s.Must(json.Unmarshal([]byte(strings.NewReplacer(pairs...).Replace(string(text))), &s.state))
}

func (s *oldStack) renameAssociations(keys map[string]string) {
	for policy, key := range keys {
		at := slices.IndexFunc(s.state.Resources, func(r apitype.ResourceV3) bool {
			return strings.HasSuffix(sandbox.Object(r.Inputs).Str("policyArn"), "cluster-access-policy/"+policy)
		})
		if at < 0 {
			s.t.Fatalf("the state has no association of %s", policy)
		}
		urn := s.state.Resources[at].URN
		s.replaceText(string(urn), string(urn.Rename("prod-"+key)))
	}
}

// renameEntries puts node roles' entries under the Cluster. Any other stays in the cloud alone, as if EKS had made it.
func (s *oldStack) renameEntries(keys map[string]string) {
	eksCluster, component := s.find("prod-eksCluster").URN, s.find("prod").URN
	var names []string
	for i := range s.state.Resources {
		r := &s.state.Resources[i]
		for role, key := range keys {
			if r.Parent == eksCluster && strings.HasPrefix(r.URN.Name(), "prod-eksCluster-"+role) {
				r.Parent, names = component, append(names, r.URN.Name(), "prod-"+key)
			}
		}
	}
	if len(names) != 2*len(keys) {
		s.t.Fatalf("found the entries %q, want one for each of %v", names, keys)
	}
	s.drop(func(r apitype.ResourceV3) bool { return r.Parent == eksCluster })
	s.replaceText(append(names, string(sandbox.Cluster+"$"+sandbox.AccessEntry), string(sandbox.AccessEntry))...)
}

// addNodeAccess makes the ConfigMap that pulumi-eks owns whole. It lists the cluster's roles in the mixed mode too.
func (s *oldStack) addNodeAccess() {
	rows, defaultRole := s.rows(), s.Resource(sandbox.Role, "prod-instanceRole-role").State.Str("arn")
	if !slices.ContainsFunc(rows, func(row sandbox.Row) bool { return row.RoleARN == defaultRole }) {
		s.Must(s.Cloud.AddRow(s.cluster, sandbox.Row{
			RoleARN: defaultRole, Username: "system:node:{{EC2PrivateDNSName}}", Groups: []string{"system:bootstrappers", "system:nodes"},
		}))
	}
	annotations := sandbox.Object{"pulumi.com/patchForce": "true"}
	s.Cloud.EditAWSAuth(s.cluster, func(configMap sandbox.Object) {
		configMap.Set("metadata.annotations", annotations)
		configMap.Set("immutable", false)
	})
	live := s.Cloud.AWSAuth(s.cluster)
	inputs := maps.Clone(live)
	inputs["metadata"] = sandbox.Object{"name": "aws-auth", "namespace": "kube-system", "annotations": annotations}
	component, provider := s.find("prod").URN, s.find("prod-eks-k8s")
	token := tokens.Type(sandbox.ConfigMap)
	s.state.Resources = append(s.state.Resources, apitype.ResourceV3{
		URN:  resource.NewURN(component.Stack(), component.Project(), component.QualifiedType(), token, "prod-nodeAccess"),
		Type: token, Custom: true, ID: "kube-system/aws-auth", Parent: component, Inputs: inputs, Outputs: live,
		Provider: string(provider.URN) + "::" + string(provider.ID),
	})
}

// forget removes, from the state and the cloud, what only this plugin would have put on a resource.
func (s *oldStack) forget(r *apitype.ResourceV3) {
	r.ReplacementTrigger, r.IgnoreChanges = nil, nil
	var edit func(sandbox.Object)
	switch kind := sandbox.Kind(r.Type); {
	case kind == "eks:index:Cluster":
		delete(r.Outputs, "facts")
	case kind == "pulumi:providers:eks":
		r.Inputs = map[string]any{"version": "3.9.1"}
		r.Outputs = r.Inputs
	case kind == sandbox.Cluster:
		edit = func(properties sandbox.Object) {
			delete(properties.Obj("tags"), birthTag)
			delete(properties.Obj("tagsAll"), birthTag)
		}
	case (kind == sandbox.SecurityGroupRule || kind == sandbox.Role) && r.Inputs["description"] != nil:
		edit = func(properties sandbox.Object) { properties["description"] = "In the words of another project" }
	}
	if edit != nil {
		edit(r.Inputs)
		edit(r.Outputs)
		s.Must(s.Cloud.Edit(sandbox.Kind(r.Type), string(r.ID), edit))
	}
}

func (s *oldStack) rows() []sandbox.Row {
	s.t.Helper()
	roles, err := s.Cloud.Rows(s.cluster, "mapRoles")
	s.Must(err)
	users, err := s.Cloud.Rows(s.cluster, "mapUsers")
	s.Must(err)
	return append(roles, users...)
}
