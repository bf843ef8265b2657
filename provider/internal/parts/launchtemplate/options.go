package launchtemplate

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Options are the inputs of a group that only a launch template of ours can hold.
type Options struct {
	// An image of your own. Its operating system and its root device are read from EC2, and the user data that makes it
	// join is written for you. Not with `gpu`.
	AMIID input.Value[string] `pulumi:"amiId" change:"rolls" ManagedNodeGroup:"rolls the nodes; adding or removing it replaces the group" section:"Image"`
	// Any text, such as a date. Changing it moves the group to the newest image, if there is a newer one. The image
	// otherwise stays until the Kubernetes version changes. Under `classic`: every update takes the newest.
	ImageRefresh input.Value[string] `pulumi:"imageRefresh" change:"rolls the nodes, if there is a newer image"`
	// The whole user data, as plain text, in place of what is written for you. With an image of your own it must join
	// the node itself. Not with the other inputs that go into user data.
	UserData input.Value[string] `pulumi:"userData,verbatim" change:"rolls" section:"Kubelet and user data"`
	BootOptions
	DiskOptions
	// More EBS volumes for each node. Formatting and mounting them is up to your user data.
	ExtraVolumes input.Value[[]Volume] `pulumi:"extraVolumes" type:"NodeVolume" change:"rolls" section:"Disks"`
	// The instance metadata service. Default: IMDSv2 only, with a hop limit of 1, which keeps pods away from the node's
	// credentials. Under `classic`: the image's and the account's settings.
	MetadataOptions input.Value[MetadataOptions] `pulumi:"metadataOptions" change:"rolls" section:"Machines"`
	// Has EC2 report the instances' metrics every minute instead of every five, at a charge. Default: `false`.
	DetailedMonitoring input.Value[bool] `pulumi:"enableDetailedMonitoring" change:"rolls"`
	// The name of an existing EC2 key pair for SSH. It opens no port. Not with `nodePublicKey`.
	KeyName input.Value[string] `pulumi:"keyName" change:"rolls" section:"Network and SSH"`
	// An SSH public key from which to create a key pair for the nodes. It opens no port.
	PublicKey input.Value[string] `pulumi:"nodePublicKey,verbatim" change:"rolls"`
	// Whether the nodes get public IPv4 addresses. Default: as the subnet says. Under `classic`: `true` for a
	// self-managed group.
	PublicIPAddress input.Value[bool] `pulumi:"nodeAssociatePublicIpAddress" change:"rolls"`
	// The reserved capacity in which the nodes run.
	CapacityReservation input.Value[CapacityReservation] `pulumi:"capacityReservation" change:"rolls" section:"Machines"`
	// Tags for one `resourceType` that EC2 creates at launch, such as `instance`, `volume` or `network-interface`.
	TagSpecifications input.Value[[]TagSpecification] `pulumi:"launchTemplateTagSpecifications" type:"aws:ec2/LaunchTemplateTagSpecification:LaunchTemplateTagSpecification" change:"in place; the nodes get them with the next roll" section:"Tags"`
	// Gives each node an Elastic Fabric Adapter on every network card, and puts the nodes in a cluster placement group.
	// It needs `placementGroupAvailabilityZone`. Default: `false`.
	EFA input.Value[bool] `pulumi:"enableEfaSupport,plain" change:"rolls" ManagedNodeGroup:"replaces the group" section:"Network and SSH"`
	// More security groups for the nodes, by ID.
	ExtraSecurityGroupIDs input.Value[[]string] `pulumi:"extraNodeSecurityGroupIds" change:"rolls"`
	// More security groups for the nodes, beside those that they need to join.
	ExtraSecurityGroups input.Refs `pulumi:"extraNodeSecurityGroups" ref:"aws:ec2/securityGroup:SecurityGroup" change:"rolls"`
}

