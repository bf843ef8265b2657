package iam

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// encoded is a policy as IAM's API gives it.
func encoded(document string) string {
	return strings.ReplaceAll(url.QueryEscape(document), "+", "%20")
}

func requestedRole(q store.Query) (*store.Record, error) {
	if role := q.Get(kinds.Role, q.Args.Str("RoleName")); role != nil {
		return role, nil
	}
	return nil, noSuchEntity("role", q.Args.Str("RoleName"))
}

func describeRole(role *store.Record) props.Object {
	state := role.State
	described := props.Object{
		"RoleName": role.ID, "Arn": state["arn"], "Path": state["path"], "RoleId": state["uniqueId"],
		"CreateDate":               state["createDate"],
		"AssumeRolePolicyDocument": encoded(policies.Text(state["assumeRolePolicy"])),
	}
	if boundary := state.Str("permissionsBoundary"); boundary != "" {
		described["PermissionsBoundary"] = props.Object{
			"PermissionsBoundaryType": "Policy", "PermissionsBoundaryArn": boundary,
		}
	}
	return described
}

// DescribeRole answers GetRole.
func DescribeRole(q store.Query) (props.Object, error) {
	role, err := requestedRole(q)
	if err != nil {
		return nil, err
	}
	return props.Object{"Role": describeRole(role)}, nil
}

// policiesOf lists those of the request's role that are inline, or those that are not.
func policiesOf(q store.Query, inline bool) ([]account.Policy, error) {
	role, err := requestedRole(q)
	if err != nil {
		return nil, err
	}
	isOther := func(policy account.Policy) bool { return inline != (policy.ARN == "") }
	return slices.DeleteFunc(observe.Now(q.Store).PoliciesOf(role), isOther), nil
}

func ListAttachedRolePolicies(q store.Query) (props.Object, error) {
	attached, err := policiesOf(q, false)
	described := props.Each(attached, func(policy account.Policy) props.Object {
		return props.Object{"PolicyName": policy.Name, "PolicyArn": policy.ARN}
	})
	return props.Object{"AttachedPolicies": described, "IsTruncated": false}, err
}

func ListRolePolicies(q store.Query) (props.Object, error) {
	inline, err := policiesOf(q, true)
	var names []string
	for _, policy := range inline {
		names = append(names, policy.Name)
	}
	return props.Object{"PolicyNames": names, "IsTruncated": false}, err
}

func GetRolePolicy(q store.Query) (props.Object, error) {
	inline, err := policiesOf(q, true)
	if err != nil {
		return nil, err
	}
	for _, policy := range inline {
		if policy.Name == q.Args["PolicyName"] {
			return props.Object{
				"RoleName": q.Args["RoleName"], "PolicyName": policy.Name, "PolicyDocument": encoded(policy.Document.V),
			}, nil
		}
	}
	return nil, noSuchEntity("role policy", q.Args.Str("PolicyName"))
}

// theVersion stands for whichever is a policy's default one.
const theVersion = "v1"

// DescribePolicy answers GetPolicy.
func DescribePolicy(q store.Query) (props.Object, error) {
	arn := q.Args.Str("PolicyArn")
	described := props.Object{"Arn": arn, "PolicyName": path.Base(arn), "DefaultVersionId": theVersion}
	return props.Object{"Policy": described}, needPolicies(q.Store, arn)
}

// GetPolicyVersion fails for one of AWS's own policies, with a code that no caller can take for its absence.
func GetPolicyVersion(q store.Query) (props.Object, error) {
	arn := q.Args.Str("PolicyArn")
	switch document := observe.ManagedPolicy(q.Store, arn).Document; {
	case !policies.PolicyExists(q.Store, arn) || q.Args["VersionId"] != theVersion:
		return nil, noSuchEntity("version of the policy", arn)
	case !document.Known:
		return nil, store.Refuse("NotInTheSandbox", "The sandbox has no copy of %s", arn)
	default:
		return props.Object{"PolicyVersion": props.Object{
			"VersionId": theVersion, "IsDefaultVersion": true, "Document": encoded(document.V),
		}}, nil
	}
}

// DescribeInstanceProfile answers GetInstanceProfile, also of the one that EKS makes for a managed group.
func DescribeInstanceProfile(q store.Query) (props.Object, error) {
	name := q.Args.Str("InstanceProfileName")
	describe := func(arn string, role *store.Record) (props.Object, error) {
		described := props.Object{"InstanceProfileName": name, "Arn": arn, "Roles": []props.Object{}}
		if role != nil {
			described["Roles"] = []props.Object{describeRole(role)}
		}
		return props.Object{"InstanceProfile": described}, nil
	}
	if profile := q.Get(kinds.InstanceProfile, name); profile != nil {
		return describe(profile.State.Str("arn"), q.Get(kinds.Role, profile.State.Str("role")))
	}
	for _, f := range nodes.Fleets(q.Store) {
		if f.Kind == nodes.Managed && f.OwnName() == name {
			return describe(q.IAMARN("instance-profile/"+name), policies.RoleByARN(q.Store, f.RoleARN))
		}
	}
	return nil, noSuchEntity("instance profile", name)
}

// DescribeOpenIDConnectProvider answers GetOpenIDConnectProvider.
func DescribeOpenIDConnectProvider(q store.Query) (props.Object, error) {
	arn := q.Args.Str("OpenIDConnectProviderArn")
	found := q.Get(kinds.OpenIDConnectProvider, arn)
	if found == nil {
		return nil, noSuchEntity("OpenID Connect provider", arn)
	}
	return props.Object{"Url": found.State["url"], "ClientIDList": found.State.Strs("clientIdLists")}, nil
}
