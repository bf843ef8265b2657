package ec2

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// wirePaths says where each filter looks in what the API answers with.
var wirePaths = map[string]string{
	"vpc-id": "vpcId", "subnet-id": "subnetId", "group-id": "groupId", "state": "state", "status": "status",
	"instance-id": "instanceId", "instance-type": "instanceType", "instance-state-name": "instanceState.name",
	"image-id": "imageId", "instance.group-id": "groupSet.*.groupId", "location": "location",
	"iam-instance-profile.arn": "iamInstanceProfile.arn", "tag-key": "tagSet.*.key",
	"instance-status.status": "instanceStatus.status", "system-status.status": "systemStatus.status",
}

// Matching keeps the items that pass all of some filters. An item has its tags in tagSet.
func Matching(items, filters []props.Object) ([]props.Object, error) {
	for _, filter := range filters {
		path, isKnown := wirePaths[filter.Str("name")]
		key, isTag := strings.CutPrefix(filter.Str("name"), "tag:")
		if !isKnown && !isTag {
			return nil, store.Refuse("InvalidParameterValue",
				"The filter '%s' is invalid, or unknown to the sandbox", filter.Str("name"))
		}
		patterns := filter.Strs("values")
		passes := func(value any) bool {
			return slices.ContainsFunc(patterns, func(pattern string) bool {
				return props.Wildcard(pattern, fmt.Sprint(value))
			})
		}
		items = slices.DeleteFunc(items, func(item props.Object) bool {
			if item = item.Clone(); !isTag {
				return !slices.ContainsFunc(item.All(path), passes)
			}
			return !slices.ContainsFunc(item.Objs("tagSet"), func(tag props.Object) bool {
				return tag["key"] == key && passes(tag["value"])
			})
		})
	}
	return items, nil
}

func filtersOf(q store.Query) []props.Object { return q.Args.Filters("Filter", "Value") }

// answer lists, under a name, what passes the request's filters. It has one page, however long.
func answer(q store.Query, list string, items []props.Object) (props.Object, error) {
	found, err := Matching(items, filtersOf(q))
	return props.Object{list: found}, err
}

// byID keeps the items that a parameter such as VpcId lists, if it is given, and fails if one is missing.
func byID(q store.Query, items []props.Object, parameter, field, code string) ([]props.Object, error) {
	ids := q.Args.Numbered(parameter)
	for _, id := range ids {
		if !slices.ContainsFunc(items, func(item props.Object) bool { return item[field] == id }) {
			return nil, store.Refuse(code, "The ID '%s' does not exist", id)
		}
	}
	return slices.DeleteFunc(items, func(item props.Object) bool {
		return len(ids) > 0 && !slices.Contains(ids, item.Str(field))
	}), nil
}

// answerByID is answer, for a call that also takes ids.
func answerByID(q store.Query, list string, items []props.Object, parameter, field, code string) (props.Object, error) {
	items, err := byID(q, items, parameter, field, code)
	if err != nil {
		return nil, err
	}
	return answer(q, list, items)
}

func tagSet(tags map[string]string) []props.Object { return props.Pairs(tags, "key", "value") }

// Timestamp is a time as the query protocol writes it.
func Timestamp(at time.Time) string { return at.UTC().Format("2006-01-02T15:04:05.000Z") }

// DescribeNetworkInterfaces has only those that a cluster has left.
func DescribeNetworkInterfaces(q store.Query) (props.Object, error) {
	described := props.Each(q.RemnantsOf(store.NetworkInterface), func(r store.Remnant) props.Object {
		return props.Object{
			"networkInterfaceId": r.ID, "vpcId": r.VPC, "subnetId": r.Subnet, "availabilityZone": r.Zone,
			"status": "available", "tagSet": tagSet(r.Tags),
		}
	})
	return answer(q, "networkInterfaceSet", described)
}

// DescribeVolumes has only those that a cluster has left.
func DescribeVolumes(q store.Query) (props.Object, error) {
	described := props.Each(q.RemnantsOf(store.Volume), func(r store.Remnant) props.Object {
		return props.Object{
			"volumeId": r.ID, "availabilityZone": r.Zone, "size": 20, "status": "available", "tagSet": tagSet(r.Tags),
		}
	})
	return answer(q, "volumeSet", described)
}
