package sandbox

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
)

const (
	vpcCNI    = "vpc-cni"
	kubeProxy = "kube-proxy"
	coreDNS   = "coredns"
	podAgent  = "eks-pod-identity-agent"
	// OtherCNI is the name under which Install adds a CNI that needs nothing from AWS, such as Cilium.
	OtherCNI = "other-cni"
)

// needsNodes lists the add-ons that exist. One with a Deployment cannot become active without a node.
var needsNodes = map[string]bool{
	vpcCNI: false, kubeProxy: false, podAgent: false, "eks-node-monitoring-agent": false, "aws-guardduty-agent": false,
	"aws-mountpoint-s3-csi-driver": false, "aws-network-flow-monitoring-agent": false,
	"prometheus-node-exporter": false,

	coreDNS: true, "aws-ebs-csi-driver": true, "aws-efs-csi-driver": true, "aws-fsx-csi-driver": true, "adot": true,
	"snapshot-controller": true, "metrics-server": true, "amazon-cloudwatch-observability": true, "cert-manager": true,
	"external-dns": true, "kube-state-metrics": true,
}

var addonVersionFormat = matching(`v\d+\.(\d+)\.\d+-eksbuild\.\d+`)

var addon = behaviour{
	patterns: map[string]*regexp.Regexp{
		"addonVersion":             matching(`v\d+\.\d+\.\d+(-[\w.-]+)?`),
		"resolveConflictsOnCreate": matching(`NONE|OVERWRITE`),
		"resolveConflictsOnUpdate": matching(`NONE|OVERWRITE|PRESERVE`),
		"serviceAccountRoleArn":    anyARN,
	},
	conflicts: [][2]string{
		{"resolveConflicts", "resolveConflictsOnCreate"},
		{"resolveConflicts", "resolveConflictsOnUpdate"},
	},
	inV7:  func(b *behaviour) { b.computed = append(b.computed, "namespaceConfig.namespace") },
	sets:  []string{"podIdentityAssociations"},
	id:    idFrom(":", "clusterName", "addonName"),
	taken: "ResourceInUseException",
	save:  saveAddon,
	await: func(c *change) error {
		sent := c.creating() ||
			c.touches("addonVersion", "configurationValues", "serviceAccountRoleArn", "podIdentityAssociations")
		if sent && c.lacksNodes(c.record.State) {
			return refuse("InsufficientNumberOfReplicas",
				"timeout while waiting for add-on %s to become ACTIVE (last state: DEGRADED): no node can run its pods",
				c.record.ID)
		}
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		s.planes[r.cluster].software[r.State.Str("addonName")] = r.State.Bool("preserve")
		return nil
	},
}

func saveAddon(c *change) error {
	cluster, err := c.cluster()
	if err != nil {
		return err
	}
	name, kubernetes := c.next.Str("addonName"), cluster.State.Str("version")
	version, exists := c.addonVersion(name, kubernetes, false)
	c.next.fill(Object{"addonVersion": version, "configurationValues": "", "namespaceConfig.namespace": "kube-system"})
	configuration, software := c.next.Str("configurationValues"), c.planes[cluster.ID].software
	overwrite := c.next["resolveConflictsOnCreate"] == "OVERWRITE" || c.next["resolveConflicts"] == "OVERWRITE"
	switch {
	case !exists:
		return invalid("Addon %s specified is not supported in %s kubernetes version", name, kubernetes)
	case c.touches("addonVersion") && !suits(name, c.next.Str("addonVersion"), kubernetes):
		return invalid("Addon version %s specified is not supported", c.next.Str("addonVersion"))
	case strings.HasPrefix(configuration, "{") && !json.Valid([]byte(configuration)):
		return invalid("ConfigurationValue provided in request is not supported: it is not valid JSON")
	case c.creating() && software[name] && configuration != "" && !overwrite:
		return refuse("ConfigurationConflict",
			"Conflicts found when trying to apply. Will not continue due to resolve conflicts mode")
	}
	for _, association := range c.next.Objs("podIdentityAssociations") {
		if err := c.checkPodRole(association.Str("roleArn")); err != nil {
			return err
		}
	}
	software[name] = software[name] || !c.record.Failed
	c.next.Set("modifiedAt", c.now())
	c.next.fill(Object{
		"createdAt": c.next["modifiedAt"],
		"arn":       c.regionalARN("eks", "addon/"+cluster.ID+"/"+name+"/"+c.fresh(32)),
	})
	return nil
}

// addonVersion returns an add-on's default or most recent version. Both move with each release.
func (s *Sandbox) addonVersion(name, kubernetes string, mostRecent bool) (string, bool) {
	_, exists := needsNodes[name]
	build := 1 + s.release
	if mostRecent {
		build++
	}
	supported := minor(kubernetes) >= 29 && minor(kubernetes) <= newestMinor
	if s.rehearsal != nil {
		// It must not be older than any real version that the program pins.
		if name != kubeProxy {
			kubernetes = "99.0"
		}
		return "v" + kubernetes + ".99-eksbuild.1", supported
	}
	return fmt.Sprintf("v%s.0-eksbuild.%d", kubernetes, build), exists && supported
}

// suits accepts any well-formed version, except a kube-proxy that is newer than the cluster or too far behind.
func suits(name, version, kubernetes string) bool {
	match := addonVersionFormat.FindStringSubmatch(version)
	if match == nil || name != kubeProxy {
		return match != nil
	}
	own, _ := strconv.Atoi(match[1])
	return own <= minor(kubernetes) && own >= minor(kubernetes)-maxSkew
}

// canRun tells whether an add-on's pods would be scheduled on a group.
func (s *Sandbox) canRun(g group, addon Object) bool {
	if g.Cluster != addon["clusterName"] || g.Size == 0 || g.Image.OS == boot.Windows {
		return false
	}
	configuration, verdict := addon.Str("configurationValues"), s.judge(g)
	if g.Kind == Fargate {
		return verdict.Joins() && (addon["addonName"] != coreDNS || strings.Contains(configuration, "Fargate")) &&
			slices.ContainsFunc(g.namespaces, func(namespace string) bool { return wildcard(namespace, "kube-system") })
	}
	repelled := slices.ContainsFunc(verdict.Taints, func(taint string) bool {
		return !strings.HasPrefix(taint, "CriticalAddonsOnly") && !strings.HasSuffix(taint, ":PreferNoSchedule")
	})
	return verdict.Joins() && (!repelled || strings.Contains(configuration, "tolerations"))
}

// Software names what runs in a cluster, whether as an add-on or as a self-managed copy.
func (s *Sandbox) Software(cluster string) []string {
	defer s.lock()()
	plane := s.planes[cluster]
	if plane == nil {
		return nil
	}
	return slices.DeleteFunc(sortedKeys(plane.software), func(name string) bool { return !plane.software[name] })
}

// Install adds self-managed software to a cluster, as Helm would.
func (s *Sandbox) Install(cluster, software string) error {
	defer s.lock()()
	if s.planes[cluster] == nil {
		return noSuchCluster(cluster)
	}
	s.planes[cluster].software[software] = true
	return nil
}
