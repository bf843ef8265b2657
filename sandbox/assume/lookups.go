package assume

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/iam"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Answer serves a lookup. In a rehearsal, a search of the real account that finds nothing here is taken to succeed.
func Answer(q store.Query, name string) (props.Object, error) {
	if q.Rehearsal == nil {
		return provider.Lookups[name](q)
	}
	Named(q.Store, q.Args)
	result, err := findOrAssume(q, name)
	if amend := asBefore[name]; amend != nil && err == nil && q.Rehearsal.Resumed != nil {
		return amend(q, result), nil
	}
	return result, err
}

func findOrAssume(q store.Query, name string) (props.Object, error) {
	result, err := provider.Lookups[name](q)
	foundNothing := err != nil || name == "getSubnets" && !result.Has("ids")
	if assume := assumedAnswers[name]; foundNothing && assume != nil {
		if assumed, isAssumed := assume(q); isAssumed {
			return assumed, nil
		}
	}
	return result, err
}

var assumedAnswers = map[string]func(store.Query) (props.Object, bool){
	"getVpc": func(q store.Query) (props.Object, bool) {
		return againUnlessByID(q, ec2.GetVpc, func() string { return HomeVPC(q.Store) })
	},
	"getSubnet": func(q store.Query) (props.Object, bool) {
		return againUnlessByID(q, ec2.GetSubnet, func() string {
			id := "subnet-" + props.Digest(17, props.Encode(q.Args))
			assumeSubnet(q.Store, id, searchedVPC(q))
			return id
		})
	},
	"getSecurityGroup": func(q store.Query) (props.Object, bool) {
		return againUnlessByID(q, ec2.GetSecurityGroup, func() string {
			return "sg-" + props.Digest(17, props.Encode(q.Args))
		})
	},
	"getRole":               byName(kinds.Role, iam.GetRole),
	"getInstanceProfile":    byName(kinds.InstanceProfile, iam.GetInstanceProfile),
	"getLaunchTemplate":     byName(kinds.LaunchTemplate, ec2.GetLaunchTemplate),
	"getSubnets":            assumeSearchedSubnets,
	"getAmi":                assumeSearchedImage,
	"getParameter":          assumeParameter,
	"getPolicy":             assumeNamedPolicy,
	"getVpcEndpointService": assumeService,
}

// againUnlessByID asks for another thing by its id. One that was asked for by id has been deleted.
func againUnlessByID(
	q store.Query, lookup func(store.Query) (props.Object, error), id func() string,
) (props.Object, bool) {
	if q.Args.Has("id") {
		return nil, false
	}
	q.Args = props.Object{"id": id()}
	Named(q.Store, q.Args)
	result, err := lookup(q)
	return result, err == nil
}

func byName(kind kinds.Kind, lookup func(store.Query) (props.Object, error)) func(store.Query) (props.Object, bool) {
	return func(q store.Query) (props.Object, bool) {
		if name := q.Args.Str("name"); name != "" {
			assumeByName(q.Store, kind, name)
		}
		result, err := lookup(q)
		return result, err == nil
	}
}

func filterOf(q store.Query, name string) string {
	for _, filter := range q.Args.Objs("filters") {
		if filter["name"] == name {
			return filter.Str("values.0")
		}
	}
	return ""
}

func searchedVPC(q store.Query) string {
	if id := cmp.Or(q.Args.Str("vpcId"), filterOf(q, "vpc-id")); id != "" {
		return id
	}
	return HomeVPC(q.Store)
}

func assumeSearchedSubnets(q store.Query) (props.Object, bool) {
	vpcID := searchedVPC(q)
	if q.Get(kinds.VPC, vpcID) != nil {
		return nil, false // The program made it, so we know all that is in it.
	}
	if q.Rehearsal.Resumed != nil {
		if ids := subnetsAsBefore(q, vpcID); len(ids) > 0 {
			return props.Object{"ids": ids}, true
		}
	}
	return props.Object{"ids": Subnets(q.Store, vpcID, props.Encode(q.Args))}, true
}

func assumeSearchedImage(q store.Query) (props.Object, bool) {
	id := "ami-" + props.Digest(17, props.Encode(q.Args))
	name := strings.NewReplacer("*", "0", "?", "0").Replace(cmp.Or(filterOf(q, "name"), q.Args.Str("nameRegex")))
	assumeImage(q.Store, id, name)
	q.Args = props.Object{"filters": []props.Object{{"name": "image-id", "values": []string{id}}}}.Clone()
	result, err := ec2.GetAmi(q)
	return result, err == nil
}

// eksParameter matches the public parameters that the sandbox has all of.
var eksParameter = regexp.MustCompile(`^/aws/service/(eks|bottlerocket|canonical/ubuntu/eks)|EKS_Optimized`)

// assumeParameter gives an id if the parameter's name suggests one.
func assumeParameter(q store.Query) (props.Object, bool) {
	name := q.Args.Str("name")
	if eksParameter.MatchString(name) {
		return nil, false
	}
	value := "made-up-" + path.Base(name)
	switch lower := strings.ToLower(name); {
	case strings.Contains(lower, "subnet"):
		value = strings.Join(Subnets(q.Store, HomeVPC(q.Store), name), ",")
	case strings.Contains(path.Base(lower), "vpc"):
		value = HomeVPC(q.Store)
	case strings.Contains(lower, "ami") || strings.Contains(lower, "image"):
		value = "ami-" + props.Digest(17, name)
	}
	q.Rehearsal.Assume("", name, "is a parameter with the value "+value)
	return props.Object{"id": name, "type": "String", "value": value, "insecureValue": value, "version": 1}, true
}

var managedPolicyName = regexp.MustCompile(`^(Amazon|AWS|CloudWatch)|Access$`)

func assumeNamedPolicy(q store.Query) (props.Object, bool) {
	name := q.Args.Str("name")
	arn := q.IAMARN("policy/" + name)
	if managedPolicyName.MatchString(name) {
		arn = q.ManagedPolicyARN(name)
	}
	return props.Object{"id": arn, "arn": arn, "policy": policies.AllowAll}, name != ""
}

func assumeService(q store.Query) (props.Object, bool) {
	name := cmp.Or(filterOf(q, "service-name"), q.Args.Str("serviceName"))
	q.Rehearsal.Assume("", name, "takes VPC endpoints in every zone")
	zones := []string{q.Region + "a", q.Region + "b", q.Region + "c"}
	return props.Object{"serviceName": name, "availabilityZones": zones}, true
}
