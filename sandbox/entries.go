package sandbox

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The types of access entry that matter here.
const (
	standardEntry = "STANDARD"
	linuxEntry    = "EC2_LINUX"
	windowsEntry  = "EC2_WINDOWS"
	fargateEntry  = "FARGATE_LINUX"
	autoEntry     = "EC2"
)

const (
	instanceUser = "system:node:{{EC2PrivateDNSName}}"
	sessionUser  = "system:node:{{SessionName}}"
	adminPolicy  = "AmazonEKSClusterAdminPolicy"
)

// nodeIdentities is who a node is to Kubernetes, by entry type. An aws-auth row must say the same.
var nodeIdentities = map[string]Row{
	linuxEntry: {Username: instanceUser, Groups: []string{"system:bootstrappers", "system:nodes"}},
	windowsEntry: {
		Username: instanceUser,
		Groups:   []string{"system:bootstrappers", "system:nodes", "eks:kube-proxy-windows"},
	},
	fargateEntry: {
		Username: sessionUser,
		Groups:   []string{"system:bootstrappers", "system:nodes", "system:node-proxier"},
	},
	autoEntry:      {Username: sessionUser, Groups: []string{"system:nodes"}},
	"HYBRID_LINUX": {Username: sessionUser, Groups: []string{"system:nodes"}},
}

var (
	principalARN     = matching(`arn:([\w-]+):iam::(\d{12}):(role|user)/.+`)
	reservedUsername = regexp.MustCompile(`^(system|eks|aws|amazon|iam):|^[^:]*\{\{SessionName`)
	errNoEntries     = refuse("InvalidRequestException",
		"The cluster's authentication mode must be set to one of [API, API_AND_CONFIG_MAP] to perform this operation.")
)

var accessEntry = behaviour{
	patterns: map[string]*regexp.Regexp{
		"principalArn": anyARN, "type": matching(standardEntry + "|" + strings.Join(sortedKeys(nodeIdentities), "|")),
	},
	defaults: Object{"type": standardEntry},
	computed: []string{"kubernetesGroups"},
	sets:     []string{"kubernetesGroups"},
	id:       idFrom(":", "clusterName", "principalArn"),
	taken:    "ResourceInUseException",
	save:     saveAccessEntry,
	remove: func(s *Sandbox, r *record) error {
		for key := range s.live[AccessPolicyAssociation] {
			if strings.HasPrefix(key, associationID(r.cluster, r.State.Str("principalArn"), "")) {
				delete(s.live[AccessPolicyAssociation], key)
			}
		}
		return nil
	},
}

func saveAccessEntry(c *change) error {
	cluster, err := c.cluster()
	if err != nil {
		return err
	}
	arn, entryType := c.next.Str("principalArn"), c.next.Str("type")
	principal := principalARN.FindStringSubmatch(arn)
	switch {
	case cluster.State.Str(modePath) == configMapMode:
		return errNoEntries
	case principal == nil || principal[1] != c.Partition || strings.Contains(arn, ":role/aws-service-role/"),
		c.creating() && principal[2] == c.account && principal[3] == "role" && c.roleByARN(arn) == nil:
		return invalid("The specified principalArn is invalid: invalid principal %s", arn)
	case entryType != standardEntry && (principal[2] != c.account || principal[3] != "role"):
		return invalid("An entry of type %s needs a role in the cluster's account", entryType)
	case entryType != standardEntry && setsIdentity(c):
		return invalid("Setting a username or groups is only possible on an entry of type STANDARD")
	case reservedUsername.MatchString(c.inputs.Str("userName")):
		return invalid("The username %s is invalid", c.inputs.Str("userName"))
	case slices.ContainsFunc(c.inputs.Strs("kubernetesGroups"), isSystemGroup):
		return invalid("The kubernetes group name is invalid, it cannot start with system:")
	}
	if c.creating() {
		c.completeEntry(c.record, c.next)
	}
	return nil
}

// setsIdentity tells whether the request carries a username or groups, as every update but one of tags does.
func setsIdentity(c *change) bool {
	return c.inputs.Has("userName") || c.inputs.Has("kubernetesGroups") || !c.creating() && c.touchesOtherThan("tags")
}

func isSystemGroup(group string) bool { return strings.HasPrefix(group, "system:") }

// completeEntry adds what EKS decides about a new entry.
func (s *Sandbox) completeEntry(entry *record, state Object) {
	arn, identity := state.Str("principalArn"), nodeIdentities[state.Str("type")]
	username := arn
	if strings.Contains(arn, ":role/") {
		username = s.arn("sts", "", "assumed-role/"+path.Base(arn)+"/{{SessionName}}")
	}
	if role := s.roleByARN(arn); role != nil {
		entry.principalID = role.State.Str("uniqueId")
	}
	now := s.now()
	state.fill(Object{
		"userName": cmp.Or(identity.Username, username), "kubernetesGroups": identity.Groups,
		"createdAt": now, "modifiedAt": now,
		"accessEntryArn": s.arn("eks", s.Region, "access-entry/"+entry.cluster+"/"+s.fresh(32)),
	})
}

// ensureEntry makes an entry as EKS does by itself: only for a principal that has none.
func (s *Sandbox) ensureEntry(cluster, principal, entryType string, policies ...string) {
	id := cluster + ":" + principal
	if s.get(AccessEntry, id) != nil {
		return
	}
	state := Object{"clusterName": cluster, "principalArn": principal, "type": entryType}
	entry := s.putForCluster(cluster, AccessEntry, id, state)
	s.completeEntry(entry, entry.State)
	for _, name := range policies {
		arn := s.AccessPolicyARN(name)
		s.putForCluster(cluster, AccessPolicyAssociation, associationID(cluster, principal, arn), Object{
			"clusterName":  cluster,
			"principalArn": principal,
			"policyArn":    arn,
			"accessScope":  Object{"type": "cluster"},
		})
	}
}

