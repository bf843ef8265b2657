package eks

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var AccessEntry = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{
		"principalArn": store.AnyARN,
		"type": props.Matching(
			access.StandardEntry + "|" + strings.Join(props.SortedKeys(access.NodeIdentities), "|")),
	},
	Defaults: props.Object{"type": access.StandardEntry},
	Computed: []string{"kubernetesGroups"},
	Sets:     []string{"kubernetesGroups"},
	ID:       store.IDFrom(":", "clusterName", "principalArn"),
	Taken:    "ResourceInUseException",
	Save:     saveAccessEntry,
	Remove: func(s *store.Store, r *store.Record) error {
		for key := range s.Live[kinds.AccessPolicyAssociation] {
			if strings.HasPrefix(key, access.AssociationID(r.Cluster, r.State.Str("principalArn"), "")) {
				delete(s.Live[kinds.AccessPolicyAssociation], key)
			}
		}
		return nil
	},
}

func saveAccessEntry(c *store.Change) error {
	cluster, err := clusterOf(c)
	if err != nil {
		return err
	}
	arn, entryType := c.Next.Str("principalArn"), c.Next.Str("type")
	principal := access.PrincipalARN.FindStringSubmatch(arn)
	switch {
	case cluster.State.Str(clusters.ModePath) == clusters.ConfigMapMode:
		return access.ErrNoEntries
	case principal == nil || principal[1] != c.Partition || strings.Contains(arn, ":role/aws-service-role/"),
		c.Creating() && principal[2] == c.Account && principal[3] == "role" && policies.RoleByARN(c.Store, arn) == nil:
		return store.Invalid("The specified principalArn is invalid: invalid principal %s", arn)
	case entryType != access.StandardEntry && (principal[2] != c.Account || principal[3] != "role"):
		return store.Invalid("An entry of type %s needs a role in the cluster's account", entryType)
	case entryType != access.StandardEntry && setsIdentity(c):
		return store.Invalid("Setting a username or groups is only possible on an entry of type STANDARD")
	case access.ReservedUsername.MatchString(c.Inputs.Str("userName")):
		return store.Invalid("The username %s is invalid", c.Inputs.Str("userName"))
	case slices.ContainsFunc(c.Inputs.Strs("kubernetesGroups"), isSystemGroup):
		return store.Invalid("The kubernetes group name is invalid, it cannot start with system:")
	}
	if c.Creating() {
		completeEntry(c.Store, c.Record, c.Next)
	}
	return nil
}

// setsIdentity tells whether the request carries a username or groups, as every update but one of tags does.
func setsIdentity(c *store.Change) bool {
	return c.Inputs.Has("userName") || c.Inputs.Has("kubernetesGroups") || !c.Creating() && c.TouchesOtherThan("tags")
}

func isSystemGroup(group string) bool { return strings.HasPrefix(group, "system:") }

// completeEntry adds what EKS decides about a new entry.
func completeEntry(s *store.Store, entry *store.Record, state props.Object) {
	arn, identity := state.Str("principalArn"), access.NodeIdentities[state.Str("type")]
	username := arn
	if strings.Contains(arn, ":role/") {
		username = s.ARN("sts", "", "assumed-role/"+path.Base(arn)+"/{{SessionName}}")
	}
	if role := policies.RoleByARN(s, arn); role != nil {
		entry.PrincipalID = role.State.Str("uniqueId")
	}
	now := s.Now()
	state.Fill(props.Object{
		"userName": cmp.Or(identity.Username, username), "kubernetesGroups": identity.Groups,
		"createdAt": now, "modifiedAt": now,
		"accessEntryArn": s.ARN("eks", s.Region, "access-entry/"+entry.Cluster+"/"+s.Fresh(32)),
	})
}

