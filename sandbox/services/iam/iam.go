// Package iam has IAM's resources and lookups.
package iam

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var iamPath = props.Matching(`/|/[!-~]+/`)

var Role = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{
		"name":                props.Matching(`[\w+=,.@-]{1,64}`),
		"namePrefix":          props.Matching(`[\w+=,.@-]{1,38}`),
		"path":                iamPath,
		"permissionsBoundary": store.AnyARN,
	},
	Defaults: props.Object{"path": "/", "maxSessionDuration": 3600, "forceDetachPolicies": false},
	Computed: []string{"inlinePolicies", "managedPolicyArns"},
	Sets:     []string{"inlinePolicies", "managedPolicyArns"},
	ID:       store.IDFrom("", "name"),
	Taken:    "EntityAlreadyExists",
	Save: func(c *store.Change) error {
		if err := policies.CheckPolicyDocument(c.Next.Get("assumeRolePolicy")); err != nil {
			return err
		}
		for _, arn := range append(c.Next.Strs("managedPolicyArns"), c.Next.Str("permissionsBoundary")) {
			if arn != "" && !policies.PolicyExists(c.Store, arn) {
				return noSuchEntity("policy", arn)
			}
		}
		nameInIAM(c, "role", "uniqueId", "AROA")
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		if s.First(kinds.RolePolicyAttachment, "role", r.ID) != nil && !r.State.Bool("forceDetachPolicies") {
			return store.Refuse("DeleteConflict", "Cannot delete entity, must detach all policies first")
		}
		if s.First(kinds.RolePolicy, "role", r.ID) != nil && !r.State.Bool("forceDetachPolicies") {
			return store.Refuse("DeleteConflict", "Cannot delete entity, must delete policies first")
		}
		for _, kind := range []kinds.Kind{kinds.RolePolicyAttachment, kinds.RolePolicy} {
			for _, attached := range s.Where(kind, "role", r.ID) {
				delete(s.Live[kind], attached.Key)
			}
		}
		for _, profile := range s.Where(kinds.InstanceProfile, "role", r.ID) {
			delete(profile.State, "role") // The provider takes a role out of its profiles first.
		}
		return nil
	},
}

var Policy = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{"name": props.Matching(`[\w+=,.@-]{1,128}`), "path": iamPath},
	Defaults: props.Object{"path": "/"},
	ID:       func(c *store.Change) string { return c.IAMARN("policy" + c.Next.Str("path") + c.Next.Str("name")) },
	Taken:    "EntityAlreadyExists",
	Save: func(c *store.Change) error {
		nameInIAM(c, "policy", "policyId", "ANPA")
		delete(c.Next, "createDate")
		return policies.CheckPolicyDocument(c.Next.Get("policy"))
	},
	Remove: func(s *store.Store, r *store.Record) error {
		attached := s.First(kinds.RolePolicyAttachment, "policyArn", r.ID) != nil
		if attached || s.First(kinds.Role, "permissionsBoundary", r.ID) != nil {
			return store.Refuse("DeleteConflict", "Cannot delete a policy attached to entities")
		}
		return nil
	},
}

var RolePolicy = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{"name": props.Matching(`[\w+=,.@-]{1,128}`)},
	ID:       store.IDFrom(":", "role", "name"),
	Save: func(c *store.Change) error {
		if err := needRole(c); err != nil {
			return err
		}
		size := len(strings.Join(strings.Fields(c.Next.Str("policy")), ""))
		for _, other := range c.Where(kinds.RolePolicy, "role", c.Next["role"]) {
			if other != c.Record {
				size += len(strings.Join(strings.Fields(other.State.Str("policy")), ""))
			}
		}
		if size > 10240 {
			return store.Refuse("LimitExceeded", "Maximum policy size of 10240 bytes exceeded for role %s",
				c.Next.Str("role"))
		}
		return policies.CheckPolicyDocument(c.Next.Get("policy"))
	},
}

// Attaching twice is one attachment, which the first deletion removes.
var RolePolicyAttachment = store.Behaviour{
	Patterns:    map[string]*regexp.Regexp{"policyArn": store.AnyARN},
	DeleteFirst: true,
	ID:          store.IDFrom("/", "role", "policyArn"),
	Save: func(c *store.Change) error {
		if arn := c.Next.Str("policyArn"); !policies.PolicyExists(c.Store, arn) {
			return noSuchEntity("policy", arn)
		}
		return needRole(c)
	},
}

var PolicyAttachment = store.Behaviour{
	AutoName: "name",
	ID:       store.IDFrom("", "name"),
	Save:     func(c *store.Change) error { return needPolicies(c.Store, c.Next.Str("policyArn")) },
}

var ExclusivePolicies = store.Behaviour{
	ID:   store.IDFrom("", "roleName"),
	Save: func(c *store.Change) error { return needPolicies(c.Store, c.Next.Strs("policyArns")...) },
}

func needPolicies(s *store.Store, arns ...string) error {
	for _, arn := range arns {
		if !policies.PolicyExists(s, arn) {
			return noSuchEntity("policy", arn)
		}
	}
	return nil
}

var InstanceProfile = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{"name": props.Matching(`[\w+=,.@-]{1,128}`), "path": iamPath},
	Defaults: props.Object{"path": "/"},
	ID:       store.IDFrom("", "name"),
	Taken:    "EntityAlreadyExists",
	Save: func(c *store.Change) error {
		nameInIAM(c, "instance-profile", "uniqueId", "AIPA")
		if !c.Next.Has("role") {
			return nil
		}
		return needRole(c)
	},
}

var OpenIDConnectProvider = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{
		"url": props.Matching(`https://[^?]+`), "thumbprintLists.*": props.Matching(`.{40}`),
	},
	Computed: []string{"thumbprintLists"},
	Sets:     []string{"clientIdLists"},
	Plan: func(c *store.Change) error { // AWS reports the URL without its scheme, which is not a change.
		if "https://"+c.Prior.Str("url") == c.Planned.Str("url") {
			c.Planned["url"] = c.Prior["url"]
			c.Edits = slices.DeleteFunc(c.Edits, func(e store.Edit) bool { return e.Path[0] == "url" })
		}
		return nil
	},
	ID: func(c *store.Change) string {
		return c.IAMARN("oidc-provider/" + strings.TrimPrefix(c.Next.Str("url"), "https://"))
	},
	Taken: "EntityAlreadyExists",
	Save: func(c *store.Change) error {
		c.Next.Assign(props.Object{"arn": c.Record.ID, "url": strings.TrimPrefix(c.Next.Str("url"), "https://")})
		c.Next.Fill(props.Object{"thumbprintLists": []string{props.Digest(40, "root certificate")}})
		return nil
	},
}

func nameInIAM(c *store.Change, resourceType, idField, idPrefix string) {
	c.Next.Fill(props.Object{
		"arn":        c.IAMARN(resourceType + c.Next.Str("path") + c.Next.Str("name")),
		idField:      idPrefix + strings.ToUpper(c.Fresh(17)),
		"createDate": c.Now(),
	})
}

func needRole(c *store.Change) error {
	if name := c.Next.Str("role"); c.Get(kinds.Role, name) == nil {
		return noSuchEntity("role", name)
	}
	return nil
}

func noSuchEntity(what, name string) error {
	return store.Refuse("NoSuchEntity", "The %s %s cannot be found", what, name)
}
