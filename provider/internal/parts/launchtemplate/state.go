package launchtemplate

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// State is what we read of a launch template's latest version, in the shape of the resource's outputs.
type State struct {
	ID               input.Value[string]   `pulumi:"id"`
	Name             input.Value[string]   `pulumi:"name"`
	LatestVersion    input.Value[int]      `pulumi:"latestVersion"`
	DefaultVersion   input.Value[int]      `pulumi:"defaultVersion"`
	ImageID          input.Value[string]   `pulumi:"imageId"`
	InstanceType     input.Value[string]   `pulumi:"instanceType"`
	UserData         input.Value[string]   `pulumi:"userData"`
	ShutdownBehavior input.Value[string]   `pulumi:"instanceInitiatedShutdownBehavior"`
	SecurityGroups   input.Value[[]string] `pulumi:"vpcSecurityGroupIds"`
	Interfaces       []InterfaceState      `pulumi:"networkInterfaces"`
	Profile          struct {
		Name input.Value[string] `pulumi:"name"`
		ARN  input.Value[string] `pulumi:"arn"`
	} `pulumi:"iamInstanceProfile"`
	Market struct {
		Type string `pulumi:"marketType"`
	} `pulumi:"instanceMarketOptions"`
	Hibernation struct {
		Configured bool `pulumi:"configured"`
	} `pulumi:"hibernationOptions"`
}

// InterfaceState is one network interface of a State.
type InterfaceState struct {
	SubnetID       input.Value[string]   `pulumi:"subnetId"`
	SecurityGroups input.Value[[]string] `pulumi:"securityGroups"`
}

// StateOf gives a lookup's answer the shape of the resource's outputs.
func StateOf(found input.Value[ec2.LookupLaunchTemplateResult]) State {
	t := found.V
	text := func(content string) input.Value[string] { return input.NonZero(input.Part(found, content)) }
	state := State{
		ID:               text(t.Id),
		Name:             text(t.Name),
		LatestVersion:    input.Part(found, t.LatestVersion),
		DefaultVersion:   input.Part(found, t.DefaultVersion),
		ImageID:          text(t.ImageId),
		InstanceType:     text(t.InstanceType),
		UserData:         text(t.UserData),
		ShutdownBehavior: text(t.InstanceInitiatedShutdownBehavior),
		SecurityGroups:   input.Of(t.VpcSecurityGroupIds, found),
	}
	for _, card := range t.NetworkInterfaces {
		groups := input.Of(card.SecurityGroups, found)
		state.Interfaces = append(state.Interfaces, InterfaceState{text(card.SubnetId), groups})
	}
	for _, profile := range t.IamInstanceProfiles {
		state.Profile.Name, state.Profile.ARN = text(profile.Name), text(profile.Arn)
	}
	for _, market := range t.InstanceMarketOptions {
		state.Market.Type = market.MarketType
	}
	for _, hibernation := range t.HibernationOptions {
		state.Hibernation.Configured = hibernation.Configured
	}
	return state
}
