package sandbox

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"
)

var iamPath = matching(`/|/[!-~]+/`)

var role = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{
		"name":                matching(`[\w+=,.@-]{1,64}`),
		"namePrefix":          matching(`[\w+=,.@-]{1,38}`),
		"path":                iamPath,
		"permissionsBoundary": anyARN,
	},
	defaults: Object{"path": "/", "maxSessionDuration": 3600, "forceDetachPolicies": false},
	computed: []string{"inlinePolicies", "managedPolicyArns"},
	sets:     []string{"inlinePolicies", "managedPolicyArns"},
	id:       idFrom("", "name"),
	taken:    "EntityAlreadyExists",
	save: func(c *change) error {
		if err := checkPolicyDocument(c.next.Get("assumeRolePolicy")); err != nil {
			return err
		}
		for _, arn := range append(c.next.Strs("managedPolicyArns"), c.next.Str("permissionsBoundary")) {
			if arn != "" && !c.policyExists(arn) {
				return noSuchEntity("policy", arn)
			}
		}
		c.nameInIAM("role", "uniqueId", "AROA")
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		if s.first(RolePolicyAttachment, "role", r.ID) != nil && !r.State.Bool("forceDetachPolicies") {
			return refuse("DeleteConflict", "Cannot delete entity, must detach all policies first")
		}
		if s.first(RolePolicy, "role", r.ID) != nil && !r.State.Bool("forceDetachPolicies") {
			return refuse("DeleteConflict", "Cannot delete entity, must delete policies first")
		}
		for _, kind := range []Kind{RolePolicyAttachment, RolePolicy} {
			for _, attached := range s.where(kind, "role", r.ID) {
				delete(s.live[kind], attached.key)
			}
		}
		for _, profile := range s.where(InstanceProfile, "role", r.ID) {
			delete(profile.State, "role") // The provider takes a role out of its profiles first.
		}
		return nil
	},
}

var policy = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{"name": matching(`[\w+=,.@-]{1,128}`), "path": iamPath},
	defaults: Object{"path": "/"},
	id:       func(c *change) string { return c.IAMARN("policy" + c.next.Str("path") + c.next.Str("name")) },
	taken:    "EntityAlreadyExists",
	save: func(c *change) error {
		c.nameInIAM("policy", "policyId", "ANPA")
		delete(c.next, "createDate")
		return checkPolicyDocument(c.next.Get("policy"))
	},
	remove: func(s *Sandbox, r *record) error {
		attached := s.first(RolePolicyAttachment, "policyArn", r.ID) != nil
		if attached || s.first(Role, "permissionsBoundary", r.ID) != nil {
			return refuse("DeleteConflict", "Cannot delete a policy attached to entities")
		}
		return nil
	},
}

var rolePolicy = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{"name": matching(`[\w+=,.@-]{1,128}`)},
	id:       idFrom(":", "role", "name"),
	save: func(c *change) error {
		if err := c.needRole(); err != nil {
			return err
		}
		size := len(strings.Join(strings.Fields(c.next.Str("policy")), ""))
		for _, other := range c.where(RolePolicy, "role", c.next["role"]) {
			if other != c.record {
				size += len(strings.Join(strings.Fields(other.State.Str("policy")), ""))
			}
		}
		if size > 10240 {
			return refuse("LimitExceeded", "Maximum policy size of 10240 bytes exceeded for role %s",
				c.next.Str("role"))
		}
		return checkPolicyDocument(c.next.Get("policy"))
	},
}

// Attaching twice is one attachment, which the first deletion removes.
var rolePolicyAttachment = behaviour{
	patterns:    map[string]*regexp.Regexp{"policyArn": anyARN},
	deleteFirst: true,
	id:          idFrom("/", "role", "policyArn"),
	save: func(c *change) error {
		if arn := c.next.Str("policyArn"); !c.policyExists(arn) {
			return noSuchEntity("policy", arn)
		}
		return c.needRole()
	},
}

var policyAttachment = behaviour{
	autoName: "name",
	id:       idFrom("", "name"),
	save:     func(c *change) error { return c.needPolicies(c.next.Str("policyArn")) },
}

var exclusivePolicies = behaviour{
	id:   idFrom("", "roleName"),
	save: func(c *change) error { return c.needPolicies(c.next.Strs("policyArns")...) },
}

func (s *Sandbox) needPolicies(arns ...string) error {
	for _, arn := range arns {
		if !s.policyExists(arn) {
			return noSuchEntity("policy", arn)
		}
	}
	return nil
}

var instanceProfile = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{"name": matching(`[\w+=,.@-]{1,128}`), "path": iamPath},
	defaults: Object{"path": "/"},
	id:       idFrom("", "name"),
	taken:    "EntityAlreadyExists",
	save: func(c *change) error {
		c.nameInIAM("instance-profile", "uniqueId", "AIPA")
		if !c.next.Has("role") {
			return nil
		}
		return c.needRole()
	},
}

var openIDConnectProvider = behaviour{
	patterns: map[string]*regexp.Regexp{"url": matching(`https://[^?]+`), "thumbprintLists.*": matching(`.{40}`)},
	computed: []string{"thumbprintLists"},
	sets:     []string{"clientIdLists"},
	plan: func(c *change) error { // AWS reports the URL without its scheme, which is not a change.
		if "https://"+c.prior.Str("url") == c.planned.Str("url") {
			c.planned["url"] = c.prior["url"]
			c.edits = slices.DeleteFunc(c.edits, func(e edit) bool { return e.path[0] == "url" })
		}
		return nil
	},
	id: func(c *change) string {
		return c.IAMARN("oidc-provider/" + strings.TrimPrefix(c.next.Str("url"), "https://"))
	},
	taken: "EntityAlreadyExists",
	save: func(c *change) error {
		c.next.assign(Object{"arn": c.record.ID, "url": strings.TrimPrefix(c.next.Str("url"), "https://")})
		c.next.fill(Object{"thumbprintLists": []string{digest(40, "root certificate")}})
		return nil
	},
}

