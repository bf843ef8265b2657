package sandbox

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
)

const customAMI = "CUSTOM"

var nodeGroup = behaviour{
	autoName: "nodeGroupName",
	patterns: map[string]*regexp.Regexp{
		"nodeGroupName": matching(`.{1,63}`), "nodeGroupNamePrefix": matching(`.{1,37}`), "nodeRoleArn": anyARN,
		"amiType": matching(`CUSTOM|AL2_(x86_64|x86_64_GPU|ARM_64)|` +
			`AL2023_(x86_64|ARM_64)_(STANDARD|NVIDIA)|AL2023_x86_64_NEURON|` +
			`BOTTLEROCKET_(x86_64|ARM_64)(_NVIDIA|_FIPS)?|WINDOWS_(CORE|FULL)_20(19|22)_x86_64`),
		"capacityType":                          matching(`ON_DEMAND|SPOT|CAPACITY_BLOCK`),
		"taints.*.effect":                       matching(`NO_SCHEDULE|NO_EXECUTE|PREFER_NO_SCHEDULE`),
		"taints.*.key":                          matching(`.{1,63}`),
		"taints.*.value":                        matching(`.{0,63}`),
		"scalingConfig.maxSize":                 matching(`[1-9]\d*`),
		"scalingConfig.minSize":                 matching(`\d+`),
		"updateConfig.maxUnavailable":           matching(`[1-9]\d?|100`),
		"updateConfig.maxUnavailablePercentage": matching(`[1-9]\d?|100`),
	},
	conflicts:  [][2]string{{"launchTemplate.id", "launchTemplate.name"}},
	exactlyOne: [][]string{{"updateConfig.maxUnavailable", "updateConfig.maxUnavailablePercentage"}},
	computed:   []string{"instanceTypes", "launchTemplate.id", "launchTemplate.name"},
	sets:       []string{"subnetIds", "taints", "remoteAccess.sourceSecurityGroupIds"},
	inV7: func(b *behaviour) {
		b.patterns["amiType"] = matching(b.patterns["amiType"].String() +
			`|WINDOWS_(CORE|FULL)_2025_x86_64|BOTTLEROCKET_(x86_64|ARM_64)_NVIDIA_FIPS`)
		b.patterns["updateConfig.updateStrategy"] = matching(`DEFAULT|MINIMAL`)
		for _, limit := range below("nodeRepairConfig", "maxParallelNodesRepaired", "maxUnhealthyNodeThreshold") {
			b.conflicts = append(b.conflicts, [2]string{limit + "Count", limit + "Percentage"})
		}
	},
	id:    idFrom(":", "clusterName", "nodeGroupName"),
	taken: "ResourceInUseException",
	save:  saveNodeGroup,
	await: awaitNodes,
	remove: func(s *Sandbox, r *record) error {
		delete(s.live[AutoScalingGroup], r.State.Str("resources.0.autoscalingGroups.0.name"))
		roleARN := r.State.Str("nodeRoleArn")
		shared := slices.ContainsFunc(s.where(NodeGroup, "nodeRoleArn", roleARN), func(other *record) bool {
			return other != r && other.cluster == r.cluster
		})
		// The last managed group takes its role's row along, whoever else needs it. An entry stays.
		rows, _ := s.rows(r.cluster, "mapRoles")
		if _, listed := lastRow(rows, roleARN); listed && !shared {
			ofRole := func(row Row) bool { return row.isFor(roleARN) }
			s.setRows(r.cluster, slices.DeleteFunc(rows, ofRole))
			if s.get(Cluster, r.cluster).State.Str(modePath) == configMapMode {
				clear(s.hadAccess) // No deployment can prevent this loss. Stranded tells whether it is made good.
			}
		}
		return nil
	},
}

