// Package resume fills the account with the resources in a stack's state, under their real IDs, and with what EKS had
// made for them. In a rehearsal, what those stand on comes from a file that doctor saved, or is assumed.
package resume

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Recorded is a resource in a state. Its properties are plain, and lack what is encrypted.
type Recorded struct {
	URN, Parent, ID string
	Kind            kinds.Kind
	Inputs, Outputs props.Object
	// Provider is the configuration of its provider.
	Provider props.Object
	// Trigger is the text of its replacement trigger.
	Trigger string
	// External means that the program only reads it, and Incomplete that some of its inputs are encrypted.
	External, Incomplete bool
}

// stack is the resources of one or more states, on their way into an account.
type stack struct {
	*store.Store
	all, clusters []Recorded
	// components has the outputs of each of the eks package's resources, by URN.
	components map[string]props.Object
	// saved is empty if there is no such file.
	saved account.Saved
}

// Fill takes the resources in the order of their states. The account must have seen no deployment.
func Fill(s *store.Store, resources []Recorded, saved account.Saved) {
	f := &stack{Store: s, all: resources, components: map[string]props.Object{}, saved: saved}
	if s.Rehearsal != nil {
		s.Rehearsal.Resumed = store.NewResumed()
	}
	for _, r := range resources {
		if r.Kind.Pkg() == "eks" {
			f.components[r.URN] = r.Outputs
		} else if !r.Kind.InKubernetes() {
			f.put(r, r.ID)
		}
	}
	f.clusters = f.ofKind(kinds.Cluster)
	f.dropEchoes()
	f.moveClock()
	network.Rewire(s)
	if s.Rehearsal != nil {
		f.takeSavedNetwork()
		f.takeSavedRoles()
		f.assumeNetwork()
		f.assumeClusters()
	}
	f.startClusters()
	if s.Rehearsal != nil {
		f.assumeProfiles()
		f.assumeTemplates()
		f.findImages()
		f.assumeTheRest()
		f.identifyRoles()
		network.Rewire(s)
	}
	f.startWorkloads()
	f.putInKubernetes()
	f.grantAccess()
}

// put returns nil for what the sandbox does not model, and for what the program only reads.
func (f *stack) put(r Recorded, key string) *store.Record {
	state := provider.WithAllTags(r.Outputs).Clone()
	fillFrom(state, r.Inputs)
	maps.DeleteFunc(state, func(key string, _ any) bool { return key == "region" || strings.HasPrefix(key, "__") })
	record := &store.Record{Key: key, Resource: store.Resource{
		Kind: r.Kind, ID: r.ID, URN: r.URN, State: state, Provider: f.NewProvider("", r.Provider),
	}}
	identity := store.Identity{Kind: r.Kind, ID: r.ID}
	if f.Rehearsal != nil {
		f.Rehearsal.Resumed.Outputs[identity] = r.Outputs
	}
	switch isModelled := provider.Behaviours[r.Kind] != nil && key != ""; {
	case r.External:
		return nil
	case !isModelled && f.Rehearsal != nil:
		record.Key, f.Rehearsal.Unmodelled[r.URN] = r.URN, record
		return nil
	case !isModelled:
		return nil
	case f.Rehearsal != nil:
		f.Rehearsal.Made[identity] = true
	}
	if !r.Kind.InKubernetes() {
		state["id"] = r.ID
		f.recoverFromID(record)
	}
	f.Put(record)
	return record
}

// fillFrom adds the properties that a provider does not repeat among its outputs.
func fillFrom(state, inputs props.Object) {
	for key, value := range inputs.Clone() {
		if state[key] == nil {
			state[key] = value
		}
	}
}

// spelledInID has the attributes that a kind's ID is made of, between colons. An ID is never encrypted.
var spelledInID = map[kinds.Kind][]string{
	kinds.Cluster: {"name"}, kinds.Role: {"name"}, kinds.InstanceProfile: {"name"}, kinds.AutoScalingGroup: {"name"},
	kinds.NodeGroup: {"clusterName", "nodeGroupName"}, kinds.FargateProfile: {"clusterName", "fargateProfileName"},
	kinds.Addon: {"clusterName", "addonName"}, kinds.AccessEntry: {"clusterName", "principalArn"},
}

func (f *stack) recoverFromID(r *store.Record) {
	fields := spelledInID[r.Kind]
	for i, part := range strings.SplitN(r.ID, ":", len(fields)) {
		r.State.Fill(props.Object{fields[i]: part})
	}
	if r.Kind == kinds.Role {
		r.State.Fill(props.Object{
			"arn":      f.IAMARN("role" + cmp.Or(r.State.Str("path"), "/") + r.ID),
			"uniqueId": "AROA" + props.Digest(17, r.ID),
		})
	}
	if strings.HasPrefix(string(r.Kind), "aws:eks/") {
		r.Cluster = r.State.Str("clusterName")
	}
}

