package podidentity

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// balancerSwitches has the partitions that offer the service behind each switch of the chart. The controller fails an
// Ingress when it cannot reach a service that is on, and skips without a word the annotations of one that is off.
var balancerSwitches = map[string][]string{
	"enableShield": {"aws"},
	"enableWaf":    {"aws", "aws-cn", "aws-us-gov"},
	"enableWafv2":  {"aws", "aws-cn", "aws-us-gov", "aws-eusc", "aws-iso", "aws-iso-b"},
}

// planLoadBalancerController serves versions 2.4 and later.
// https://kubernetes-sigs.github.io/aws-load-balancer-controller/latest/deploy/installation/
func planLoadBalancerController(args Args, cluster clusterinfo.Info) preset {
	values := Values{"clusterName": cluster.Name.V, "region": cluster.Region().V, "vpcId": cluster.VpcID.V}
	for name, partitions := range balancerSwitches {
		if !slices.Contains(partitions, arn.Parse(cluster.ARN.V).Partition) {
			values[name] = false
		}
	}
	return preset{
		namespace:      "kube-system",
		serviceAccount: "aws-load-balancer-controller",
		services:       []string{"ec2", "elasticloadbalancing"},
		policy: cluster.Policy(func(site policy.Site) []policy.Statement {
			// A load balancer may sign users in with a pool of another region.
			userPools := policy.Allow("cognito-idp", "DescribeUserPoolClient")
			if args.narrow {
				userPools = inRegion(site, userPools)
			}
			return slices.Concat(balancerReads(), []policy.Statement{userPools}, balancerWrites(site, cluster.VpcID.V))
		}, cluster.VpcID),
		values: input.Part(input.Join(cluster.Name, cluster.ARN, cluster.VpcID), values),
	}
}

const elb = "elasticloadbalancing"

func balancerReads() []policy.Statement {
	return []policy.Statement{
		policy.Allow("ec2", `DescribeAccountAttributes DescribeAddresses DescribeAvailabilityZones DescribeCoipPools
			DescribeInstances DescribeInternetGateways DescribeIpamPools DescribeNetworkInterfaces DescribeRouteTables
			DescribeSecurityGroups DescribeSubnets DescribeTags DescribeVpcPeeringConnections DescribeVpcs
			GetCoipPoolUsage GetSecurityGroupsForVpc ValidateSecurityGroupQuotasForInterface`),
		policy.Allow(elb, "Describe*"),
		policy.Allow("acm", "DescribeCertificate ListCertificates"),
		policy.Allow("iam", "GetServerCertificate ListServerCertificates"),
	}
}

func inRegion(site policy.Site, s policy.Statement) policy.Statement {
	return s.If("StringEquals", "aws:RequestedRegion", site.Region)
}

// balancerWrites goes by the tag that the controller puts on what it makes, whose value is the cluster's name.
func balancerWrites(site policy.Site, vpcID string) []policy.Statement {
	const tag, firewall = "elbv2.k8s.aws/cluster", "AssociateWebACL DisassociateWebACL GetWebACL GetWebACLForResource"
	making := func(s policy.Statement) policy.Statement {
		return s.If("StringEquals", "aws:RequestTag/"+tag, site.Cluster)
	}
	made := func(s policy.Statement) policy.Statement {
		return s.If("StringEquals", "aws:ResourceTag/"+tag, site.Cluster)
	}
	retagging := func(s policy.Statement) policy.Statement { return made(s).If("Null", "aws:RequestTag/"+tag, "true") }
	groups := site.Shared("ec2", "security-group/*")
	return []policy.Statement{
		policy.Allow("iam", "CreateServiceLinkedRole").If("StringEquals", "iam:AWSServiceName", elb+".amazonaws.com"),

		policy.Allow("ec2", "CreateSecurityGroup"),
		making(policy.Allow("ec2", "CreateTags").On(groups...)).
			If("StringEquals", "ec2:CreateAction", "CreateSecurityGroup"),
		retagging(policy.Allow("ec2", "CreateTags DeleteTags").On(groups...)),
		made(policy.Allow("ec2", "DeleteSecurityGroup")),
		// The nodes' groups are not the controller's own, but must let its load balancers in.
		policy.Allow("ec2", "AuthorizeSecurityGroupIngress RevokeSecurityGroupIngress").
			If("ArnLike", "ec2:Vpc", site.Shared("ec2", "vpc/"+vpcID)...),

		making(policy.Allow(elb, "CreateLoadBalancer CreateTargetGroup")),
		making(policy.Allow(elb, "AddTags")).
			If("StringEquals", elb+":CreateAction", "CreateLoadBalancer", "CreateTargetGroup"),
		retagging(policy.Allow(elb, "AddTags RemoveTags")),
		made(policy.Allow(elb, `DeleteLoadBalancer DeleteTargetGroup ModifyCapacityReservation ModifyIpPools
			ModifyListenerAttributes ModifyLoadBalancerAttributes ModifyTargetGroup ModifyTargetGroupAttributes
			SetIpAddressType SetSecurityGroups SetSubnets`)),
		// Listeners and their rules may have no tag, and a TargetGroupBinding may name a group that is not its own.
		policy.Allow(elb, "AddTags RemoveTags").On(site.ARN(elb, "listener/*"), site.ARN(elb, "listener-rule/*")),
		policy.Allow(elb, "DeregisterTargets RegisterTargets").On(site.ARN(elb, "targetgroup/*")),
		inRegion(site, policy.Allow(elb, `AddListenerCertificates CreateListener CreateRule DeleteListener DeleteRule
			ModifyListener ModifyRule RemoveListenerCertificates SetRulePriorities SetWebAcl`)),

		inRegion(site, policy.Allow("wafv2", firewall+" ListWebACLs")),
		inRegion(site, policy.Allow("waf-regional", firewall)),
		policy.Allow("shield", "CreateProtection DeleteProtection DescribeProtection GetSubscriptionState"),
	}
}
