package ec2

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func DescribeImages(q store.Query) (props.Object, error) {
	machines.RegisterOlder(q.Store)
	described := props.Each(props.SortedKeys(q.Images), func(id string) props.Object {
		image := q.Images[id]
		one := props.Object{
			"imageId": id, "name": image.Name, "imageOwnerId": image.Owner, "imageState": "available",
			"architecture": image.Arch, "rootDeviceName": image.RootDevice, "isPublic": image.Owner != q.Account,
			"blockDeviceMapping": props.Each(image.Devices(), func(device string) props.Object {
				return props.Object{"deviceName": device, "ebs": props.Object{"volumeSize": 20}}
			}),
		}
		if image.Owner != q.Account {
			one["imageOwnerAlias"] = "amazon"
		}
		if image.OS == boot.Windows {
			one["platform"] = "windows"
		}
		return one
	})
	described, err := byID(q, described, "ImageId", "imageId", "InvalidAMIID.NotFound")
	if err != nil {
		return nil, err
	}
	// For a while, EC2 answers for a deregistered image with an empty list.
	return answer(q, "imagesSet", slices.DeleteFunc(described, func(one props.Object) bool {
		return q.Gone[one.Str("imageId")]
	}))
}

// DescribeInstanceTypes needs their names, since the sandbox has no list of all types.
func DescribeInstanceTypes(q store.Query) (props.Object, error) {
	var described []props.Object
	for _, name := range q.Args.Numbered("InstanceType") {
		machine, err := machines.DescribeInstanceType(name)
		if err != nil {
			return nil, err
		}
		described = append(described, props.Object{
			"instanceType": name, "hypervisor": machine.Hypervisor,
			"vCpuInfo":      props.Object{"defaultVCpus": machine.VCPUs},
			"processorInfo": props.Object{"supportedArchitectures": []string{machine.Arch}},
		})
	}
	return answer(q, "instanceTypeSet", described)
}

// DescribeInstanceTypeOfferings answers by zone, and needs an instance-type filter.
func DescribeInstanceTypeOfferings(q store.Query) (props.Object, error) {
	if q.Args["LocationType"] != "availability-zone" {
		return nil, store.Refuse("InvalidParameterValue", "The sandbox lists offerings only by availability-zone")
	}
	var described []props.Object
	for _, name := range (props.Object{"filters": filtersOf(q)}).Clone().Strs("filters.*.values") {
		if machine, err := machines.DescribeInstanceType(name); err == nil {
			described = append(described, props.Each(machine.Zones(q.Store), func(zone string) props.Object {
				return props.Object{"instanceType": name, "locationType": "availability-zone", "location": zone}
			})...)
		}
	}
	return answer(q, "instanceTypeOfferingSet", described)
}

// DescribeLaunchTemplateVersions needs the versions to be named. Of EKS's own copies it has only the current one.
func DescribeLaunchTemplateVersions(q store.Query) (props.Object, error) {
	id, name := q.Args.Str("LaunchTemplateId"), q.Args.Str("LaunchTemplateName")
	if q.Get(kinds.LaunchTemplate, id) == nil && (id != "" || q.First(kinds.LaunchTemplate, "name", name) == nil) {
		return describeOwnTemplate(q, id, name)
	}
	var described []props.Object
	for _, version := range q.Args.Numbered("LaunchTemplateVersion") {
		template, err := machines.TemplateVersion(q.Store, id, name, version)
		if err != nil {
			return nil, store.Refuse("InvalidLaunchTemplateId.VersionNotFound",
				"Could not find the specified version %s for the launch template", version)
		}
		described = append(described, describeVersion(template))
	}
	return answer(q, "launchTemplateVersionSet", described)
}

func describeOwnTemplate(q store.Query, id, name string) (props.Object, error) {
	for _, f := range nodes.Fleets(q.Store) {
		if f.Kind == nodes.Managed && (f.Next.TemplateID == id || f.OwnName() == name) {
			return answer(q, "launchTemplateVersionSet", []props.Object{describeVersion(f.OwnTemplate())})
		}
	}
	code := "InvalidLaunchTemplateId.NotFound"
	if id == "" {
		code = "InvalidLaunchTemplateName.NotFoundException"
	}
	return nil, store.Refuse(code, "The specified launch template, %s, does not exist", cmp.Or(id, name))
}

// pick copies the fields of a block that are set, which have the same names on the wire.
func pick(block props.Object, paths ...string) props.Object {
	picked := props.Object{}
	for _, path := range paths {
		if block.Get(path) != "" {
			picked.Set(path, block.Get(path))
		}
	}
	return picked
}

func describeVersion(template props.Object) props.Object {
	data := pick(template, "imageId", "instanceType", "userData", "keyName", "iamInstanceProfile.name",
		"iamInstanceProfile.arn", "instanceMarketOptions.marketType", "metadataOptions.httpEndpoint",
		"metadataOptions.httpTokens", "metadataOptions.httpPutResponseHopLimit",
		"capacityReservationSpecification.capacityReservationTarget")
	data.Assign(props.Object{
		"securityGroupIdSet": template.Strs("vpcSecurityGroupIds"),
		"networkInterfaceSet": props.Each(template.Objs("networkInterfaces"), func(card props.Object) props.Object {
			described := pick(card, "deviceIndex", "networkCardIndex", "associatePublicIpAddress", "interfaceType")
			described["groupSet"] = props.Object{"groupId": props.Repeated(card.Strs("securityGroups"))}
			return described
		}),
		"blockDeviceMappingSet": props.Each(template.Objs("blockDeviceMappings"), func(disk props.Object) props.Object {
			return pick(disk, "deviceName", "ebs.encrypted", "ebs.kmsKeyId", "ebs.volumeSize", "ebs.volumeType")
		}),
		"tagSpecificationSet": props.Each(template.Objs("tagSpecifications"), func(spec props.Object) props.Object {
			return props.Object{"resourceType": spec["resourceType"], "tagSet": tagSet(spec.Map("tags"))}
		}),
	})
	return props.Object{
		"launchTemplateId": template["id"], "launchTemplateName": template["name"],
		"versionNumber": template["latestVersion"], "launchTemplateData": data,
	}
}

