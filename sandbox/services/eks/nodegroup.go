package eks

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const customAMI = "CUSTOM"

var NodeGroup = store.Behaviour{
	AutoName: "nodeGroupName",
	Unread:   []string{"forceUpdateVersion"},
	Patterns: map[string]*regexp.Regexp{
		"nodeGroupName": props.Matching(`.{1,63}`), "nodeGroupNamePrefix": props.Matching(`.{1,37}`),
		"nodeRoleArn": store.AnyARN,
		"amiType": props.Matching(`CUSTOM|AL2_(x86_64|x86_64_GPU|ARM_64)|` +
			`AL2023_(x86_64|ARM_64)_(STANDARD|NVIDIA)|AL2023_x86_64_NEURON|` +
			`BOTTLEROCKET_(x86_64|ARM_64)(_NVIDIA|_FIPS)?|WINDOWS_(CORE|FULL)_20(19|22)_x86_64`),
		"capacityType":                          props.Matching(`ON_DEMAND|SPOT|CAPACITY_BLOCK`),
		"taints.*.effect":                       props.Matching(`NO_SCHEDULE|NO_EXECUTE|PREFER_NO_SCHEDULE`),
		"taints.*.key":                          props.Matching(`.{1,63}`),
		"taints.*.value":                        props.Matching(`.{0,63}`),
		"scalingConfig.maxSize":                 props.Matching(`[1-9]\d*`),
		"scalingConfig.minSize":                 props.Matching(`\d+`),
		"updateConfig.maxUnavailable":           props.Matching(`[1-9]\d?|100`),
		"updateConfig.maxUnavailablePercentage": props.Matching(`[1-9]\d?|100`),
	},
	Conflicts:  [][2]string{{"launchTemplate.id", "launchTemplate.name"}},
	ExactlyOne: [][]string{{"updateConfig.maxUnavailable", "updateConfig.maxUnavailablePercentage"}},
	Computed:   []string{"instanceTypes", "launchTemplate.id", "launchTemplate.name"},
	Sets:       []string{"subnetIds", "taints", "remoteAccess.sourceSecurityGroupIds"},
	InV7: func(b *store.Behaviour) {
		b.Patterns["amiType"] = props.Matching(b.Patterns["amiType"].String() +
			`|WINDOWS_(CORE|FULL)_2025_x86_64|BOTTLEROCKET_(x86_64|ARM_64)_NVIDIA_FIPS`)
		b.Patterns["updateConfig.updateStrategy"] = props.Matching(`DEFAULT|MINIMAL`)
		for _, limit := range store.Below("nodeRepairConfig", "maxParallelNodesRepaired", "maxUnhealthyNodeThreshold") {
			b.Conflicts = append(b.Conflicts, [2]string{limit + "Count", limit + "Percentage"})
		}
	},
	ID:    store.IDFrom(":", "clusterName", "nodeGroupName"),
	Taken: "ResourceInUseException",
	Save:  saveNodeGroup,
	Await: awaitNodes,
	Remove: func(s *store.Store, r *store.Record) error {
		delete(s.Live[kinds.AutoScalingGroup], r.State.Str("resources.0.autoscalingGroups.0.name"))
		roleARN := r.State.Str("nodeRoleArn")
		shared := slices.ContainsFunc(s.Where(kinds.NodeGroup, "nodeRoleArn", roleARN), func(other *store.Record) bool {
			return other != r && other.Cluster == r.Cluster
		})
		// The last managed group takes its role's row along, whoever else needs it. An entry stays.
		rows, _ := access.Rows(s, r.Cluster, "mapRoles")
		if _, listed := access.LastRow(rows, roleARN); listed && !shared {
			ofRole := func(row access.Row) bool { return row.IsFor(roleARN) }
			access.SetRows(s, r.Cluster, slices.DeleteFunc(rows, ofRole))
			if s.Get(kinds.Cluster, r.Cluster).State.Str(clusters.ModePath) == clusters.ConfigMapMode {
				clear(s.HadAccess) // No deployment can prevent this loss. Stranded tells whether it is made good.
			}
		}
		return nil
	},
}

