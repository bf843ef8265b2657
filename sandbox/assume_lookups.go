package sandbox

import (
	"cmp"
	"path"
	"regexp"
	"strings"
)

// answer serves a lookup. In a rehearsal, a search of the real account that finds nothing here is taken to succeed.
func (q query) answer(name string) (Object, error) {
	if q.rehearsal == nil {
		return lookups[name](q)
	}
	q.assumeNamed(q.args)
	result, err := lookups[name](q)
	foundNothing := err != nil || name == "getSubnets" && !result.Has("ids")
	if assume := assumedAnswers[name]; foundNothing && assume != nil {
		if assumed, isAssumed := assume(q); isAssumed {
			return assumed, nil
		}
	}
	return result, err
}

var assumedAnswers = map[string]func(query) (Object, bool){
	"getVpc": func(q query) (Object, bool) { return q.againUnlessByID(getVpc, q.homeVPC) },
	"getSubnet": func(q query) (Object, bool) {
		return q.againUnlessByID(getSubnet, func() string {
			id := "subnet-" + digest(17, encode(q.args))
			q.assumeSubnet(id, q.searchedVPC())
			return id
		})
	},
	"getSecurityGroup": func(q query) (Object, bool) {
		return q.againUnlessByID(getSecurityGroup, func() string { return "sg-" + digest(17, encode(q.args)) })
	},
	"getRole":               byName(Role, getRole),
	"getInstanceProfile":    byName(InstanceProfile, getInstanceProfile),
	"getLaunchTemplate":     byName(LaunchTemplate, getLaunchTemplate),
	"getSubnets":            assumeSearchedSubnets,
	"getAmi":                assumeSearchedImage,
	"getParameter":          assumeParameter,
	"getPolicy":             assumeNamedPolicy,
	"getVpcEndpointService": assumeService,
}

// againUnlessByID asks for another thing by its id. One that was asked for by id has been deleted.
func (q query) againUnlessByID(lookup func(query) (Object, error), id func() string) (Object, bool) {
	if q.args.Has("id") {
		return nil, false
	}
	q.args = Object{"id": id()}
	q.assumeNamed(q.args)
	result, err := lookup(q)
	return result, err == nil
}

func byName(kind Kind, lookup func(query) (Object, error)) func(query) (Object, bool) {
	return func(q query) (Object, bool) {
		if name := q.args.Str("name"); name != "" {
			q.assumeByName(kind, name)
		}
		result, err := lookup(q)
		return result, err == nil
	}
}

func (q query) filter(name string) string {
	for _, filter := range q.args.Objs("filters") {
		if filter["name"] == name {
			return filter.Str("values.0")
		}
	}
	return ""
}

func (q query) searchedVPC() string {
	if id := cmp.Or(q.args.Str("vpcId"), q.filter("vpc-id")); id != "" {
		return id
	}
	return q.homeVPC()
}

func assumeSearchedSubnets(q query) (Object, bool) {
	vpcID := q.searchedVPC()
	if q.get(VPC, vpcID) != nil {
		return nil, false // The program made it, so we know all that is in it.
	}
	return Object{"ids": q.assumeSubnets(vpcID, encode(q.args))}, true
}

func assumeSearchedImage(q query) (Object, bool) {
	id := "ami-" + digest(17, encode(q.args))
	name := strings.NewReplacer("*", "0", "?", "0").Replace(cmp.Or(q.filter("name"), q.args.Str("nameRegex")))
	q.assumeImage(id, name)
	q.args = Object{"filters": []Object{{"name": "image-id", "values": []string{id}}}}.clone()
	result, err := getAmi(q)
	return result, err == nil
}

// eksParameter matches the public parameters that the sandbox has all of.
var eksParameter = regexp.MustCompile(`^/aws/service/(eks|bottlerocket|canonical/ubuntu/eks)|EKS_Optimized`)

// assumeParameter gives an id if the parameter's name suggests one.
func assumeParameter(q query) (Object, bool) {
	name := q.args.Str("name")
	if eksParameter.MatchString(name) {
		return nil, false
	}
	value := "made-up-" + path.Base(name)
	switch lower := strings.ToLower(name); {
	case strings.Contains(lower, "subnet"):
		value = strings.Join(q.assumeSubnets(q.homeVPC(), name), ",")
	case strings.Contains(path.Base(lower), "vpc"):
		value = q.homeVPC()
	case strings.Contains(lower, "ami") || strings.Contains(lower, "image"):
		value = "ami-" + digest(17, name)
	}
	q.rehearsal.assume("", name, "is a parameter with the value "+value)
	return Object{"id": name, "type": "String", "value": value, "insecureValue": value, "version": 1}, true
}

var managedPolicyName = regexp.MustCompile(`^(Amazon|AWS|CloudWatch)|Access$`)

func assumeNamedPolicy(q query) (Object, bool) {
	name := q.args.Str("name")
	arn := q.IAMARN("policy/" + name)
	if managedPolicyName.MatchString(name) {
		arn = q.ManagedPolicyARN(name)
	}
	return Object{"id": arn, "arn": arn, "policy": allowAll}, name != ""
}

func assumeService(q query) (Object, bool) {
	name := cmp.Or(q.filter("service-name"), q.args.Str("serviceName"))
	q.rehearsal.assume("", name, "takes VPC endpoints in every zone")
	zones := []string{q.Region + "a", q.Region + "b", q.Region + "c"}
	return Object{"serviceName": name, "availabilityZones": zones}, true
}