// ensureEntry makes an entry as EKS does by itself: only for a principal that has none.
func ensureEntry(s *store.Store, cluster, principal, entryType string, policies ...string) {
	id := cluster + ":" + principal
	if s.Get(kinds.AccessEntry, id) != nil {
		return
	}
	state := props.Object{"clusterName": cluster, "principalArn": principal, "type": entryType}
	entry := s.PutForCluster(cluster, kinds.AccessEntry, id, state)
	completeEntry(s, entry, entry.State)
	for _, name := range policies {
		arn := access.AccessPolicyARN(s, name)
		s.PutForCluster(cluster, kinds.AccessPolicyAssociation, access.AssociationID(cluster, principal, arn),
			props.Object{
				"clusterName":  cluster,
				"principalArn": principal,
				"policyArn":    arn,
				"accessScope":  props.Object{"type": "cluster"},
			})
	}
}

// startUsingEntries gives entries to the cluster's creator and to the roles of its managed groups.
func startUsingEntries(c *store.Change) {
	name := c.Record.ID
	if c.Next.Bool(clusters.CreatorPath) {
		ensureEntry(c.Store, name, c.Planes[name].Creator, access.StandardEntry, access.AdminPolicy)
	}
	for _, managed := range c.Where(kinds.NodeGroup, "clusterName", name) {
		ensureEntry(c.Store, name, managed.State.Str("nodeRoleArn"), entryTypeFor(managed.State))
	}
}

// Associating a policy again only changes its scope, so the deletion that ends a replacement removes it.
var AccessPolicyAssociation = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"principalArn": store.AnyARN, "policyArn": store.AnyARN},
	Sets:     []string{"accessScope.namespaces"},
	ID:       store.IDFrom("#", "clusterName", "principalArn", "policyArn"),
	Save: func(c *store.Change) error {
		cluster, err := clusterOf(c)
		if err != nil {
			return err
		}
		entry := c.Get(kinds.AccessEntry, cluster.ID+":"+c.Next.Str("principalArn"))
		switch scope := c.Next.Str("accessScope.type"); {
		case entry == nil:
			return store.Refuse("ResourceNotFoundException", "The specified principalArn could not be found")
		case entry.State["type"] != access.StandardEntry && entry.State["type"] != access.AutoEntry:
			return store.Invalid("This operation can only be performed on Access Entries with a type of STANDARD")
		case !strings.HasPrefix(c.Next.Str("policyArn"), access.AccessPolicyARN(c.Store, "")):
			return store.Invalid("The policyArn parameter format is not valid")
		case scope != "cluster" && scope != "namespace",
			(scope == "namespace") != c.Next.Has("accessScope.namespaces"):
			return store.Invalid("The scope must be cluster, with no namespaces, or namespace, with at least one")
		}
		c.Next.Fill(props.Object{"associatedAt": c.Now(), "modifiedAt": c.Now()})
		return nil
	},
}

// grantNodeAccess does what EKS does for the role of a new managed group or Fargate profile.
func grantNodeAccess(s *store.Store, cluster *store.Record, roleARN, entryType string) {
	mode := cluster.State.Str(clusters.ModePath)
	if mode != clusters.ConfigMapMode {
		ensureEntry(s, cluster.ID, roleARN, entryType)
	}
	rows, err := access.Rows(s, cluster.ID, "mapRoles")
	if _, listed := access.LastRow(rows, roleARN); mode != clusters.APIMode && err == nil && !listed {
		row := access.NodeIdentities[entryType]
		row.RoleARN = access.WithoutPath(roleARN)
		access.SetRows(s, cluster.ID, append(rows, row))
	}
}

// IdentityProviderConfig is associated once for a cluster, and cannot be changed.
var IdentityProviderConfig = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"oidc.issuerUrl": props.Matching(`https://.+`)},
	ID:       store.IDFrom(":", "clusterName", "oidc.identityProviderConfigName"),
	Save: func(c *store.Change) error {
		cluster, err := clusterOf(c)
		if err != nil {
			return err
		}
		if c.Creating() && c.First(kinds.IdentityProviderConfig, "clusterName", cluster.ID) != nil {
			return store.Refuse("ResourceInUseException", "The cluster already has an identity provider")
		}
		c.Next.Fill(props.Object{
			"status": "ACTIVE", "arn": c.RegionalARN("eks", "identityproviderconfig/"+cluster.ID+"/oidc"),
		})
		return nil
	},
}