func saveNodeGroup(c *store.Change) error {
	cluster, err := clusterOf(c)
	if err != nil {
		return err
	}
	if c.Touches("scalingConfig") { // The provider sends all three sizes, from its own state.
		c.Next.Set("scalingConfig", c.Planned["scalingConfig"])
	}
	template, err := attachTemplate(c, cluster)
	if err != nil {
		return err
	}
	if err := errors.Join(checkGroupRequest(c, cluster), chooseImage(c, cluster, template)); err != nil {
		return err
	}
	if c.Next.Has("updateConfig") {
		// EKS reports one whether or not it was sent.
		c.Next.Fill(props.Object{"updateConfig.updateStrategy": "DEFAULT"})
	}
	if !c.Creating() {
		return nil
	}
	grantNodeAccess(c.Store, cluster, c.Next.Str("nodeRoleArn"), entryTypeFor(c.Next))
	scalingName := "eks-" + c.Next.Str("nodeGroupName") + "-" + c.Fresh(32)
	scaling := c.PutForCluster(cluster.ID, kinds.AutoScalingGroup, scalingName, props.Object{})
	scaling.State.Set("name", scaling.ID)
	c.Next.Fill(props.Object{
		"arn":          c.RegionalARN("eks", "nodegroup/"+cluster.ID+"/"+c.Next.Str("nodeGroupName")+"/"+c.Fresh(32)),
		"capacityType": "ON_DEMAND", "status": "ACTIVE", "updateConfig": props.Object{"maxUnavailable": 1},
		"resources": []props.Object{{"autoscalingGroups": []props.Object{{"name": scaling.ID}}}},
	})
	if template == nil {
		c.Next.Fill(props.Object{"diskSize": 20})
	}
	if !template.Has("instanceType") && !c.Next.Has("instanceTypes") {
		c.Next.Set("instanceTypes", []string{"t3.medium"})
	}
	return nil
}

// attachTemplate checks the group's launch template, if it has one, and records its version as a number.
func attachTemplate(c *store.Change, cluster *store.Record) (props.Object, error) {
	spec := c.Next.Obj("launchTemplate")
	if !c.Next.Has("launchTemplate") {
		if c.Record.State.Has("launchTemplate") {
			return nil, store.Invalid("The launch template of a node group cannot be removed")
		}
		return nil, nil
	}
	template, err := machines.TemplateVersion(c.Store, spec.Str("id"), spec.Str("name"), spec.Str("version"))
	switch {
	case err != nil:
		return nil, err
	case c.Next.Has("diskSize"):
		return nil, store.Invalid("Disk size must be specified within the launch template")
	case c.Next.Has("remoteAccess"):
		return nil, store.Invalid("Remote access configuration cannot be specified with a launch template")
	case template.Has("instanceType") && c.Next.Has("instanceTypes"):
		return nil, store.Refuse("InvalidRequestException",
			"Cannot specify instance types in launch template and API request")
	}
	for _, path := range []string{
		"iamInstanceProfile", "networkInterfaces.*.subnetId", "hibernationOptions", "instanceInitiatedShutdownBehavior",
	} {
		if template.Has(path) {
			return nil, store.Invalid("The launch template of a node group must not specify %s", path)
		}
	}
	if template.Str("instanceMarketOptions.marketType") == "spot" {
		return nil, store.Invalid("The launch template of a node group must not request Spot Instances")
	}
	spec.Assign(props.Object{
		"id":      template["id"],
		"name":    template["name"],
		"version": strconv.Itoa(template.Int("latestVersion")),
	})
	return template, ec2.CheckLaunch(c.Store, template, cluster.State.Str("vpcConfig.vpcId"))
}

var (
	nodeGroupName    = props.Matching(`[0-9A-Za-z][\w-]*`)
	reservedEKSLabel = regexp.MustCompile(`^(kubernetes\.io|k8s\.io|eks\.amazonaws\.com)/`)
)

func checkGroupRequest(c *store.Change, cluster *store.Record) error {
	subnets, err := network.SubnetsOfOneVPC(c.Store, c.Next.Strs("subnetIds"))
	if err != nil {
		return err
	}
	for key, value := range c.Next.Map("labels") {
		if reservedEKSLabel.MatchString(key) || len(key) > 63 || value == "" || len(value) > 63 {
			return store.Invalid("Label %q needs a key and a value of 1 to 63 characters, "+
				"outside kubernetes.io/, k8s.io/ and eks.amazonaws.com/", key)
		}
	}
	switch size := c.Next.Obj("scalingConfig"); {
	case !nodeGroupName.MatchString(c.Next.Str("nodeGroupName")):
		return store.Invalid("The nodegroup name must match %s", nodeGroupName)
	case subnets[0].VPC != cluster.State.Str("vpcConfig.vpcId"):
		return store.Invalid("Subnets specified must belong to the cluster's VPC")
	case c.Creating() && !policies.TrustsEC2(c.Store, policies.RoleByARN(c.Store, c.Next.Str("nodeRoleArn"))):
		return store.Invalid("The role %s does not exist, or its trust policy lacks the service principal %s",
			c.Next.Str("nodeRoleArn"), c.EC2Principal)
	case size.Int("minSize") > size.Int("desiredSize") || size.Int("desiredSize") > size.Int("maxSize"):
		return store.Invalid("Desired size %d must be between minimum %d and maximum %d",
			size.Int("desiredSize"), size.Int("minSize"), size.Int("maxSize"))
	case len(c.Next.Objs("taints")) > 50 || len(c.Next.Strs("instanceTypes")) > 20:
		return store.Invalid("A node group takes at most 50 taints and 20 instance types")
	}
	return nil
}