// startUsingEntries gives entries to the cluster's creator and to the roles of its managed groups.
func (c *change) startUsingEntries() {
	name := c.record.ID
	if c.next.Bool(creatorPath) {
		c.ensureEntry(name, c.planes[name].creator, standardEntry, adminPolicy)
	}
	for _, managed := range c.where(NodeGroup, "clusterName", name) {
		c.ensureEntry(name, managed.State.Str("nodeRoleArn"), entryTypeFor(managed.State))
	}
}

// AccessPolicyARN returns the ARN of one of EKS's access policies, such as "AmazonEKSViewPolicy".
func (s *Sandbox) AccessPolicyARN(name string) string {
	return "arn:" + s.Partition + ":eks::aws:cluster-access-policy/" + name
}

func associationID(cluster, principal, policy string) string {
	return cluster + "#" + principal + "#" + policy
}

// Associating a policy again only changes its scope, so the deletion that ends a replacement removes it.
var accessPolicyAssociation = behaviour{
	patterns: map[string]*regexp.Regexp{"principalArn": anyARN, "policyArn": anyARN},
	sets:     []string{"accessScope.namespaces"},
	id:       idFrom("#", "clusterName", "principalArn", "policyArn"),
	save: func(c *change) error {
		cluster, err := c.cluster()
		if err != nil {
			return err
		}
		entry := c.get(AccessEntry, cluster.ID+":"+c.next.Str("principalArn"))
		switch scope := c.next.Str("accessScope.type"); {
		case entry == nil:
			return refuse("ResourceNotFoundException", "The specified principalArn could not be found")
		case entry.State["type"] != standardEntry && entry.State["type"] != autoEntry:
			return invalid("This operation can only be performed on Access Entries with a type of STANDARD")
		case !strings.HasPrefix(c.next.Str("policyArn"), c.AccessPolicyARN("")):
			return invalid("The policyArn parameter format is not valid")
		case scope != "cluster" && scope != "namespace",
			(scope == "namespace") != c.next.Has("accessScope.namespaces"):
			return invalid("The scope must be cluster, with no namespaces, or namespace, with at least one")
		}
		c.next.fill(Object{"associatedAt": c.now(), "modifiedAt": c.now()})
		return nil
	},
}

// grantNodeAccess does what EKS does for the role of a new managed group or Fargate profile.
func (s *Sandbox) grantNodeAccess(cluster *record, roleARN, entryType string) {
	mode := cluster.State.Str(modePath)
	if mode != configMapMode {
		s.ensureEntry(cluster.ID, roleARN, entryType)
	}
	rows, err := s.rows(cluster.ID, "mapRoles")
	if _, listed := lastRow(rows, roleARN); mode != apiMode && err == nil && !listed {
		row := nodeIdentities[entryType]
		row.RoleARN = withoutPath(roleARN)
		s.setRows(cluster.ID, append(rows, row))
	}
}

// accessProblem says why a role's nodes cannot authenticate, or nothing if they can.
func (s *Sandbox) accessProblem(cluster *record, roleARN, entryType string) string {
	role := s.roleByARN(roleARN)
	if role == nil {
		return "its role does not exist"
	}
	if entry := s.get(AccessEntry, cluster.ID+":"+roleARN); entry != nil { // An entry hides any row.
		switch has := entry.State.Str("type"); {
		case entry.principalID != role.State.Str("uniqueId"):
			return "the access entry of role " + role.ID + " belongs to an earlier role of that name"
		case has != entryType && (has != windowsEntry || entryType != linuxEntry):
			return "the access entry of role " + role.ID + " has type " + has + ", not " + entryType
		}
		return ""
	}
	if cluster.State.Str(modePath) == apiMode {
		return "role " + role.ID + " has no access entry"
	}
	rows, err := s.rows(cluster.ID, "mapRoles")
	if err != nil {
		return "aws-auth cannot be parsed: " + err.Error()
	}
	row, listed := lastRow(rows, roleARN)
	want := nodeIdentities[entryType]
	if !listed {
		return "role " + role.ID + " has no access entry and no aws-auth row"
	}
	missing := func(group string) bool { return !slices.Contains(row.Groups, group) }
	if row.Username != want.Username || slices.ContainsFunc(want.Groups, missing) {
		return "the aws-auth row of role " + role.ID + " is not that of a node of type " + entryType
	}
	return ""
}

// identityProviderConfig is associated once for a cluster, and cannot be changed.
var identityProviderConfig = behaviour{
	patterns: map[string]*regexp.Regexp{"oidc.issuerUrl": matching(`https://.+`)},
	id:       idFrom(":", "clusterName", "oidc.identityProviderConfigName"),
	save: func(c *change) error {
		cluster, err := c.cluster()
		if err != nil {
			return err
		}
		if c.creating() && c.first(IdentityProviderConfig, "clusterName", cluster.ID) != nil {
			return refuse("ResourceInUseException", "The cluster already has an identity provider")
		}
		c.next.fill(Object{
			"status": "ACTIVE", "arn": c.regionalARN("eks", "identityproviderconfig/"+cluster.ID+"/oidc"),
		})
		return nil
	},
}