func (c *change) nameInIAM(resourceType, idField, idPrefix string) {
	c.next.fill(Object{
		"arn":        c.IAMARN(resourceType + c.next.Str("path") + c.next.Str("name")),
		idField:      idPrefix + strings.ToUpper(c.fresh(17)),
		"createDate": c.now(),
	})
}

func (c *change) needRole() error {
	if name := c.next.Str("role"); c.get(Role, name) == nil {
		return noSuchEntity("role", name)
	}
	return nil
}

func noSuchEntity(what, name string) error {
	return refuse("NoSuchEntity", "The %s %s cannot be found", what, name)
}

// policyExists takes any of AWS's own policies on trust, if its partition and path are right.
func (s *Sandbox) policyExists(arn string) bool {
	name, managed := strings.CutPrefix(arn, s.ManagedPolicyARN(""))
	if managed {
		// These two are under service-role/.
		underServiceRole := []string{
			"AmazonEBSCSIDriverPolicy", "AmazonEFSCSIDriverPolicy", "AWSLambdaBasicExecutionRole",
		}
		return !slices.Contains(underServiceRole, name)
	}
	return s.get(Policy, arn) != nil
}

// roleByARN finds a role by its exact ARN, path included.
func (s *Sandbox) roleByARN(arn string) *record {
	if r := s.get(Role, path.Base(arn)); r != nil && r.State.Str("arn") == arn {
		return r
	}
	return nil
}

// statements reads a policy document, given as JSON or as an object.
func statements(document any) []Object {
	parsed := asObject(document)
	if text, ok := document.(string); ok && json.Unmarshal([]byte(text), &parsed) != nil {
		return nil
	}
	if single := parsed.Obj("Statement"); single != nil {
		return []Object{single}
	}
	return parsed.Objs("Statement")
}

func checkPolicyDocument(document any) error {
	found := statements(document)
	lacksEffect := func(st Object) bool { return st["Effect"] != "Allow" && st["Effect"] != "Deny" }
	if len(found) == 0 || slices.ContainsFunc(found, lacksEffect) {
		return refuse("MalformedPolicyDocument", "Syntax errors in policy")
	}
	return nil
}

// oneOrMany reads a policy element that is a string or a list.
func oneOrMany(statement Object, element string) []string {
	return append(statement.Strs(element), statement.Str(element))
}

func allowsAction(statement Object, action string) bool {
	matches := func(pattern string) bool { return wildcard(pattern, action) }
	return statement["Effect"] == "Allow" && slices.ContainsFunc(oneOrMany(statement, "Action"), matches)
}

// allowsOn passes over the statement's conditions.
func allowsOn(statement Object, action, resource string) bool {
	matches := func(pattern string) bool { return wildcard(pattern, resource) }
	return allowsAction(statement, action) && slices.ContainsFunc(oneOrMany(statement, "Resource"), matches)
}

func wildcard(pattern, text string) bool {
	return matching(strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern))).MatchString(text)
}

// trusts tells whether a role exists and lets a service call each of the STS actions.
func trusts(role *record, service string, actions ...string) bool {
	return role != nil && !slices.ContainsFunc(actions, func(action string) bool {
		return !slices.ContainsFunc(statements(role.State.Get("assumeRolePolicy")), func(statement Object) bool {
			services := oneOrMany(statement, "Principal.Service")
			return allowsAction(statement, action) && slices.Contains(services, service)
		})
	})
}

// trustsEC2 takes the partition's own spelling, and the usual one, which pulumi-eks 4.3 writes in every partition.
func (s *Sandbox) trustsEC2(role *record) bool {
	return trusts(role, s.ec2Principal, "sts:AssumeRole") || trusts(role, "ec2.amazonaws.com", "sts:AssumeRole")
}

// hasPolicy tells whether one of AWS's named policies is attached to a role.
func (s *Sandbox) hasPolicy(role *record, anyOf ...string) bool {
	return slices.ContainsFunc(anyOf, func(name string) bool { return s.isAttached(role, s.ManagedPolicyARN(name)) })
}

func (s *Sandbox) isAttached(role *record, policyARN string) bool {
	if only := s.get(ExclusivePolicies, role.ID); only != nil {
		return slices.Contains(only.State.Strs("policyArns"), policyARN)
	}
	hasRole := func(r *record) bool { return slices.Contains(r.State.Strs("roles"), role.ID) }
	return s.get(RolePolicyAttachment, role.ID+"/"+policyARN) != nil ||
		slices.ContainsFunc(s.where(PolicyAttachment, "policyArn", policyARN), hasRole) ||
		slices.Contains(role.State.Strs("managedPolicyArns"), policyARN)
}

// grants tells whether the account's own policies, inline or attached, allow a role an action.
func (s *Sandbox) grants(role *record, action string) bool {
	return slices.ContainsFunc(s.statementsOf(role), func(statement Object) bool {
		return allowsAction(statement, action)
	})
}

// statementsOf lists those of all these policies.
func (s *Sandbox) statementsOf(role *record) (all []Object) {
	documents := role.State.All("inlinePolicies.*.policy")
	for _, inline := range s.where(RolePolicy, "role", role.ID) {
		documents = append(documents, inline.State.Get("policy"))
	}
	for arn, own := range s.live[Policy] {
		if s.isAttached(role, arn) {
			documents = append(documents, own.State.Get("policy"))
		}
	}
	for _, document := range documents {
		all = append(all, statements(document)...)
	}
	return all
}
