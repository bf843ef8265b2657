package sandbox

import (
	"cmp"
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"
)

const maxUserData = 16384

var nullableBool = matching(`|true|false`)

var launchTemplate = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{
		"name":        matching(`[\w()./-]{3,125}`),
		"namePrefix":  matching(`[\w()./-]{3,99}`),
		"description": matching(`.{0,255}`),

		"blockDeviceMappings.*.ebs.volumeType":          matching(`standard|io1|io2|gp2|gp3|sc1|st1`),
		"blockDeviceMappings.*.ebs.encrypted":           nullableBool,
		"blockDeviceMappings.*.ebs.deleteOnTermination": nullableBool,
		"blockDeviceMappings.*.ebs.kmsKeyId":            anyARN,
		"networkInterfaces.*.associatePublicIpAddress":  nullableBool,
		"networkInterfaces.*.interfaceType":             matching(`efa|efa-only|interface`),
		"metadataOptions.httpTokens":                    matching(`optional|required`),
		"metadataOptions.httpEndpoint":                  matching(`enabled|disabled`),
		"metadataOptions.httpPutResponseHopLimit":       matching(`[1-9]|[1-5]\d|6[0-4]`),
		"instanceMarketOptions.marketType":              matching(`spot|capacity-block`),
	},
	conflicts: [][2]string{
		{"iamInstanceProfile.arn", "iamInstanceProfile.name"}, {"defaultVersion", "updateDefaultVersion"},
		{"instanceType", "instanceRequirements"}, {"securityGroupNames", "vpcSecurityGroupIds"},
	},
	sticky: slices.Concat(
		below("metadataOptions",
			"httpEndpoint", "httpTokens", "httpPutResponseHopLimit", "httpProtocolIpv6", "instanceMetadataTags"),
		below("blockDeviceMappings.*.ebs", "iops", "throughput", "volumeSize", "volumeType"),
	),
	sets: []string{"vpcSecurityGroupIds", "securityGroupNames", "networkInterfaces.*.securityGroups"},
	// A new description makes a version that the plan does not announce; new tags announce one that is not made.
	plan: func(c *change) error {
		if c.touchesOtherThan("name", "namePrefix", "description", "defaultVersion", "updateDefaultVersion") {
			c.planned["latestVersion"] = unknown
			if c.planned.Bool("updateDefaultVersion") {
				c.planned["defaultVersion"] = unknown
			}
		}
		return nil
	},
	id: freshID("lt"),
	save: func(c *change) error {
		if other := c.first(LaunchTemplate, "name", c.next["name"]); other != nil && other != c.record {
			return refuse("InvalidLaunchTemplateName.AlreadyExistsException", "Launch template name already in use")
		}
		if data, err := userData(c.next); err != nil {
			return refuse("InvalidUserData.Malformed", "Invalid BASE64 encoding of user data")
		} else if len(data) > maxUserData {
			return refuse("InvalidUserData.Malformed", "User data is limited to %d bytes", maxUserData)
		}
		if slices.ContainsFunc(c.next.Objs("tagSpecifications"), func(spec Object) bool { return !spec.Has("tags") }) {
			return refuse("InvalidParameterValue", "Tag specification must have at least one tag")
		}
		c.next.fill(Object{"arn": c.regionalARN("ec2", "launch-template/"+c.record.ID), "defaultVersion": 1})
		if c.creating() || c.touchesOtherThan("tags", "defaultVersion", "updateDefaultVersion") {
			c.next.assign(Object{"id": c.record.ID, "latestVersion": len(c.record.Versions) + 1})
			c.record.Versions = append(c.record.Versions, c.next.clone())
		}
		if c.next.Bool("updateDefaultVersion") {
			c.next["defaultVersion"] = c.next["latestVersion"]
		}
		return nil
	},
}

func userData(template Object) (string, error) {
	data, err := base64.StdEncoding.DecodeString(template.Str("userData"))
	return string(data), err
}

