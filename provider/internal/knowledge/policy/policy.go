// Package policy writes IAM policy documents.
package policy

import (
	"maps"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

// Site is the cluster that a policy is written for.
type Site struct{ Partition, Region, Account, Cluster string }

// ARN names a resource of the cluster's account and region.
func (s Site) ARN(service, resource string) string {
	return strings.Join([]string{"arn", s.Partition, service, s.Region, s.Account, resource}, ":")
}

// Shared names resources of any account in the region, such as the subnets of a shared VPC.
func (s Site) Shared(service string, resources ...string) (arns []string) {
	s.Account = "*"
	for _, resource := range resources {
		arns = append(arns, s.ARN(service, resource))
	}
	return arns
}

// Global names a resource whose ARN has no region and no account.
func (s Site) Global(service, resource string) string {
	return Site{Partition: s.Partition}.ARN(service, resource)
}

// ClusterARN names the cluster itself.
func (s Site) ClusterARN() string { return s.ARN("eks", "cluster/"+s.Cluster) }

// OwnerTag is the key of the tag whose value is "owned" on what belongs to the cluster.
func (s Site) OwnerTag() string { return "kubernetes.io/cluster/" + s.Cluster }

// Statement is one statement of a policy. Its methods return copies.
type Statement struct {
	Effect    string
	Principal any `json:",omitempty"`
	Action    []string
	Resource  []string                       `json:",omitempty"`
	Condition map[string]map[string][]string `json:",omitempty"`
}

// Allow takes a service's actions, with white space between them, and allows them on any resource.
func Allow(service, actions string) Statement {
	statement := Statement{Effect: "Allow", Resource: []string{"*"}}
	for action := range strings.FieldsSeq(actions) {
		statement.Action = append(statement.Action, service+":"+action)
	}
	return statement
}

// Deny is the opposite of Allow.
func Deny(service, actions string) Statement {
	statement := Allow(service, actions)
	statement.Effect = "Deny"
	return statement
}

// Trust lets a principal of a kind, such as "Service", assume a role with some actions of STS.
func Trust(kind, principal, actions string) Statement {
	return Allow("sts", actions).By(kind, principal).On()
}

// On limits the statement to some resources.
func (s Statement) On(resources ...string) Statement {
	s.Resource = resources
	return s
}

// By names the principal, in a policy that belongs to a resource.
func (s Statement) By(kind, principal string) Statement {
	s.Principal = map[string]string{kind: principal}
	return s
}

// If adds a condition, which one of the values must meet.
func (s Statement) If(operator, key string, values ...string) Statement {
	keys := map[string][]string{key: values}
	maps.Copy(keys, s.Condition[operator])
	conditions := map[string]map[string][]string{}
	maps.Copy(conditions, s.Condition)
	conditions[operator] = keys
	s.Condition = conditions
	return s
}

// Document writes statements as JSON.
func Document(statements ...Statement) string {
	return output.JSON(struct {
		Version   string
		Statement []Statement
	}{"2012-10-17", statements})
}