func saveNodeGroup(c *change) error {
	cluster, err := c.cluster()
	if err != nil {
		return err
	}
	if c.touches("scalingConfig") { // The provider sends all three sizes, from its own state.
		c.next.Set("scalingConfig", c.planned["scalingConfig"])
	}
	template, err := c.attachTemplate(cluster)
	if err != nil {
		return err
	}
	if err := errors.Join(c.checkGroupRequest(cluster), c.chooseImage(cluster, template)); err != nil {
		return err
	}
	if c.next.Has("updateConfig") {
		c.next.fill(Object{"updateConfig.updateStrategy": "DEFAULT"}) // EKS reports one whether or not it was sent.
	}
	if !c.creating() {
		return nil
	}
	c.grantNodeAccess(cluster, c.next.Str("nodeRoleArn"), entryTypeFor(c.next))
	scalingName := "eks-" + c.next.Str("nodeGroupName") + "-" + c.fresh(32)
	scaling := c.putForCluster(cluster.ID, AutoScalingGroup, scalingName, Object{})
	scaling.State.Set("name", scaling.ID)
	c.next.fill(Object{
		"arn":          c.regionalARN("eks", "nodegroup/"+cluster.ID+"/"+c.next.Str("nodeGroupName")+"/"+c.fresh(32)),
		"capacityType": "ON_DEMAND", "status": "ACTIVE", "updateConfig": Object{"maxUnavailable": 1},
		"resources": []Object{{"autoscalingGroups": []Object{{"name": scaling.ID}}}},
	})
	if template == nil {
		c.next.fill(Object{"diskSize": 20})
	}
	if !template.Has("instanceType") && !c.next.Has("instanceTypes") {
		c.next.Set("instanceTypes", []string{"t3.medium"})
	}
	return nil
}

// attachTemplate checks the group's launch template, if it has one, and records its version as a number.
func (c *change) attachTemplate(cluster *record) (Object, error) {
	spec := c.next.Obj("launchTemplate")
	if !c.next.Has("launchTemplate") {
		if c.record.State.Has("launchTemplate") {
			return nil, invalid("The launch template of a node group cannot be removed")
		}
		return nil, nil
	}
	template, err := c.templateVersion(spec.Str("id"), spec.Str("name"), spec.Str("version"))
	switch {
	case err != nil:
		return nil, err
	case c.next.Has("diskSize"):
		return nil, invalid("Disk size must be specified within the launch template")
	case c.next.Has("remoteAccess"):
		return nil, invalid("Remote access configuration cannot be specified with a launch template")
	case template.Has("instanceType") && c.next.Has("instanceTypes"):
		return nil, refuse("InvalidRequestException",
			"Cannot specify instance types in launch template and API request")
	}
	for _, path := range []string{
		"iamInstanceProfile", "networkInterfaces.*.subnetId", "hibernationOptions", "instanceInitiatedShutdownBehavior",
	} {
		if template.Has(path) {
			return nil, invalid("The launch template of a node group must not specify %s", path)
		}
	}
	if template.Str("instanceMarketOptions.marketType") == "spot" {
		return nil, invalid("The launch template of a node group must not request Spot Instances")
	}
	spec.assign(Object{
		"id":      template["id"],
		"name":    template["name"],
		"version": strconv.Itoa(template.Int("latestVersion")),
	})
	return template, c.checkLaunch(template, cluster.State.Str("vpcConfig.vpcId"))
}

var (
	nodeGroupName    = matching(`[0-9A-Za-z][\w-]*`)
	reservedEKSLabel = regexp.MustCompile(`^(kubernetes\.io|k8s\.io|eks\.amazonaws\.com)/`)
)

func (c *change) checkGroupRequest(cluster *record) error {
	subnets, err := c.subnetsOfOneVPC(c.next.Strs("subnetIds"))
	if err != nil {
		return err
	}
	for key, value := range c.next.Map("labels") {
		if reservedEKSLabel.MatchString(key) || len(key) > 63 || value == "" || len(value) > 63 {
			return invalid("Label %q needs a key and a value of 1 to 63 characters, "+
				"outside kubernetes.io/, k8s.io/ and eks.amazonaws.com/", key)
		}
	}
	switch size := c.next.Obj("scalingConfig"); {
	case !nodeGroupName.MatchString(c.next.Str("nodeGroupName")):
		return invalid("The nodegroup name must match %s", nodeGroupName)
	case subnets[0].VPC != cluster.State.Str("vpcConfig.vpcId"):
		return invalid("Subnets specified must belong to the cluster's VPC")
	case c.creating() && !c.trustsEC2(c.roleByARN(c.next.Str("nodeRoleArn"))):
		return invalid("The role %s does not exist, or its trust policy lacks the service principal %s",
			c.next.Str("nodeRoleArn"), c.ec2Principal)
	case size.Int("minSize") > size.Int("desiredSize") || size.Int("desiredSize") > size.Int("maxSize"):
		return invalid("Desired size %d must be between minimum %d and maximum %d",
			size.Int("desiredSize"), size.Int("minSize"), size.Int("maxSize"))
	case len(c.next.Objs("taints")) > 50 || len(c.next.Strs("instanceTypes")) > 20:
		return invalid("A node group takes at most 50 taints and 20 instance types")
	}
	return nil
}