// BootOptions go into the user data that we write.
type BootOptions struct {
	// More flags for kubelet, such as `--max-pods=110`. For labels and taints, use `labels` and `taints`.
	KubeletExtraArgs input.Value[string] `pulumi:"kubeletExtraArgs,verbatim" change:"rolls" section:"Kubelet and user data"`
	// More arguments for the bootstrap script of AL2, Ubuntu or Windows. This is raw shell, so quote it yourself.
	BootstrapExtraArgs input.Value[string] `pulumi:"bootstrapExtraArgs,verbatim" change:"rolls"`
	// Bottlerocket's settings, as an object with `settings` at its top. They win over those that are written for you.
	BottlerocketSettings input.Value[map[string]any] `pulumi:"bottlerocketSettings" change:"rolls"`
	// More parts for AL2023's user data, such as a `NodeConfig` with kubelet or containerd settings.
	NodeadmExtraOptions input.Value[[]NodeadmPart] `pulumi:"nodeadmExtraOptions" type:"NodeadmOptions" change:"rolls"`
	// A script that each node runs before it joins, in PowerShell on Windows.
	PreBootstrapUserData input.Value[string] `pulumi:"preBootstrapUserData,verbatim" change:"rolls"`
	// A script, with its `#!` line, that each node runs after its bootstrap. Not on Bottlerocket, nor on a managed AL2
	// or Windows group whose image EKS picks.
	NodeUserData input.Value[string] `pulumi:"nodeUserData,verbatim" change:"rolls"`
	// An HTTP proxy for the nodes' own traffic, which is image pulls, kubelet and the bootstrap.
	NodeProxy input.Value[Proxy] `pulumi:"nodeProxy" type:"NodeProxy" change:"rolls"`
	// Puts images and pod data on the instance's own NVMe disks, as one RAID 0. For AL2023 and Bottlerocket. Default:
	// `false`.
	LocalStorage input.Value[bool] `pulumi:"useLocalStorage" change:"rolls" section:"Disks"`
}

// DiskOptions describe the volume that holds images and pod data.
type DiskOptions struct {
	// The size in GiB of the disk that holds images and pod data. On Bottlerocket that is the data volume. Default: the
	// image's, or 80 on instances with GPUs or Neuron devices. Under `classic`: the image's.
	VolumeSize input.Value[int] `pulumi:"nodeRootVolumeSize" change:"rolls" section:"Disks"`
	// The disk's EBS type, one of `gp3`, `gp2`, `io1`, `io2`, `st1`, `sc1` and `standard`. Default: `gp3`. Under
	// `classic`: the image's, or `gp2` on self-managed AL2.
	VolumeType input.Value[string] `pulumi:"nodeRootVolumeType" enum:"gp3,gp2,io1,io2,st1,sc1,standard" offers:"VolumeType" change:"rolls"`
	// The IOPS of a `gp3`, `io1` or `io2` disk.
	VolumeIOPS input.Value[int] `pulumi:"nodeRootVolumeIops" change:"rolls"`
	// The throughput of a `gp3` disk, in MiB/s, from 125. pulumi-aws v6 takes no more than 1,000.
	VolumeThroughput input.Value[int] `pulumi:"nodeRootVolumeThroughput" change:"rolls"`
	// Encrypts the disk. Default: `true`. Under `classic`: the image's.
	VolumeEncrypted input.Value[bool] `pulumi:"nodeRootVolumeEncrypted" change:"rolls"`
	// The ARN of the KMS key that encrypts the disk. Its policy must let Auto Scaling's service-linked role use it.
	// Default: the account's key for EBS.
	VolumeKMSKeyID input.Value[string] `pulumi:"nodeRootVolumeKmsKeyId" change:"rolls"`
	// Deletes the disk with its instance. Default: `true`.
	VolumeDeleteOnTermination input.Value[bool] `pulumi:"nodeRootVolumeDeleteOnTermination" change:"rolls"`
}

