package eks

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// needsNodes lists the add-ons that exist. One with a Deployment cannot become active without a node.
var needsNodes = map[string]bool{
	clusters.VPCCNI: false, clusters.KubeProxy: false, clusters.PodAgent: false, "eks-node-monitoring-agent": false,
	"aws-guardduty-agent":          false,
	"aws-mountpoint-s3-csi-driver": false, "aws-network-flow-monitoring-agent": false,
	"prometheus-node-exporter": false,

	clusters.CoreDNS: true, "aws-ebs-csi-driver": true, "aws-efs-csi-driver": true, "aws-fsx-csi-driver": true,
	"adot":                true,
	"snapshot-controller": true, "metrics-server": true, "amazon-cloudwatch-observability": true, "cert-manager": true,
	"external-dns": true, "kube-state-metrics": true,
}

var addonVersionFormat = props.Matching(`v\d+\.(\d+)\.\d+-eksbuild\.\d+`)

var Addon = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{
		"addonVersion":             props.Matching(`v\d+\.\d+\.\d+(-[\w.-]+)?`),
		"resolveConflictsOnCreate": props.Matching(`NONE|OVERWRITE`),
		"resolveConflictsOnUpdate": props.Matching(`NONE|OVERWRITE|PRESERVE`),
		"serviceAccountRoleArn":    store.AnyARN,
	},
	Conflicts: [][2]string{
		{"resolveConflicts", "resolveConflictsOnCreate"},
		{"resolveConflicts", "resolveConflictsOnUpdate"},
	},
	InV7:   func(b *store.Behaviour) { b.Computed = append(b.Computed, "namespaceConfig.namespace") },
	Sets:   []string{"podIdentityAssociations"},
	Unread: []string{"preserve", "resolveConflicts", "resolveConflictsOnCreate", "resolveConflictsOnUpdate"},
	ID:     store.IDFrom(":", "clusterName", "addonName"),
	Taken:  "ResourceInUseException",
	Save:   saveAddon,
	Await: func(c *store.Change) error {
		if c.Creating() && c.Record.Failed {
			return c.Record.Cause
		}
		sent := c.Creating() ||
			c.Touches("addonVersion", "configurationValues", "serviceAccountRoleArn", "podIdentityAssociations")
		if sent && lacksNodes(c.Store, c.Record.State) {
			return store.Refuse("InsufficientNumberOfReplicas",
				"timeout while waiting for add-on %s to become ACTIVE (last state: DEGRADED): no node can run its pods",
				c.Record.ID)
		}
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		s.Planes[r.Cluster].Software[r.State.Str("addonName")] = r.State.Bool("preserve")
		return nil
	},
}

func saveAddon(c *store.Change) error {
	cluster, err := clusterOf(c)
	if err != nil {
		return err
	}
	name, kubernetes := c.Next.Str("addonName"), cluster.State.Str("version")
	version, exists := addonVersion(c.Store, name, kubernetes, false)
	c.Next.Fill(props.Object{
		"addonVersion": version, "configurationValues": "", "namespaceConfig.namespace": "kube-system",
	})
	configuration, software := c.Next.Str("configurationValues"), c.Planes[cluster.ID].Software
	switch {
	case !exists:
		return store.Invalid("Addon %s specified is not supported in %s kubernetes version", name, kubernetes)
	case c.Touches("addonVersion") && !suits(name, c.Next.Str("addonVersion"), kubernetes):
		return store.Invalid("Addon version %s specified is not supported", c.Next.Str("addonVersion"))
	case strings.HasPrefix(configuration, "{") && !json.Valid([]byte(configuration)):
		return store.Invalid("ConfigurationValue provided in request is not supported: it is not valid JSON")
	}
	for _, association := range c.Next.Objs("podIdentityAssociations") {
		if err := checkPodRole(c.Store, association.Str("roleArn")); err != nil {
			return err
		}
	}
	resolveConflicts(c, cluster, name)
	software[name] = software[name] || !c.Record.Failed
	c.Next.Set("modifiedAt", c.Now())
	c.Next.Fill(props.Object{
		"createdAt": c.Next["modifiedAt"],
		"arn":       c.RegionalARN("eks", "addon/"+cluster.ID+"/"+name+"/"+c.Fresh(32)),
	})
	return nil
}

// resolveConflicts fails a creation, once EKS has accepted it, if the running software has other settings than the
// add-on would: somebody's edits, or the defaults where the add-on is given a configuration.
func resolveConflicts(c *store.Change, cluster *store.Record, name string) {
	policy := "resolveConflictsOnUpdate"
	if c.Creating() {
		policy = "resolveConflictsOnCreate"
	} else if !c.Touches("addonVersion", "configurationValues") {
		return
	}
	configuration := c.Next.Str("configurationValues")
	differs := slices.Contains(cluster.Customized, name) || configuration != "" && configuration != "{}"
	switch {
	case c.Record.Failed:
	case c.Next[policy] == "OVERWRITE" || c.Next["resolveConflicts"] == "OVERWRITE":
		isIt := func(software string) bool { return software == name }
		cluster.Customized = slices.DeleteFunc(slices.Clone(cluster.Customized), isIt)
	case c.Creating() && differs && c.Planes[cluster.ID].Software[name]:
		c.Record.Failed, c.Record.FailedAt = true, c.Tick()
		c.Record.Cause = store.Refuse("ConfigurationConflict",
			"Conflicts found when trying to apply. Will not continue due to resolve conflicts mode")
	}
}

// addonVersion returns an add-on's default or most recent version. Both move with each release.
func addonVersion(s *store.Store, name, kubernetes string, mostRecent bool) (string, bool) {
	_, exists := needsNodes[name]
	build := 1 + s.Release
	if mostRecent {
		build++
	}
	supported := clusters.Minor(kubernetes) >= 29 && clusters.Minor(kubernetes) <= clusters.NewestMinor
	if s.Rehearsal != nil {
		// It must not be older than any real version that the program pins.
		if name != clusters.KubeProxy {
			kubernetes = "99.0"
		}
		return "v" + kubernetes + ".99-eksbuild.1", supported
	}
	return fmt.Sprintf("v%s.0-eksbuild.%d", kubernetes, build), exists && supported
}

// suits accepts any well-formed version, except a kube-proxy that is newer than the cluster or too far behind.
func suits(name, version, kubernetes string) bool {
	match := addonVersionFormat.FindStringSubmatch(version)
	if match == nil || name != clusters.KubeProxy {
		return match != nil
	}
	own, _ := strconv.Atoi(match[1])
	return own <= clusters.Minor(kubernetes) && own >= clusters.Minor(kubernetes)-clusters.MaxSkew
}