// chooseImage decides what the nodes run, when the group is created or told to roll.
func (c *change) chooseImage(cluster *record, template Object) error {
	if !c.creating() && !c.touches("launchTemplate", "version", "releaseVersion") {
		return nil
	}
	// The provider sends a version or a release only when it is set and has changed.
	sent := func(key string) string {
		if c.touches(key) {
			return c.inputs.Str(key)
		}
		return ""
	}
	custom, amiType := template.Has("imageId"), c.next.Str("amiType")
	switch {
	case custom && sent("version")+sent("releaseVersion") != "":
		return invalid("You cannot specify the field kubernetesVersion or releaseVersion when using custom AMIs")
	case custom && amiType != "" && amiType != customAMI:
		return invalid("You cannot specify an image id in the launch template of a group with the AMI type %s", amiType)
	case !custom && amiType == customAMI:
		return invalid("A group with the AMI type CUSTOM needs an image id in its launch template")
	}
	image := c.imageOf(template)
	if custom {
		c.next.assign(Object{"amiType": customAMI, "releaseVersion": image.ID})
		c.next.fill(Object{"version": cluster.State["version"]})
	} else {
		var err error
		c.next.fill(Object{"amiType": "AL2023_x86_64_STANDARD", "version": cluster.State["version"]})
		if image, err = c.officialImage(cluster, template, sent("releaseVersion")); err != nil {
			return err
		}
		c.next.Set("releaseVersion", cmp.Or(sent("releaseVersion"), image.releaseVersion()))
	}
	newTemplate := c.next.Get("launchTemplate.version") != c.record.State.Get("launchTemplate.version")
	if !c.creating() && (image != c.record.image || newTemplate) {
		c.record.Rolls++
	}
	c.record.image = image
	return nil
}

var amiTypeFamilies = map[string]boot.OS{
	"AL2023":       boot.AL2023,
	"AL2":          boot.AL2,
	"BOTTLEROCKET": boot.Bottlerocket,
	"WINDOWS":      boot.Windows,
}

// officialImage returns the image that EKS picks: the release asked for, or else the newest.
func (c *change) officialImage(cluster *record, template Object, release string) (Image, error) {
	amiType, version, clusterVersion := c.next.Str("amiType"), c.next.Str("version"), cluster.State.Str("version")
	if minor(version) > minor(clusterVersion) || c.creating() && version != clusterVersion {
		return Image{}, invalid("Nodegroup Kubernetes version %s should be equal to the cluster's, %s",
			version, clusterVersion)
	}
	family, _, _ := strings.Cut(amiType, "_")
	image, ok := c.newest(amiTypeFamilies[family], amiType, version)
	if !ok {
		return Image{}, invalid("AMI Type %s is not supported for Kubernetes version %s", amiType, version)
	}
	if release != "" {
		if image, ok = c.released(image, func(published string) bool { return published == release }); !ok {
			return Image{}, invalid("Requested release version %s is not valid for Kubernetes version %s",
				release, version)
		}
	}
	for _, name := range instanceTypesOf(c.next.Strs("instanceTypes"), template, "t3.medium") {
		if t, err := describeInstanceType(name); err != nil || t.arch != image.Arch {
			return Image{}, invalid("[%s] is not a valid instance type for requested amiType %s", name, amiType)
		}
	}
	return image, nil
}

func instanceTypesOf(own []string, template Object, fallback string) []string {
	if len(own) > 0 {
		return own
	}
	return []string{cmp.Or(template.Str("instanceType"), fallback)}
}

// entryTypeFor is the access that EKS gives a managed group. It cannot tell that a custom image is Windows.
func entryTypeFor(group Object) string {
	if strings.HasPrefix(group.Str("amiType"), "WINDOWS") {
		return windowsEntry
	}
	return linuxEntry
}

// awaitNodes fails a creation or a roll whose nodes do not join. Unlike EKS, it says why.
func awaitNodes(c *change) error {
	launches := c.creating() || c.touches("launchTemplate", "version", "releaseVersion")
	if !launches || c.record.State.Int("scalingConfig.desiredSize") == 0 {
		return nil
	}
	if problems := c.judge(c.managedGroup(c.record)).Problems; len(problems) > 0 {
		return refuse("NodeCreationFailure",
			"Instances failed to join the kubernetes cluster (%s)", strings.Join(problems, "; "))
	}
	return nil
}
