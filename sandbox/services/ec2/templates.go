package ec2

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const MaxUserData = 16384

var nullableBool = props.Matching(`|true|false`)

var LaunchTemplate = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{
		"name":        props.Matching(`[\w()./-]{3,125}`),
		"namePrefix":  props.Matching(`[\w()./-]{3,99}`),
		"description": props.Matching(`.{0,255}`),

		"blockDeviceMappings.*.ebs.volumeType":          props.Matching(`standard|io1|io2|gp2|gp3|sc1|st1`),
		"blockDeviceMappings.*.ebs.encrypted":           nullableBool,
		"blockDeviceMappings.*.ebs.deleteOnTermination": nullableBool,
		"blockDeviceMappings.*.ebs.kmsKeyId":            store.AnyARN,
		"networkInterfaces.*.associatePublicIpAddress":  nullableBool,
		"networkInterfaces.*.interfaceType":             props.Matching(`efa|efa-only|interface`),
		"metadataOptions.httpTokens":                    props.Matching(`optional|required`),
		"metadataOptions.httpEndpoint":                  props.Matching(`enabled|disabled`),
		"metadataOptions.httpPutResponseHopLimit":       props.Matching(`[1-9]|[1-5]\d|6[0-4]`),
		"instanceMarketOptions.marketType":              props.Matching(`spot|capacity-block`),
	},
	Conflicts: [][2]string{
		{"iamInstanceProfile.arn", "iamInstanceProfile.name"}, {"defaultVersion", "updateDefaultVersion"},
		{"instanceType", "instanceRequirements"}, {"securityGroupNames", "vpcSecurityGroupIds"},
	},
	Sticky: slices.Concat(
		store.Below("metadataOptions",
			"httpEndpoint", "httpTokens", "httpPutResponseHopLimit", "httpProtocolIpv6", "instanceMetadataTags"),
		store.Below("blockDeviceMappings.*.ebs", "iops", "throughput", "volumeSize", "volumeType"),
	),
	Sets: []string{"vpcSecurityGroupIds", "securityGroupNames", "networkInterfaces.*.securityGroups"},
	// A new description makes a version that the plan does not announce; new tags announce one that is not made.
	Plan: func(c *store.Change) error {
		if c.TouchesOtherThan("name", "namePrefix", "description", "defaultVersion", "updateDefaultVersion") {
			c.Planned["latestVersion"] = props.Unknown
			if c.Planned.Bool("updateDefaultVersion") {
				c.Planned["defaultVersion"] = props.Unknown
			}
		}
		return nil
	},
	ID: store.FreshID("lt"),
	Save: func(c *store.Change) error {
		if other := c.First(kinds.LaunchTemplate, "name", c.Next["name"]); other != nil && other != c.Record {
			return store.Refuse("InvalidLaunchTemplateName.AlreadyExistsException",
				"Launch template name already in use")
		}
		if data, err := machines.UserData(c.Next); err != nil {
			return store.Refuse("InvalidUserData.Malformed", "Invalid BASE64 encoding of user data")
		} else if len(data) > MaxUserData {
			return store.Refuse("InvalidUserData.Malformed", "User data is limited to %d bytes", MaxUserData)
		}
		isEmpty := func(spec props.Object) bool { return !spec.Has("tags") }
		if slices.ContainsFunc(c.Next.Objs("tagSpecifications"), isEmpty) {
			return store.Refuse("InvalidParameterValue", "Tag specification must have at least one tag")
		}
		c.Next.Fill(props.Object{"arn": c.RegionalARN("ec2", "launch-template/"+c.Record.ID), "defaultVersion": 1})
		if c.Creating() || c.TouchesOtherThan("tags", "defaultVersion", "updateDefaultVersion") {
			c.Next.Assign(props.Object{"id": c.Record.ID, "latestVersion": len(c.Record.Versions) + 1})
			c.Record.Versions = append(c.Record.Versions, c.Next.Clone())
		}
		if c.Next.Bool("updateDefaultVersion") {
			c.Next["defaultVersion"] = c.Next["latestVersion"]
		}
		return nil
	},
}

// CheckLaunch makes the checks that EC2 leaves until something launches from a template.
func CheckLaunch(s *store.Store, template props.Object, vpcID string) error {
	if template.Has("vpcSecurityGroupIds") && template.Has("networkInterfaces") {
		return store.Refuse("InvalidParameterCombination",
			"Network interfaces and instance-level security groups may not be specified on the same request")
	}
	if id := template.Str("imageId"); id != "" && (s.Images[id].ID == "" || s.Gone[id]) {
		return store.Refuse("InvalidAMIID.NotFound", "The image id '[%s]' does not exist", id)
	}
	for _, disk := range template.Objs("blockDeviceMappings") {
		volumeType := disk.Str("ebs.volumeType")
		if disk.Has("ebs.iops") && slices.Contains([]string{"gp2", "st1", "sc1", "standard"}, volumeType) ||
			disk.Has("ebs.throughput") && volumeType != "" && volumeType != "gp3" {
			return store.Refuse("InvalidParameterCombination",
				"iops or throughput is not supported for %s volumes", volumeType)
		}
	}
	if name := template.Str("placement.groupName"); name != "" && s.Get(kinds.PlacementGroup, name) == nil {
		return store.Refuse("InvalidPlacementGroup.Unknown", "The placement group '%s' is unknown", name)
	}
	return CheckSecurityGroups(s, machines.TemplateSecurityGroups(template), vpcID)
}
