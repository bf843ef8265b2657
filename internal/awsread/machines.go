package awsread

import (
	"cmp"
	"context"
	"encoding/base64"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
	"github.com/aws/aws-sdk-go-v2/service/servicequotas"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

// canonical is the account that publishes Ubuntu's images.
const canonical = "099720109477"

// IsPublisher reports whether an image's owner is AWS or Canonical.
func IsPublisher(owner, alias string) bool { return alias == "amazon" || owner == canonical }

// Image describes one, even if it is deprecated.
func (c *Client) Image(ctx context.Context, id string) (account.Image, error) {
	in := &ec2.DescribeImagesInput{ImageIds: []string{id}, IncludeDeprecated: aws.Bool(true)}
	out, err := call(ctx, c, c.ec2().DescribeImages, in)
	found, err := only(value(out).Images, err)
	image := account.Image{
		Image: account.Recognize(value(found.Name), string(found.Platform)),
		ID:    id, Name: value(found.Name), Arch: string(found.Architecture), State: string(found.State),
		Stock: IsPublisher(value(found.OwnerId), value(found.ImageOwnerAlias)),
	}
	for _, mapping := range found.BlockDeviceMappings {
		if mapping.Ebs != nil {
			image.Devices = append(image.Devices, value(mapping.DeviceName))
		}
	}
	return image, err
}

// Hardware describes an instance type.
func (c *Client) Hardware(ctx context.Context, instanceType string) (account.Hardware, error) {
	in := &ec2.DescribeInstanceTypesInput{InstanceTypes: []types.InstanceType{types.InstanceType(instanceType)}}
	out, err := call(ctx, c, c.ec2().DescribeInstanceTypes, in)
	found, err := only(value(out).InstanceTypes, err)
	return account.Hardware{
		Archs: convert(value(found.ProcessorInfo).SupportedArchitectures, clean),
		Xen:   found.Hypervisor == types.InstanceTypeHypervisorXen,
		VCPUs: int(value(value(found.VCpuInfo).DefaultVCpus)),
	}, err
}

// Zones lists those that offer an instance type.
func (c *Client) Zones(ctx context.Context, instanceType string) ([]string, error) {
	return allPages(func(token *string) ([]string, *string, error) {
		page, err := call(ctx, c, c.ec2().DescribeInstanceTypeOfferings, &ec2.DescribeInstanceTypeOfferingsInput{
			LocationType: types.LocationTypeAvailabilityZone, Filters: Filters{"instance-type": {instanceType}}.list(),
			NextToken: token,
		})
		zoneOf := func(offering types.InstanceTypeOffering) string { return value(offering.Location) }
		return convert(value(page).InstanceTypeOfferings, zoneOf), value(page).NextToken, err
	})
}

// Quota reads one of EC2's.
func (c *Client) Quota(ctx context.Context, code string) (account.Quota, error) {
	in := &servicequotas.GetServiceQuotaInput{ServiceCode: aws.String("ec2"), QuotaCode: &code}
	out, err := call(ctx, c, servicequotas.NewFromConfig(c.config).GetServiceQuota, in)
	found := value(value(out).Quota)
	if found.Value == nil {
		return account.Quota{}, cmp.Or(err, errEmptyAnswer)
	}
	return account.Quota{Code: code, Name: value(found.QuotaName), VCPUs: int(*found.Value)}, nil
}

// TemplateRef names a version of a launch template, by its ID or else its name.
type TemplateRef struct{ ID, Name, Version string }

// Template is one version of a launch template.
type Template struct {
	Image, Type, Profile string
	// UserData is decoded.
	UserData       string
	SecurityGroups []string
	PublicAddress  *bool
	Interfaces     int
	// Reserved means that it targets capacity that the account has reserved.
	Spot, Reserved, NoMetadata bool
	Disks                      []Disk
	// Tags are those for instances.
	Tags map[string]string
}

// Disk is a volume that a template maps.
type Disk struct {
	Device, Key string
	Encrypted   bool
}

// Template describes a version, which is the default one if none is named.
func (c *Client) Template(ctx context.Context, ref TemplateRef) (Template, error) {
	in := &ec2.DescribeLaunchTemplateVersionsInput{Versions: []string{cmp.Or(ref.Version, "$Default")}}
	if in.LaunchTemplateId = optional(ref.ID); ref.ID == "" {
		in.LaunchTemplateName = &ref.Name
	}
	out, err := call(ctx, c, c.ec2().DescribeLaunchTemplateVersions, in)
	version, err := only(value(out).LaunchTemplateVersions, err)
	return templateOf(value(version.LaunchTemplateData)), err
}

func templateOf(data types.ResponseLaunchTemplateData) Template {
	userData, _ := base64.StdEncoding.DecodeString(value(data.UserData)) // EC2 has checked the encoding.
	profile, market := value(data.IamInstanceProfile), value(data.InstanceMarketOptions).MarketType
	t := Template{
		Image: value(data.ImageId), Type: string(data.InstanceType), UserData: string(userData),
		SecurityGroups: data.SecurityGroupIds, Interfaces: len(data.NetworkInterfaces), Tags: map[string]string{},
		Spot: market == types.MarketTypeSpot,
		Reserved: market == types.MarketTypeCapacityBlock ||
			value(data.CapacityReservationSpecification).CapacityReservationTarget != nil,
		NoMetadata: value(data.MetadataOptions).HttpEndpoint ==
			types.LaunchTemplateInstanceMetadataEndpointStateDisabled,
	}
	if named := cmp.Or(value(profile.Name), value(profile.Arn)); named != "" {
		t.Profile = path.Base(named)
	}
	for _, card := range data.NetworkInterfaces {
		if value(card.DeviceIndex) == 0 && value(card.NetworkCardIndex) == 0 {
			t.SecurityGroups, t.PublicAddress = append(t.SecurityGroups, card.Groups...), card.AssociatePublicIpAddress
		}
	}
	for _, mapping := range data.BlockDeviceMappings {
		if ebs := mapping.Ebs; ebs != nil {
			t.Disks = append(t.Disks, Disk{value(mapping.DeviceName), value(ebs.KmsKeyId), value(ebs.Encrypted)})
		}
	}
	for _, specification := range data.TagSpecifications {
		if specification.ResourceType == types.ResourceTypeInstance {
			maps.Copy(t.Tags, tagsOf(specification.Tags))
		}
	}
	return t
}

// Instances lists the matching ones that are starting or running, the newest first.
func (c *Client) Instances(ctx context.Context, filters Filters) ([]account.Instance, error) {
	alive := append(filters.list(), Filters{"instance-state-name": {"pending", "running"}}.list()...)
	all, err := allPages(func(token *string) (found []account.Instance, next *string, err error) {
		in := &ec2.DescribeInstancesInput{Filters: alive, NextToken: token, MaxResults: aws.Int32(1000)}
		page, err := call(ctx, c, c.ec2().DescribeInstances, in)
		for _, reservation := range value(page).Reservations {
			found = append(found, convert(reservation.Instances, instanceOf)...)
		}
		return found, value(page).NextToken, err
	})
	slices.SortFunc(all, func(a, b account.Instance) int {
		return cmp.Or(b.Launched.Compare(a.Launched), cmp.Compare(a.ID, b.ID))
	})
	return all, err
}

func instanceOf(found types.Instance) account.Instance {
	return account.Instance{
		ID: value(found.InstanceId), Type: string(found.InstanceType), Image: value(found.ImageId),
		Subnet: value(found.SubnetId), ProfileARN: value(value(found.IamInstanceProfile).Arn),
		SecurityGroups: convert(found.SecurityGroups, func(g types.GroupIdentifier) string { return value(g.GroupId) }),
		Tags:           tagsOf(found.Tags), Launched: value(found.LaunchTime),
		HasPublicAddress: value(found.PublicIpAddress) != "",
		HasPodAddresses: slices.ContainsFunc(found.NetworkInterfaces, func(card types.InstanceNetworkInterface) bool {
			return len(card.PrivateIpAddresses) > 1 || len(card.Ipv4Prefixes)+len(card.Ipv6Prefixes) > 0
		}),
	}
}

// Impaired asks once for each of the two checks, since filters can only be joined by "and".
func (c *Client) Impaired(ctx context.Context) ([]string, error) {
	failing := func(check string) ([]string, error) {
		return allPages(func(token *string) (ids []string, next *string, err error) {
			in := &ec2.DescribeInstanceStatusInput{Filters: Filters{check: {"impaired"}}.list(), NextToken: token}
			page, err := call(ctx, c, c.ec2().DescribeInstanceStatus, in)
			for _, one := range value(page).InstanceStatuses {
				statuses := []types.SummaryStatus{value(one.InstanceStatus).Status, value(one.SystemStatus).Status}
				if slices.Contains(statuses, types.SummaryStatusImpaired) {
					ids = append(ids, value(one.InstanceId))
				}
			}
			return ids, value(page).NextToken, err
		})
	}
	var own, system []string
	var ownErr, systemErr error
	together(
		func() { own, ownErr = failing("instance-status.status") },
		func() { system, systemErr = failing("system-status.status") },
	)
	return append(own, system...), cmp.Or(ownErr, systemErr)
}

// escape matches the colours and moves of the cursor that systemd writes to a console.
var escape = regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]")

// Console is the newest output of an instance. Only a Nitro instance has that; another shows its last boot's.
func (c *Client) Console(ctx context.Context, instance string) (string, error) {
	read := func(latest bool) (*ec2.GetConsoleOutputOutput, error) {
		in := &ec2.GetConsoleOutputInput{InstanceId: &instance, Latest: &latest}
		return call(ctx, c, c.ec2().GetConsoleOutput, in)
	}
	out, err := read(true)
	if err != nil && strings.HasSuffix(err.Error(), "UnsupportedOperation") {
		out, err = read(false)
	}
	text, _ := base64.StdEncoding.DecodeString(value(value(out).Output)) // What comes before any damage will do.
	return escape.ReplaceAllString(string(text), ""), err
}
