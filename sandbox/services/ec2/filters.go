package ec2

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// filterPaths says where each of EC2's filters looks in a described resource.
var filterPaths = map[string]string{
	"vpc-id": "vpcId", "subnet-id": "subnetId", "state": "state",
	"is-default": "default", "default-for-az": "defaultForAz", "map-public-ip-on-launch": "mapPublicIpOnLaunch",
	"availability-zone": "availabilityZone", "availability-zone-id": "availabilityZoneId",
	"route-table-id":        "routeTableId",
	"association.subnet-id": "associations.*.subnetId", "association.main": "associations.*.main",
	"route.gateway-id": "routes.*.gatewayId", "image-id": "imageId", "name": "name", "architecture": "architecture",
	"instance-type": "instanceType", "location": "location", "launch-template-name": "name",
	"tag:aws:autoscaling:groupName": "groupName", "tag:eks:nodegroup-name": "nodeGroupName",
	"service-name": "serviceName", "instance-state-name": "instanceState",
	"tag-key": "tagKeys.*", "iam-instance-profile.arn": "profileArn",
	"tag:aws:ec2launchtemplate:id": "templateId", "tag:aws:ec2launchtemplate:version": "templateVersion",
	"instance.group-id": "vpcSecurityGroupIds.*", "platform": "platform",
}

// selectFrom keeps what matches the query's filters and its plain arguments, which are given with their paths.
func selectFrom(q store.Query, described []props.Object, arguments map[string]string) ([]props.Object, error) {
	keep := func(path string, patterns []string) {
		described = slices.DeleteFunc(described, func(item props.Object) bool {
			return !slices.ContainsFunc(item.Clone().All(path), func(value any) bool {
				matches := func(pattern string) bool { return props.Wildcard(pattern, fmt.Sprint(value)) }
				return slices.ContainsFunc(patterns, matches)
			})
		})
	}
	keepTagged := func(key string, patterns ...string) {
		described = slices.DeleteFunc(described, func(item props.Object) bool {
			value, tagged := item.Clone().Map("tags")[key]
			matches := func(pattern string) bool { return props.Wildcard(pattern, value) }
			return !tagged || !slices.ContainsFunc(patterns, matches)
		})
	}
	for key, value := range q.Args.Map("tags") {
		keepTagged(key, value)
	}
	for _, filter := range q.Args.Objs("filters") {
		path, ok := filterPaths[filter.Str("name")]
		if key, isTag := strings.CutPrefix(filter.Str("name"), "tag:"); !ok && isTag {
			keepTagged(key, filter.Strs("values")...)
			continue
		}
		if !ok {
			return nil, store.Refuse("InvalidParameterValue",
				"The filter '%s' is invalid, or unknown to the sandbox", filter.Str("name"))
		}
		keep(path, filter.Strs("values"))
	}
	for argument, path := range arguments {
		if q.Args.Has(argument) {
			keep(path, []string{fmt.Sprint(q.Args[argument])})
		}
	}
	return described, nil
}

// selectOne fails as a singular data source does, with `none` when nothing matches.
func selectOne(
	q store.Query, described []props.Object, arguments map[string]string, none string,
) (props.Object, error) {
	found, err := selectFrom(q, described, arguments)
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, errors.New(none)
	case len(found) > 1:
		return nil, errors.New("multiple results matched; use additional constraints to reduce matches to a single one")
	}
	return found[0], nil
}

func SelectIDs(q store.Query, described []props.Object, arguments map[string]string) (props.Object, error) {
	found, err := selectFrom(q, described, arguments)
	return props.Object{"ids": props.Object{"found": found}.Clone().All("found.*.id")}, err
}
