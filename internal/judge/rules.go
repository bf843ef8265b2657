package judge

import "slices"

// Subject is the part of a program or an account that a rule is about.
type Subject string

// The subjects, as the manual's page of rules heads them.
const (
	Network        Subject = "The network"
	SecurityGroups Subject = "Security groups"
	Capacity       Subject = "Capacity"
	ClusterRole    Subject = "The cluster's role"
	Role           Subject = "The nodes' role"
	Access         Subject = "Access to the cluster"
	Machine        Subject = "Images and instance types"
	Disks          Subject = "Disks"
	UserData       Subject = "User data"
	Pods           Subject = "Pods"
	Running        Subject = "What runs now"
)

// Rule is one thing that must hold for nodes to join. Users write its ID in their programs, so that never changes.
type Rule struct {
	ID      string
	Subject Subject
	// Demands says what must hold, and Source is AWS's or Kubernetes's page on that.
	Demands, Source string
	apply           func(*trial)
}

const (
	eksGuide     = "https://docs.aws.amazon.com/eks/latest/userguide/"
	scalingGuide = "https://docs.aws.amazon.com/autoscaling/ec2/userguide/"
	vpcGuide     = "https://docs.aws.amazon.com/vpc/latest/userguide/"
	ec2Guide     = "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/"
)

// Rules are all there are.
var Rules = slices.Concat(
	subnetRules, routeRules, aclRules, securityGroupRules, capacityRules, roleRules, accessRules,
	machineRules, diskRules, userDataRules, podRules, liveRules,
)

// Find returns the rule with an ID.
func Find(id string) (Rule, bool) {
	if at := slices.IndexFunc(Rules, func(rule Rule) bool { return rule.ID == id }); at >= 0 {
		return Rules[at], true
	}
	return Rule{}, false
}

// IDs lists those of all rules.
func IDs() (ids []string) {
	for _, rule := range Rules {
		ids = append(ids, rule.ID)
	}
	return ids
}
