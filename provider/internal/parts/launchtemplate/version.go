package launchtemplate

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Build declares a template, and says which of its versions the group is to use.
func Build(s *component.Scope, t Template, supplies Supplies) Reference {
	created, placementGroup := declare(s, t, supplies)
	made := component.State[State](created)
	last, outputs := state.Template.Settled(s), component.State[input.Value[map[string]any]](created)
	now := state.TemplateInUse{
		ID:      created.ID(),
		Latest:  made.LatestVersion.Expected(),
		Digest:  digestContent(outputs, nil),
		Options: t.hasHad.names(),
	}
	if s.Preview() && supplies.Restarts != state.RestartedRolls.Settled(s) {
		// The AWS provider does not announce the version that a new description makes.
		now.Latest = input.Unknown[int](now.Latest)
	}
	now = planInUse(last, now, digestContent(outputs, t.resetsBeyond(last.Options)))
	state.Template.Set(s, now)
	return Reference{
		ID:             now.ID,
		Name:           made.Name.Expected(),
		Version:        input.Map(now.Version, strconv.Itoa),
		PlacementGroup: placementGroup.ID(),
	}
}

// digestContent reads the template's outputs, since a transform may have changed the inputs that we sent.
func digestContent(outputs input.Value[map[string]any], except []string) input.Value[string] {
	except = append(except, ".latestVersion", ".defaultVersion", ".region")
	return input.Map(outputs, func(outputs map[string]any) string {
		return input.Digest(strings.Join(settings("", outputs, except), "\n"))
	})
}

// settings spells each value that is sent to EC2. The AWS provider sends nothing for 0 or "".
func settings(path string, value any, except []string) (lines []string) {
	if slices.Contains(except, path) || strings.HasPrefix(path, ".__") {
		return nil
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			lines = append(lines, settings(path+"."+key, value[key], except)...)
		}
	case []any:
		for i, item := range value {
			lines = append(lines, settings(path+"."+strconv.Itoa(i), item, except)...)
		}
	default:
		if text := output.JSON(value); !slices.Contains([]string{"null", "0", `""`}, text) {
			lines = append(lines, path+"="+text)
		}
	}
	return lines
}

// planInUse stays on the last version while the latest has the same content. Undoing an edit that reached
// the template but not the group makes such a version, and moving to it would roll the nodes for nothing.
// That version may also reset an option that the group never had, which digestButResets leaves out.
func planInUse(last, now state.TemplateInUse, digestButResets input.Value[string]) state.TemplateInUse {
	now.Version = now.Latest
	sameContent := input.Equal(last.Digest, now.Digest) || input.Equal(last.Digest, digestButResets)
	unchanged := sameContent || input.Equal(last.Latest, now.Latest)
	if input.Equal(last.ID, now.ID) && now.Latest.Known() && unchanged {
		now.Version.V = last.Version.V
	}
	return now
}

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
