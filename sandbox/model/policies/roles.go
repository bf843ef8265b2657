package policies

import (
	"path"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// PolicyExists takes any of AWS's own policies on trust, if its partition and path are right.
func PolicyExists(s *store.Store, arn string) bool {
	name, managed := strings.CutPrefix(arn, s.ManagedPolicyARN(""))
	if managed {
		// These two are under service-role/.
		underServiceRole := []string{
			"AmazonEBSCSIDriverPolicy", "AmazonEFSCSIDriverPolicy", "AWSLambdaBasicExecutionRole",
		}
		return !slices.Contains(underServiceRole, name)
	}
	return s.Get(kinds.Policy, arn) != nil
}

// RoleByARN finds a role by its exact ARN, path included.
func RoleByARN(s *store.Store, arn string) *store.Record {
	if r := s.Get(kinds.Role, path.Base(arn)); r != nil && r.State.Str("arn") == arn {
		return r
	}
	return nil
}

// Trusts tells whether a role exists and lets a service call each of the STS actions.
func Trusts(role *store.Record, service string, actions ...string) bool {
	return role != nil && !slices.ContainsFunc(actions, func(action string) bool {
		return !slices.ContainsFunc(Statements(role.State.Get("assumeRolePolicy")), func(statement props.Object) bool {
			services := OneOrMany(statement, "Principal.Service")
			return allowsAction(statement, action) && slices.Contains(services, service)
		})
	})
}

// TrustsEC2 takes the partition's own spelling, and the usual one, which pulumi-eks 4.3 writes in every partition.
func TrustsEC2(s *store.Store, role *store.Record) bool {
	return Trusts(role, s.EC2Principal, "sts:AssumeRole") || Trusts(role, "ec2.amazonaws.com", "sts:AssumeRole")
}

// HasPolicy tells whether one of AWS's named policies is attached to a role.
func HasPolicy(s *store.Store, role *store.Record, anyOf ...string) bool {
	return slices.ContainsFunc(anyOf, func(name string) bool { return isAttached(s, role, s.ManagedPolicyARN(name)) })
}

func isAttached(s *store.Store, role *store.Record, policyARN string) bool {
	if only := s.Get(kinds.ExclusivePolicies, role.ID); only != nil {
		return slices.Contains(only.State.Strs("policyArns"), policyARN)
	}
	hasRole := func(r *store.Record) bool { return slices.Contains(r.State.Strs("roles"), role.ID) }
	return s.Get(kinds.RolePolicyAttachment, role.ID+"/"+policyARN) != nil ||
		slices.ContainsFunc(s.Where(kinds.PolicyAttachment, "policyArn", policyARN), hasRole) ||
		slices.Contains(role.State.Strs("managedPolicyArns"), policyARN)
}