// templateVersion returns one version of the template with an id or a name. Its latestVersion is its own number.
func (s *Sandbox) templateVersion(id, name, version string) (Object, error) {
	r := s.get(LaunchTemplate, id)
	if id == "" {
		r = s.first(LaunchTemplate, "name", name)
	}
	if r == nil {
		return nil, invalid("Launch template %s does not exist", cmp.Or(id, name))
	}
	number, _ := strconv.Atoi(version)
	switch version {
	case "$Latest":
		number = len(r.Versions)
	case "$Default", "":
		number = r.State.Int("defaultVersion")
	}
	if number < 1 || number > len(r.Versions) {
		return nil, invalid("Launch template %s has no version %s", r.ID, version)
	}
	return r.Versions[number-1], nil
}

func templateSecurityGroups(template Object) []string {
	return append(template.Strs("vpcSecurityGroupIds"), template.Strs("networkInterfaces.0.securityGroups")...)
}

// checkLaunch makes the checks that EC2 leaves until something launches from a template.
func (s *Sandbox) checkLaunch(template Object, vpcID string) error {
	if template.Has("vpcSecurityGroupIds") && template.Has("networkInterfaces") {
		return refuse("InvalidParameterCombination",
			"Network interfaces and instance-level security groups may not be specified on the same request")
	}
	if id := template.Str("imageId"); id != "" && s.images[id].ID == "" {
		return refuse("InvalidAMIID.NotFound", "The image id '[%s]' does not exist", id)
	}
	for _, disk := range template.Objs("blockDeviceMappings") {
		volumeType := disk.Str("ebs.volumeType")
		if disk.Has("ebs.iops") && slices.Contains([]string{"gp2", "st1", "sc1", "standard"}, volumeType) ||
			disk.Has("ebs.throughput") && volumeType != "" && volumeType != "gp3" {
			return refuse("InvalidParameterCombination",
				"iops or throughput is not supported for %s volumes", volumeType)
		}
	}
	if name := template.Str("placement.groupName"); name != "" && s.get(PlacementGroup, name) == nil {
		return refuse("InvalidPlacementGroup.Unknown", "The placement group '%s' is unknown", name)
	}
	return s.checkSecurityGroups(templateSecurityGroups(template), vpcID)
}

var keyPair = behaviour{
	autoName: "keyName",
	id:       idFrom("", "keyName"),
	taken:    "InvalidKeyPair.Duplicate",
	save: func(c *change) error {
		c.next.fill(Object{
			"keyPairId": "key-" + c.fresh(17), "fingerprint": digest(32, c.next["publicKey"]),
			"arn": c.regionalARN("ec2", "key-pair/"+c.record.ID),
		})
		return nil
	},
}

var placementGroup = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{"strategy": matching(`cluster|partition|spread`)},
	id:       idFrom("", "name"),
	taken:    "InvalidPlacementGroup.Duplicate",
	save: func(c *change) error {
		c.next.fill(Object{
			"placementGroupId": "pg-" + c.fresh(17),
			"arn":              c.regionalARN("ec2", "placement-group/"+c.record.ID),
		})
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		usesIt := func(g group) bool { return g.Template.Str("placement.groupName") == r.ID }
		if slices.ContainsFunc(s.groups(), usesIt) {
			return refuse("InvalidPlacementGroup.InUse", "The placement group %s is in use", r.ID)
		}
		return nil
	},
}

var ec2Tag = behaviour{
	id: idFrom(",", "resourceId", "key"),
	save: func(c *change) error {
		id := c.next.Str("resourceId")
		_, isVPC := c.vpc(id)
		_, notSubnet := c.subnetsOfOneVPC([]string{id})
		if !c.setEC2Tag(c.next, c.next["value"]) && !isVPC && notSubnet != nil {
			return refuse("InvalidID", "The ID '%s' is not valid", id)
		}
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		s.setEC2Tag(r.State, nil)
		return nil
	},
}

// setEC2Tag shows a separately managed tag on its resource, and tells whether that exists.
func (s *Sandbox) setEC2Tag(tag Object, value any) bool {
	target := cmp.Or(s.get(SecurityGroup, tag.Str("resourceId")), s.get(LaunchTemplate, tag.Str("resourceId")))
	if target != nil {
		target.State.setAt([]string{"tags", tag.Str("key")}, value)
		target.State.Set("tagsAll", target.State["tags"])
	}
	return target != nil
}

func (c *change) regionalARN(service, resource string) string {
	return c.arn(service, c.provider.Region, resource)
}