// running lists all instances, as EC2 shows them.
func running(s *store.Store) (all []nodes.Instance) {
	for _, f := range nodes.Fleets(s) {
		for _, machine := range f.Instances {
			all = append(all, nodes.Instance{Pool: f.AsLaunched(s, machine), Machine: f.AsEC2Shows(s, machine)})
		}
	}
	return append(all, nodes.Ungrouped(s)...)
}

var isRunning = props.Object{"code": 16, "name": "running"}

func DescribeInstances(q store.Query) (props.Object, error) {
	all, view := map[any]nodes.Instance{}, observe.Now(q.Store)
	described := props.Each(running(q.Store), func(one nodes.Instance) props.Object {
		all[one.ID] = one
		return describeRunning(q.Store, one.Machine)
	})
	result, err := answerByID(q, "found", described, "InstanceId", "instanceId", "InvalidInstanceID.NotFound")
	found, _ := result["found"].([]props.Object)
	return props.Object{"reservationSet": props.Each(found, func(one props.Object) props.Object {
		addresses := []props.Object{{"primary": true}}
		// The CNI adds addresses as soon as it runs.
		if machine := all[one["instanceId"]]; !q.KubeletsFail && view.Running(machine.Pool).Joins() {
			addresses = append(addresses, props.Object{"primary": false})
		}
		one["networkInterfaceSet"] = []props.Object{{"privateIpAddressesSet": addresses}}
		return props.Object{"ownerId": q.Account, "instancesSet": []props.Object{one}}
	})}, err
}

func describeRunning(s *store.Store, machine store.EC2Instance) props.Object {
	one := props.Object{
		"instanceId": machine.ID, "instanceType": machine.InstanceType, "imageId": machine.Image.ID,
		"instanceState": isRunning, "launchTime": Timestamp(machine.Launched), "subnetId": machine.Subnet,
		"privateDnsName": nodes.NodeName(s, machine), "groupSet": props.Wrapped("groupId", machine.SecurityGroups),
		"tagSet": tagSet(machine.Tags),
	}
	if machine.Profile.Name != "" {
		one["iamInstanceProfile"] = props.Object{"arn": machine.Profile.ARN, "id": machine.Profile.ID}
	}
	if subnet, err := network.Subnet(s, machine.Subnet); err == nil {
		one["vpcId"], one["placement"] = subnet.VPC, props.Object{"availabilityZone": subnet.Zone}
		cards := machine.Template.Objs("networkInterfaces")
		asked := machine.Template.Str("networkInterfaces.0.associatePublicIpAddress")
		if len(cards) <= 1 && (asked == "true" || asked == "" && subnet.MapPublicIP) {
			one["ipAddress"] = network.PublicAddress(machine.ID)
		}
	}
	return one
}

func DescribeInstanceStatus(q store.Query) (props.Object, error) {
	described := props.Each(running(q.Store), func(one nodes.Instance) props.Object {
		status := map[bool]string{false: "ok", true: "impaired"}[one.IsImpaired(q.Store, one.Machine)]
		return props.Object{
			"instanceId": one.ID, "instanceState": isRunning,
			"instanceStatus": props.Object{"status": status}, "systemStatus": props.Object{"status": "ok"},
		}
	})
	return answerByID(q, "instanceStatusSet", described, "InstanceId", "instanceId", "InvalidInstanceID.NotFound")
}

func GetConsoleOutput(q store.Query) (props.Object, error) {
	all, id := running(q.Store), q.Args.Str("InstanceId")
	at := slices.IndexFunc(all, func(one nodes.Instance) bool { return one.ID == id })
	if at < 0 {
		return nil, store.Refuse("InvalidInstanceID.NotFound", "The instance ID '%s' does not exist", id)
	}
	machine, _ := machines.DescribeInstanceType(all[at].Machine.InstanceType)
	if q.Args["Latest"] == "true" && machine.Hypervisor == "xen" {
		return nil, store.Refuse("UnsupportedOperation",
			"This instance type does not support retrieving \"latest\" output")
	}
	// A serial console ends its lines with both characters.
	text := strings.ReplaceAll(all[at].Console(q.Store, all[at].Machine), "\n", "\r\n")
	return props.Object{"instanceId": id, "output": base64.StdEncoding.EncodeToString([]byte(text))}, nil
}

func GetEbsDefaultKmsKeyID(q store.Query) (props.Object, error) {
	return props.Object{"kmsKeyId": machines.DefaultKey(q.Store)}, nil
}

func GetEbsEncryptionByDefault(q store.Query) (props.Object, error) {
	return props.Object{"ebsEncryptionByDefault": machines.EncryptsByDefault(q.Store)}, nil
}

// GetServiceQuota is Service Quotas's call, for EC2's quotas of vCPUs.
func GetServiceQuota(q store.Query) (props.Object, error) {
	code := q.Args.Str("QuotaCode")
	if q.Args["ServiceCode"] != "ec2" || !strings.HasPrefix(code, "L-") {
		return nil, store.Refuse("NoSuchResourceException",
			"The request failed because the specified quota does not exist")
	}
	return props.Object{"Quota": props.Object{
		"ServiceCode": "ec2", "QuotaCode": code, "QuotaName": machines.QuotaName(code), "Value": q.Quota(code),
		"Adjustable": true,
	}}, nil
}
