package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

const replacesCluster = "changing it replaces the cluster and all that runs in it; change it back, or set allowReplacement to true"

// ignoredChanges keeps an edit from replacing the cluster. For the inputs that a user may really mean to change,
// checkAgainstRunning then refuses the edit, so the guard holds in an update with no preview too.
func (c *builder) ignoredChanges() []string {
	ignored := []string{`tags["` + defaults.BirthTag + `"]`, "bootstrapSelfManagedAddons", "accessConfig.bootstrapClusterCreatorAdminPermissions"}
	if c.AuthenticationMode.Absent() {
		// A running cluster keeps whichever mode it has.
		ignored[len(ignored)-1] = "accessConfig"
	}
	if c.ever[hadAutoMode] && !c.auto.enabled {
		ignored = append(ignored, "computeConfig.nodeRoleArn", "computeConfig.nodePools")
	}
	if c.AllowReplacement.V {
		return ignored
	}
	ignored = append(ignored, "roleArn", "kubernetesNetworkConfig.ipFamily", "kubernetesNetworkConfig.serviceIpv4Cidr")
	if c.ever[hadName] {
		ignored = append(ignored, "name")
	}
	if c.auto.enabled && c.auto.roleARN.Absent() {
		// pulumi-eks sends a role even with no pools.
		ignored = append(ignored, "computeConfig.nodeRoleArn")
	}
	if c.encryptionKey.Absent() {
		ignored = append(ignored, "encryptionConfig")
	}
	return ignored
}

// checkAgainstRunning compares the inputs with the cluster that the engine has just answered for.
func (c *builder) checkAgainstRunning() {
	s := c.s
	c.checkMode(c.info.Mode)
	if c.info.Name.Unknown {
		if c.CreatorIsAdmin.Or(true).V {
			c.grants.RefuseCreator(s)
		}
		if s.Preview() && c.Name.V != c.lastName.V && lookup.Cluster(s, c.Name).Known() {
			s.Refuse(c.Name, "this account and region already have a cluster named %v; choose another name, "+
				"or add an alias if this Cluster was renamed", c.Name)
		}
		return
	}
	if s.Preview() && (c.Version.Known() || c.AuthenticationMode.Known()) {
		c.checkStep(clusterinfo.Running(s, c.info.Name))
	}
	for _, flag := range [][2]input.Value[bool]{{c.CreatorIsAdmin, c.state.Access.CreatorIsAdmin}, {c.SelfManagedAddons, c.state.SelfManagedAddons}} {
		if input.Differ(flag[0], flag[1]) {
			s.Warn(flag[0], "acts only when a cluster is created, and this one was created with %v", flag[1])
		}
	}
	if vpc := c.described.VpcID; input.Differ(c.info.VpcID, vpc) {
		s.Refuse(c.placedBy(), "a cluster cannot leave its VPC, %v; use subnets there, or create a new Cluster", vpc)
	}
	c.checkEncryptionKey()
	if !c.AllowReplacement.V {
		c.refuseReplacement()
	}
}

// checkRolePath is for a role of the cluster's that was declared with KeepPath.
func (c *builder) checkRolePath(kept role.Role) {
	if !c.AllowReplacement.V && input.Differ(c.RolePath.Or("/"), kept.Path) {
		c.s.Refuse(c.RolePath, "the cluster's role has the path %v, and "+replacesCluster, kept.Path)
	}
}

func (c *builder) refuseReplacement() {
	for _, fixed := range [][2]input.Value[string]{
		{c.Name, c.info.Name}, {c.IPFamily, c.info.IPFamily}, {c.ServiceCIDR.If(!c.info.IPv6()), c.info.ServiceCIDR},
	} {
		if input.Differ(fixed[0], fixed[1]) {
			c.s.Refuse(fixed[0], "the cluster has %v, and "+replacesCluster, fixed[1])
		}
	}
	if input.Differ(c.serviceRole.ARN, c.state.RoleARN) || c.serviceRole.Ref.Known() && c.serviceRole.Name.Unknown {
		c.s.Refuse(c.ServiceRole, "the cluster's role is %v, and "+replacesCluster, c.state.RoleARN)
	}
	if c.encryptionKey.Absent() && c.state.Encryption.Provider.KeyARN.Known() {
		c.s.Refuse(c.EncryptionKeyARN, "the cluster's secrets are encrypted with %v, and "+replacesCluster, c.state.Encryption.Provider.KeyARN)
	}
}

// checkEncryptionKey refuses a change of key, which the AWS provider records without telling AWS.
// Going on could delete the key that the cluster's secrets still need.
func (c *builder) checkEncryptionKey() {
	recorded := c.state.Encryption.Provider.KeyARN
	if recorded.Absent() {
		return
	}
	first := hold.Keep(c.s, c.s.Name+"-encryptionKeyArn", c.info.Endpoint, recorded)
	if input.Differ(first, c.encryptionKey) || first.Known() && c.CreateEncryptionKey.V && c.encryptionKey.Unknown {
		c.s.Refuse(c.EncryptionKeyARN, "EKS cannot change a cluster's key, which is %v; keep using it", first)
	}
}

// checkStep refuses a move of the mode or the version that EKS would.
func (c *builder) checkStep(running clusterinfo.ControlPlane) {
	if mode := c.AuthenticationMode; input.Differ(mode, running.Mode) {
		switch step := mode.V.Step() - running.Mode.V.Step(); {
		case step < 0:
			c.s.Refuse(mode, "the cluster is in %v, and EKS cannot go back; keep %[1]v, and grant access with accessEntries", running.Mode)
		case step > 1:
			c.s.Refuse(mode, "the cluster is in %v, and EKS cannot skip a step; deploy %s first, and then %v", running.Mode, clusterinfo.Mixed, mode)
		}
	}
	if version := c.Version; input.Differ(version, running.Version) {
		switch step := version.V.Minor() - running.Version.V.Minor(); {
		case step > 1:
			c.s.Refuse(version, "the cluster runs %v, and EKS upgrades one minor version at a time; deploy 1.%d first", running.Version, running.Version.V.Minor()+1)
		case step < -1:
			c.s.Refuse(version, "the cluster runs %v, and cannot go back that far; keep %[1]v", running.Version)
		case step < 0:
			c.s.Warn(version, "the cluster runs %v, and EKS rolls an upgrade back only within 7 days of it; roll the nodes back first", running.Version)
		}
	}
}
