package launchtemplate

import (
	"encoding/base64"
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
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
	// PlacementGroup is present if we made one for the template.
	PlacementGroup input.Value[string]
}

// declare registers a template, with its key pair and its placement group.
func declare(s *component.Scope, t Template, supplies Supplies) (template, placementGroup component.Child) {
	var keyPair component.Child
	if !t.publicKey.Absent() {
		args := &ec2.KeyPairArgs{PublicKey: output.String(t.publicKey), Tags: output.StringMap(t.tags)}
		keyPair = component.New(s, ec2.NewKeyPair, s.Name+"-keyPair", args)
	}
	if t.hasPlacementGroup {
		placementGroup = component.New(s, ec2.NewPlacementGroup, s.Name, &ec2.PlacementGroupArgs{
			Strategy: pulumi.String("cluster"),
			Tags:     output.StringMap(t.placementGroupTags),
		})
	}
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	args := &ec2.LaunchTemplateArgs{
		ImageId:                          output.String(supplies.ImageID),
		InstanceType:                     output.String(t.instanceType),
		KeyName:                          output.String(input.First(keyPair.ID(), t.keyName)),
		UserData:                         output.String(input.Map(t.userData, encode)),
		BlockDeviceMappings:              volumeArgs(t.volumes),
		InstanceMarketOptions:            marketArgs(t.market),
		CapacityReservationSpecification: reservationArgs(t.reservation),
		NetworkInterfaces:                interfaceArgs(t.interfaces, supplies.SecurityGroups),
		VpcSecurityGroupIds:              output.Strings(supplies.SecurityGroups.If(t.interfaces.Absent())),
		TagSpecifications:                output.As[ec2.LaunchTemplateTagSpecificationArrayInput](t.tagSpecifications),
		Tags:                             output.StringMap(t.tags),
	}
	if supplies.Restarts > 0 {
		args.Description = pulumi.Sprintf("Restarted roll %d", supplies.Restarts)
	}
	if !supplies.ProfileName.Absent() {
		args.IamInstanceProfile = ec2.LaunchTemplateIamInstanceProfileArgs{Name: output.String(supplies.ProfileName)}
	}
	if !t.monitoring.Absent() {
		args.Monitoring = ec2.LaunchTemplateMonitoringArgs{Enabled: output.Bool(t.monitoring)}
	}
	if t.hasPlacementGroup {
		args.Placement = ec2.LaunchTemplatePlacementArgs{GroupName: output.String(placementGroup.ID())}
	}
	metadata := output.Block[pulumi.Input](!t.metadata.Absent(), output.Encode(t.metadata.V))
	return component.NewWith(s, Token, t.name, args, pulumi.Map{"metadataOptions": metadata}), placementGroup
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

func marketArgs(m market) ec2.LaunchTemplateInstanceMarketOptionsPtrInput {
	if m.kind == "" {
		return nil
	}
	args := ec2.LaunchTemplateInstanceMarketOptionsArgs{MarketType: pulumi.String(m.kind)}
	if m.kind == spotMarket {
		args.SpotOptions = ec2.LaunchTemplateInstanceMarketOptionsSpotOptionsArgs{MaxPrice: output.String(m.maxPrice)}
	}
	return args
}

func reservationArgs(
	given input.Value[CapacityReservation],
) ec2.LaunchTemplateCapacityReservationSpecificationPtrInput {
	if given.Absent() {
		return nil
	}
	reservation := given.V
	args := ec2.LaunchTemplateCapacityReservationSpecificationArgs{
		CapacityReservationPreference: output.String(reservation.Preference),
	}
	if !input.First(reservation.ID, reservation.ResourceGroupARN).Absent() {
		type target = ec2.LaunchTemplateCapacityReservationSpecificationCapacityReservationTargetArgs
		args.CapacityReservationTarget = target{
			CapacityReservationId:               output.String(reservation.ID),
			CapacityReservationResourceGroupArn: output.String(reservation.ResourceGroupARN),
		}
	}
	return args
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
