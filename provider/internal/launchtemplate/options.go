package launchtemplate

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Options are the inputs of a group that only a launch template of ours can hold.
type Options struct {
	AMIID        input.Value[string] `pulumi:"amiId"`
	ImageRefresh input.Value[string] `pulumi:"imageRefresh"`
	UserData     input.Value[string] `pulumi:"userData,verbatim"`
	BootOptions
	DiskOptions

	ExtraVolumes          input.Value[[]Volume]            `pulumi:"extraVolumes"`
	MetadataOptions       input.Value[MetadataOptions]     `pulumi:"metadataOptions"`
	DetailedMonitoring    input.Value[bool]                `pulumi:"enableDetailedMonitoring"`
	KeyName               input.Value[string]              `pulumi:"keyName"`
	PublicKey             input.Value[string]              `pulumi:"nodePublicKey,verbatim"`
	PublicIPAddress       input.Value[bool]                `pulumi:"nodeAssociatePublicIpAddress"`
	CapacityReservation   input.Value[CapacityReservation] `pulumi:"capacityReservation"`
	TagSpecifications     input.Value[[]TagSpecification]  `pulumi:"launchTemplateTagSpecifications"`
	EFA                   input.Value[bool]                `pulumi:"enableEfaSupport"`
	ExtraSecurityGroupIDs input.Value[[]string]            `pulumi:"extraNodeSecurityGroupIds"`

	ExtraSecurityGroups input.Refs `pulumi:"extraNodeSecurityGroups" ref:"aws:ec2/securityGroup:SecurityGroup"`
}

// BootOptions go into the user data that we write.
type BootOptions struct {
	KubeletExtraArgs     input.Value[string]         `pulumi:"kubeletExtraArgs,verbatim"`
	BootstrapExtraArgs   input.Value[string]         `pulumi:"bootstrapExtraArgs,verbatim"`
	BottlerocketSettings input.Value[map[string]any] `pulumi:"bottlerocketSettings"`
	NodeadmExtraOptions  input.Value[[]NodeadmPart]  `pulumi:"nodeadmExtraOptions"`
	PreBootstrapUserData input.Value[string]         `pulumi:"preBootstrapUserData,verbatim"`
	NodeUserData         input.Value[string]         `pulumi:"nodeUserData,verbatim"`
	NodeProxy            input.Value[Proxy]          `pulumi:"nodeProxy"`
	LocalStorage         input.Value[bool]           `pulumi:"useLocalStorage"`
}

// DiskOptions describe the volume that holds images and pod data.
type DiskOptions struct {
	VolumeSize                input.Value[int]    `pulumi:"nodeRootVolumeSize"`
	VolumeType                input.Value[string] `pulumi:"nodeRootVolumeType" enum:"gp3,gp2,io1,io2,st1,sc1,standard"`
	VolumeIOPS                input.Value[int]    `pulumi:"nodeRootVolumeIops"`
	VolumeThroughput          input.Value[int]    `pulumi:"nodeRootVolumeThroughput"`
	VolumeEncrypted           input.Value[bool]   `pulumi:"nodeRootVolumeEncrypted"`
	VolumeKMSKeyID            input.Value[string] `pulumi:"nodeRootVolumeKmsKeyId"`
	VolumeDeleteOnTermination input.Value[bool]   `pulumi:"nodeRootVolumeDeleteOnTermination"`
}

// Volume is one EBS volume of a node.
type Volume struct {
	DeviceName          input.Value[string] `pulumi:"deviceName,required"`
	Size                input.Value[int]    `pulumi:"volumeSize,required"`
	Type                input.Value[string] `pulumi:"volumeType" enum:"gp3,gp2,io1,io2,st1,sc1,standard"`
	IOPS                input.Value[int]    `pulumi:"iops"`
	Throughput          input.Value[int]    `pulumi:"throughput"`
	Encrypted           input.Value[bool]   `pulumi:"encrypted"`
	KMSKeyID            input.Value[string] `pulumi:"kmsKeyId"`
	DeleteOnTermination input.Value[bool]   `pulumi:"deleteOnTermination"`
}

// MetadataOptions configure the instance metadata service.
type MetadataOptions struct {
	Endpoint     input.Value[string] `pulumi:"httpEndpoint" enum:"enabled,disabled"`
	Tokens       input.Value[string] `pulumi:"httpTokens" enum:"required,optional"`
	HopLimit     input.Value[int]    `pulumi:"httpPutResponseHopLimit"`
	IPv6         input.Value[string] `pulumi:"httpProtocolIpv6" enum:"enabled,disabled"`
	InstanceTags input.Value[string] `pulumi:"instanceMetadataTags" enum:"enabled,disabled"`
}

// CapacityReservation says which reserved capacity the nodes use.
type CapacityReservation struct {
	ID               input.Value[string] `pulumi:"id"`
	ResourceGroupARN input.Value[string] `pulumi:"resourceGroupArn"`
	Preference       input.Value[string] `pulumi:"preference,growing" enum:"open,none"`
}

// TagSpecification tags one type of thing that EC2 creates at launch.
type TagSpecification struct {
	ResourceType input.Value[string] `pulumi:"resourceType"`
	Tags         tags.Tags           `pulumi:"tags"`
}

// NodeadmPart is one more part of AL2023's MIME user data.
type NodeadmPart struct {
	ContentType input.Value[string] `pulumi:"contentType,required,verbatim"`
	Content     input.Value[string] `pulumi:"content,required,verbatim"`
}

// Proxy is the HTTP proxy through which nodes reach AWS and registries.
type Proxy struct {
	URL     input.Value[string]   `pulumi:"url,required"`
	NoProxy input.Value[[]string] `pulumi:"noProxy"`
}