// chooseImage decides what the nodes run, when the group is created or told to roll.
func chooseImage(c *store.Change, cluster *store.Record, template props.Object) error {
	if !c.Creating() && !c.Touches("launchTemplate", "version", "releaseVersion") {
		return nil
	}
	// The provider sends a version or a release only when it is set and has changed.
	sent := func(key string) string {
		if c.Touches(key) {
			return c.Inputs.Str(key)
		}
		return ""
	}
	custom, amiType := template.Has("imageId"), c.Next.Str("amiType")
	switch {
	case custom && sent("version")+sent("releaseVersion") != "":
		return store.Invalid("You cannot specify the field kubernetesVersion or releaseVersion when using custom AMIs")
	case custom && amiType != "" && amiType != customAMI:
		return store.Invalid("You cannot specify an image id in the launch template of a group with the AMI type %s",
			amiType)
	case !custom && amiType == customAMI:
		return store.Invalid("A group with the AMI type CUSTOM needs an image id in its launch template")
	}
	image := machines.ImageOf(c.Store, template)
	if custom {
		c.Next.Assign(props.Object{"amiType": customAMI, "releaseVersion": image.ID})
		c.Next.Fill(props.Object{"version": cluster.State["version"]})
	} else {
		var err error
		c.Next.Fill(props.Object{"amiType": "AL2023_x86_64_STANDARD", "version": cluster.State["version"]})
		if image, err = officialImage(c, cluster, template, sent("releaseVersion")); err != nil {
			return err
		}
		c.Next.Set("releaseVersion", cmp.Or(sent("releaseVersion"), image.ReleaseVersion()))
	}
	newTemplate := c.Next.Get("launchTemplate.version") != c.Record.State.Get("launchTemplate.version")
	if !c.Creating() && (image != c.Record.Image || newTemplate) {
		c.Record.Rolls++
	}
	c.Record.Image = image
	return nil
}

var amiTypeFamilies = map[string]boot.OS{
	"AL2023":       boot.AL2023,
	"AL2":          boot.AL2,
	"BOTTLEROCKET": boot.Bottlerocket,
	"WINDOWS":      boot.Windows,
}

// officialImage returns the image that EKS picks: the release asked for, or else the newest.
func officialImage(c *store.Change, cluster *store.Record, template props.Object, release string) (store.Image, error) {
	amiType, version, clusterVersion := c.Next.Str("amiType"), c.Next.Str("version"), cluster.State.Str("version")
	if clusters.Minor(version) > clusters.Minor(clusterVersion) || c.Creating() && version != clusterVersion {
		return store.Image{}, store.Invalid("Nodegroup Kubernetes version %s should be equal to the cluster's, %s",
			version, clusterVersion)
	}
	family, _, _ := strings.Cut(amiType, "_")
	image, ok := machines.Newest(c.Store, amiTypeFamilies[family], amiType, version)
	if !ok {
		return store.Image{}, store.Invalid("AMI Type %s is not supported for Kubernetes version %s", amiType, version)
	}
	if release != "" {
		isWanted := func(published string) bool { return published == release }
		if image, ok = machines.Released(c.Store, image, isWanted); !ok {
			return store.Image{}, store.Invalid("Requested release version %s is not valid for Kubernetes version %s",
				release, version)
		}
	}
	for _, name := range nodes.InstanceTypesOf(c.Next.Strs("instanceTypes"), template, "t3.medium") {
		if t, err := machines.DescribeInstanceType(name); err != nil || t.Arch != image.Arch {
			return store.Image{}, store.Invalid("[%s] is not a valid instance type for requested amiType %s", name,
				amiType)
		}
	}
	return image, nil
}

// entryTypeFor is the access that EKS gives a managed group. It cannot tell that a custom image is Windows.
func entryTypeFor(group props.Object) string {
	if strings.HasPrefix(group.Str("amiType"), "WINDOWS") {
		return access.WindowsEntry
	}
	return access.LinuxEntry
}

// awaitNodes fails a creation or a roll whose nodes do not join. Unlike EKS, it says why.
func awaitNodes(c *store.Change) error {
	launches := c.Creating() || c.Touches("launchTemplate", "version", "releaseVersion")
	if !launches || c.Record.State.Int("scalingConfig.desiredSize") == 0 {
		return nil
	}
	group := nodes.ManagedGroup(c.Store, c.Record)
	if c.Consoles[group.Name] != "" || c.Impaired[group.Name] { // These show only on an instance.
		group = nodes.Scale(c.Store, c.Record).Pool
	}
	if problems := observe.Now(c.Store).Verdict(group).Problems; len(problems) > 0 {
		return store.Refuse("NodeCreationFailure",
			"Instances failed to join the kubernetes cluster (%s)", strings.Join(problems, "; "))
	}
	return nil
}