// echoes are the lists in which a refresh repeats what other resources attach.
var echoes = []struct {
	owner, attached kinds.Kind
	by              string
	lists           []string
}{
	{kinds.Role, kinds.RolePolicyAttachment, "role", []string{"managedPolicyArns"}},
	{kinds.Role, kinds.RolePolicy, "role", []string{"inlinePolicies"}},
	{kinds.RouteTable, kinds.Route, "routeTableId", []string{"routes"}},
	{kinds.SecurityGroup, kinds.SecurityGroupRule, "securityGroupId", []string{"ingress", "egress"}},
	{kinds.SecurityGroup, kinds.IngressRule, "securityGroupId", []string{"ingress"}},
	{kinds.SecurityGroup, kinds.EgressRule, "securityGroupId", []string{"egress"}},
	{kinds.NetworkACL, kinds.NetworkACLRule, "networkAclId", []string{"ingress", "egress"}},
}

// dropEchoes makes sure that what is attached goes with its own resource.
func (f *stack) dropEchoes() {
	inputs := map[string]props.Object{}
	for _, r := range f.all {
		inputs[r.URN] = r.Inputs
	}
	for _, echo := range echoes {
		for _, attached := range f.Live[echo.attached] {
			owner := f.Get(echo.owner, attached.State.Str(echo.by))
			for _, list := range echo.lists {
				if owner == nil || inputs[owner.URN].Has(list) {
					continue
				}
				// A policy that was attached by hand shows only here.
				others := slices.DeleteFunc(owner.State.Strs("managedPolicyArns"), func(arn string) bool {
					return arn == attached.State["policyArn"]
				})
				if delete(owner.State, list); list == "managedPolicyArns" {
					owner.State.Set(list, others)
				}
			}
		}
	}
}

// moveClock makes all that happens from now on later than the roles were made, as an access entry must be. It goes on
// for a month, since the clock also numbers new IDs, and an earlier sandbox may have written the state.
func (f *stack) moveClock() {
	const month = 30 * 24 * 60
	now, _ := time.Parse(time.RFC3339, f.Now()) // The store wrote it.
	ahead := 0
	for _, role := range f.Live[kinds.Role] {
		if created, err := time.Parse(time.RFC3339, role.State.Str("createDate")); err == nil {
			ahead = max(ahead, int(created.Sub(now).Minutes()))
		}
	}
	f.Serial += ahead + month
}

// assumeTheRest takes on trust the roles, policies, security groups and templates that the resources name.
func (f *stack) assumeTheRest() {
	for _, r := range f.all {
		switch {
		case provider.Behaviours[r.Kind] == nil:
		case r.External:
			assume.Named(f.Store, props.Object{"arn": r.Outputs["arn"]}.Clone())
		default:
			assume.Named(f.Store, r.Inputs)
		}
	}
}

// identifyRoles gives the roles of other stacks the unique IDs that the plugin has noted. With another, each would seem
// to have been made again.
func (f *stack) identifyRoles() {
	identify := func(name, uniqueID string) {
		role := f.Get(kinds.Role, path.Base(name))
		if role != nil && role.URN == "" && strings.HasPrefix(uniqueID, "AROA") {
			role.State["uniqueId"] = uniqueID
		}
	}
	f.below(func(fields props.Object) {
		identify(fields.Str("name"), fields.Str("id"))
		identify(fields.Str("key"), fields.Str("roleId"))
	})
	for _, r := range f.all {
		identify(r.Outputs.Str("arn"), r.Outputs.Str("uniqueId"))
		identify(cmp.Or(r.Inputs.Str("principalArn"), r.Inputs.Str("role")), r.Trigger)
	}
}

// ofKind lists the resources of a kind that the stacks manage.
func (f *stack) ofKind(kind kinds.Kind) []Recorded {
	return slices.DeleteFunc(slices.Clone(f.all), func(r Recorded) bool { return r.Kind != kind || r.External })
}

// below visits every object in the outputs of the eks package's resources.
func (f *stack) below(visit func(props.Object)) {
	var walk func(any)
	walk = func(value any) {
		items, _ := value.([]any)
		if fields := props.AsObject(value); fields != nil {
			visit(fields)
			for _, key := range props.SortedKeys(fields) {
				walk(fields[key])
			}
		}
		for _, item := range items {
			walk(item)
		}
	}
	for _, urn := range props.SortedKeys(f.components) {
		walk(map[string]any(f.components[urn]))
	}
}
