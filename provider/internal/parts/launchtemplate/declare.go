package launchtemplate

import (
	"encoding/base64"
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Token is the type of a launch template's resource.
const Token = "aws:ec2/launchTemplate:LaunchTemplate"

// Supplies are what a template takes from other resources.
type Supplies struct {
	ImageID, ProfileName input.Value[string]
	SecurityGroups       input.Value[[]string]
	// Restarts counts the versions that were made only so that the AWS provider would start a roll.
	Restarts int
}

// Reference names the version of a launch template that a group uses.
type Reference struct {
	ID, Name, Version input.Value[string]
	// Latest and Altered are about a template of ours. Altered names the inputs that this update changes.
	Latest  input.Value[string]
	Altered []string
	inUse   state.TemplateInUse
	// PlacementGroup is present if we made one for the template.
	PlacementGroup input.Value[string]
}

// declare registers a template, with its key pair and its placement group.
func declare(
	s *component.Scope, t Template, supplies Supplies, watch pulumi.ResourceOption,
) (template, placementGroup component.Child) {
	var keyPair component.Child
	if key := input.NonZero(t.PublicKey); !key.Absent() {
		args := &ec2.KeyPairArgs{PublicKey: output.String(key), Tags: output.StringMap(t.tags)}
		keyPair = component.New(s, ec2.NewKeyPair, s.Name+"-keyPair", args)
	}
	if input.MayBeTrue(t.EFA) {
		placementGroup = component.New(s, ec2.NewPlacementGroup, s.Name, &ec2.PlacementGroupArgs{
			Strategy: pulumi.String("cluster"),
			Tags:     output.StringMap(t.group.Tags),
		})
	}
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	args := &ec2.LaunchTemplateArgs{
		ImageId:             output.String(supplies.ImageID),
		InstanceType:        output.String(t.group.InstanceType),
		KeyName:             output.String(input.First(keyPair.ID(), t.KeyName)),
		UserData:            output.String(input.Map(t.userData, encode)),
		BlockDeviceMappings: volumeArgs(t.volumes),
		NetworkInterfaces:   interfaceArgs(t.interfaces, supplies.SecurityGroups),
		VpcSecurityGroupIds: output.Strings(supplies.SecurityGroups.If(t.interfaces.Absent())),
		TagSpecifications:   output.As[ec2.LaunchTemplateTagSpecificationArrayInput](t.tagSpecifications),
		Tags:                output.StringMap(t.tags),
	}
	if supplies.Restarts > 0 {
		args.Description = pulumi.Sprintf("Restarted roll %d", supplies.Restarts)
	}
	if !supplies.ProfileName.Absent() {
		args.IamInstanceProfile = ec2.LaunchTemplateIamInstanceProfileArgs{Name: output.String(supplies.ProfileName)}
	}
	if !t.DetailedMonitoring.Absent() {
		args.Monitoring = ec2.LaunchTemplateMonitoringArgs{Enabled: output.Bool(t.DetailedMonitoring)}
	}
	if input.MayBeTrue(t.EFA) {
		args.Placement = ec2.LaunchTemplatePlacementArgs{GroupName: output.String(placementGroup.ID())}
	}
	return component.NewWith(s, Token, t.group.Name+nameSuffix, args, t.blocks(), watch), placementGroup
}

// blocks are the inputs that are shorter as data than in the SDK's types.
func (t Template) blocks() pulumi.Map {
	market, reservation := pulumi.Map{"marketType": pulumi.String(t.market)}, t.CapacityReservation
	if t.market == "spot" {
		market["spotOptions"] = output.Present(pulumi.Map{"maxPrice": output.String(t.group.SpotPrice)})
	}
	target := output.Present(pulumi.Map{
		"capacityReservationId":               output.String(reservation.V.ID),
		"capacityReservationResourceGroupArn": output.String(reservation.V.ResourceGroupARN),
	})
	return pulumi.Map{
		"metadataOptions":       output.Block[pulumi.Input](!t.metadata.Absent(), output.Encode(t.metadata.V)),
		"instanceMarketOptions": output.Block[pulumi.Input](t.market != "", market),
		"capacityReservationSpecification": output.Block[pulumi.Input](!reservation.Absent(), output.Present(pulumi.Map{
			"capacityReservationPreference": output.String(reservation.V.Preference),
			"capacityReservationTarget":     output.Block[pulumi.Input](len(target) > 0, target),
		})),
	}
}

// textSwitch is for the switches that the AWS provider takes as text, so that they can be left unset.
func textSwitch(v input.Value[bool]) output.StringInput {
	return output.String(input.Map(v, strconv.FormatBool))
}

func volumeArgs(volumes input.Value[[]Volume]) ec2.LaunchTemplateBlockDeviceMappingArrayInput {
	if !volumes.Known() {
		pending := input.Value[[]ec2.LaunchTemplateBlockDeviceMapping]{Meta: volumes.Meta}
		return output.As[ec2.LaunchTemplateBlockDeviceMappingArrayInput](pending)
	}
	mappings := ec2.LaunchTemplateBlockDeviceMappingArray{}
	for _, v := range volumes.V {
		mappings = append(mappings, ec2.LaunchTemplateBlockDeviceMappingArgs{
			DeviceName: output.String(v.DeviceName),
			Ebs: ec2.LaunchTemplateBlockDeviceMappingEbsArgs{
				VolumeSize:          output.Int(v.Size),
				VolumeType:          output.String(v.Type),
				Iops:                output.Int(v.IOPS),
				Throughput:          output.Int(v.Throughput),
				Encrypted:           textSwitch(v.Encrypted),
				KmsKeyId:            output.String(v.KMSKeyID),
				DeleteOnTermination: textSwitch(v.DeleteOnTermination),
			},
		})
	}
	return mappings
}

func interfaceArgs(
	interfaces input.Value[[]networkInterface], securityGroups input.Value[[]string],
) ec2.LaunchTemplateNetworkInterfaceArrayInput {
	if interfaces.Absent() {
		return nil
	}
	if interfaces.Unknown {
		pending := input.Unknown[[]ec2.LaunchTemplateNetworkInterface](interfaces, securityGroups)
		return output.As[ec2.LaunchTemplateNetworkInterfaceArrayInput](pending)
	}
	var all ec2.LaunchTemplateNetworkInterfaceArray
	for _, planned := range interfaces.V {
		args := ec2.LaunchTemplateNetworkInterfaceArgs{
			AssociatePublicIpAddress: textSwitch(planned.publicAddress),
			SecurityGroups:           output.Strings(securityGroups),
		}
		if planned.efa != "" {
			args.InterfaceType = pulumi.String(planned.efa)
			args.NetworkCardIndex = pulumi.Int(planned.card)
			args.DeviceIndex = pulumi.Int(planned.device)
			args.DeleteOnTermination = pulumi.String("true")
		}
		all = append(all, args)
	}
	return all
}
