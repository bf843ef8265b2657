// Package elb describes the load balancers that a cluster has left. Its two APIs differ only in a request's Version.
package elb

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func isClassic(q store.Query) bool { return q.Args["Version"] == "2012-06-01" }

func arnOf(q store.Query, balancer store.Remnant) string {
	return q.ARN("elasticloadbalancing", q.Region, "loadbalancer/net/"+balancer.ID+"/"+props.Digest(16, balancer.ID))
}

func DescribeLoadBalancers(q store.Query) (props.Object, error) {
	if isClassic(q) {
		described := props.Each(q.RemnantsOf(store.ClassicBalancer), func(r store.Remnant) props.Object {
			return props.Object{"LoadBalancerName": r.ID, "VPCId": r.VPC, "Subnets": []string{r.Subnet}}
		})
		return props.Object{"LoadBalancerDescriptions": described}, nil
	}
	described := props.Each(q.RemnantsOf(store.LoadBalancer), func(r store.Remnant) props.Object {
		return props.Object{"LoadBalancerName": r.ID, "LoadBalancerArn": arnOf(q, r), "VpcId": r.VPC, "Type": "network"}
	})
	return props.Object{"LoadBalancers": described}, nil
}

func DescribeTags(q store.Query) (props.Object, error) {
	kind, field, nameOf := store.LoadBalancer, "ResourceArn", func(r store.Remnant) string { return arnOf(q, r) }
	if isClassic(q) {
		kind, field, nameOf = store.ClassicBalancer, "LoadBalancerName", func(r store.Remnant) string { return r.ID }
	}
	all, asked := q.RemnantsOf(kind), q.Args.Numbered(field+"s.member")
	if len(asked) < 1 || len(asked) > 20 {
		return nil, store.Refuse("ValidationError", "The request must name 1 to 20 load balancers")
	}
	var described []props.Object
	for _, name := range asked {
		at := slices.IndexFunc(all, func(r store.Remnant) bool { return nameOf(r) == name })
		if at < 0 {
			return nil, store.Refuse("LoadBalancerNotFound", "There is no load balancer %s", name)
		}
		described = append(described, props.Object{field: name, "Tags": props.Pairs(all[at].Tags, "Key", "Value")})
	}
	return props.Object{"TagDescriptions": described}, nil
}