// Volume is one more EBS volume of a node.
type Volume struct {
	// The device to attach it as, such as `/dev/xvdc`.
	DeviceName input.Value[string] `pulumi:"deviceName,required"`
	// The size, in GiB.
	Size input.Value[int] `pulumi:"volumeSize,required"`
	// The EBS type. Default: `gp3`.
	Type input.Value[string] `pulumi:"volumeType" enum:"gp3,gp2,io1,io2,st1,sc1,standard" type:"VolumeType"`
	// The IOPS of a `gp3`, `io1` or `io2` volume.
	IOPS input.Value[int] `pulumi:"iops"`
	// The throughput of a `gp3` volume, in MiB/s, from 125. pulumi-aws v6 takes no more than 1,000.
	Throughput input.Value[int] `pulumi:"throughput"`
	// Encrypts the volume. Default: `true`.
	Encrypted input.Value[bool] `pulumi:"encrypted"`
	// The ARN of the KMS key that encrypts the volume. Default: the account's key for EBS.
	KMSKeyID input.Value[string] `pulumi:"kmsKeyId"`
	// Deletes the volume with its instance. Default: `true`.
	DeleteOnTermination input.Value[bool] `pulumi:"deleteOnTermination"`
}

// MetadataOptions is the instance metadata service of a node.
type MetadataOptions struct {
	// Whether the service answers. A node cannot join without it. Default: `enabled`.
	Endpoint input.Value[string] `pulumi:"httpEndpoint" enum:"enabled,disabled" type:"MetadataSwitch"`
	// Whether callers need a session token. Default: `required`. Under `classic`: the image's and the account's
	// setting.
	Tokens input.Value[string] `pulumi:"httpTokens" enum:"required,optional" type:"MetadataTokens"`
	// How many network hops a token may travel. With 2, pods outside the host's network can use the node's credentials.
	// Default: 1. Under `classic`: the image's and the account's setting.
	HopLimit input.Value[int] `pulumi:"httpPutResponseHopLimit"`
	// Whether the service also answers on its IPv6 address.
	IPv6 input.Value[string] `pulumi:"httpProtocolIpv6" enum:"enabled,disabled" type:"MetadataSwitch"`
	// Whether the instance's tags can be read from the service. EC2 does not allow that with a slash in a tag's key,
	// which every node has. Default: `disabled`.
	InstanceTags input.Value[string] `pulumi:"instanceMetadataTags" enum:"enabled,disabled" type:"MetadataSwitch"`
}

// CapacityReservation is the reserved capacity in which nodes run. Give one of the three properties.
type CapacityReservation struct {
	// The ID of a capacity reservation or a Capacity Block.
	ID input.Value[string] `pulumi:"id"`
	// The ARN of a resource group of capacity reservations.
	ResourceGroupARN input.Value[string] `pulumi:"resourceGroupArn"`
	// Whether to use reservations that are open to any matching instance.
	Preference input.Value[string] `pulumi:"preference,growing" enum:"open,none" type:"CapacityReservationPreference"`
}

// TagSpecification tags one type of thing that EC2 creates at launch.
type TagSpecification struct {
	ResourceType input.Value[string] `pulumi:"resourceType"`
	Tags         tags.Tags           `pulumi:"tags"`
}

// NodeadmPart is one part of the MIME document that is an AL2023 node's user data.
type NodeadmPart struct {
	// The part's MIME type, `application/node.eks.aws` for a `NodeConfig` or `text/x-shellscript` for a script.
	ContentType input.Value[string] `pulumi:"contentType,required,verbatim"`
	// The part's text.
	Content input.Value[string] `pulumi:"content,required,verbatim"`
}

// Proxy is the HTTP proxy through which nodes reach AWS and registries.
type Proxy struct {
	// The proxy's URL, such as `http://proxy.example.com:3128`.
	URL input.Value[string] `pulumi:"url,required"`
	// Hosts, domains and CIDRs to reach directly, such as the VPC's range. The node itself, the metadata service, the
	// cluster's endpoint and its service range are always among them.
	NoProxy input.Value[[]string] `pulumi:"noProxy"`
}
