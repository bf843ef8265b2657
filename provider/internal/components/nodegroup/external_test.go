package nodegroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

func TestPlanReference(t *testing.T) {
	inputtest.Plans(t, func(w managedWorld) (launchtemplate.Reference, input.Problems) {
		found := externalTemplate{latest: w.Template, missing: w.Template.ID.Absent()}
		return planReference(w.LaunchTemplate.V, found, w.Preview)
	}, inputtest.Rows{
		{"launchTemplate: {id: lt-1, version: $latest}", "= {ID: lt-1, Version: 3}"},
		{"launchTemplate: {name: mine, version: $Default}", "ID = lt-1; Name = mine; Version = 2"},
		{"launchTemplate: {id: lt-1, version: UNKNOWN}", "Version = unknown"},
		{"launchTemplate: {id: lt-1, version: 4}, preview: true", "Version = 4"},
		{"launchTemplate: {id: lt-1, version: 4}", "refuse launchTemplate.version: latest version is 3"},
		{"launchTemplate: {id: lt-1, version: 0}", "refuse launchTemplate.version: a version number"},
		{"launchTemplate: {id: lt-1, version: 1}, template: {}", "refuse launchTemplate.id: no such launch template"},
	}.From("template: {id: lt-1, latestVersion: 3, defaultVersion: 2}"))
}

type externalPlan struct {
	launch  launch
	release release
	types   input.Value[[]string]
	request nodeimage.Request
}

// planFromTemplate takes the template's content as exact if the group uses its latest version.
func planFromTemplate(w managedWorld) (plan externalPlan, problems input.Problems) {
	content := templateContent{
		ImageID:      w.Template.ImageID,
		InstanceType: w.Template.InstanceType,
		Exact:        w.LaunchTemplate.V.Version.V == "$Latest",
	}
	plan.launch = planExternalLaunch(launchtemplate.Reference{}, content)
	plan.types, plan.request = w.group().planExternalImage("launchTemplate", content, w.AMI.V.Platform)
	plan.release, problems = planRelease(w.ManagedArgs, w.cluster(), w.machines(w.Options, plan.types), plan.launch)
	return plan, problems
}

func TestPlanFromTheLatestVersion(t *testing.T) {
	inputtest.Plans(t, planFromTemplate, inputtest.Rows{
		{"", "launch = {}; types = absent; release = {amiType: AL2023_x86_64_STANDARD, version: 1.33}"},
		{"defaults: classic", "release = {}"},
		{"template: {imageId: ami-1, instanceType: a}", "release = {amiType: CUSTOM}; types = [a]; request.ID = ami-1"},
	}.From("launchTemplate: {id: lt-1, version: $Latest}"))
}

func TestPlanFromAnOlderVersion(t *testing.T) {
	inputtest.Plans(t, planFromTemplate, inputtest.Rows{
		{"version: 1.32", "launch = {unseen: true}; release = {version: 1.32}; types = [a]"},
		{"operatingSystem: Bottlerocket", "release = {amiType: BOTTLEROCKET_x86_64}"},
		{"amiType: CUSTOM", "release = {amiType: CUSTOM}; types = unknown"},
		{"defaults: classic", "types = absent"},
		{
			"version: 1.32, template: {imageId: ami-1}, ami: {platform: windows}",
			"launch.probablyCustom = true; release = {}; request.ID = absent; request.OS = Windows",
		},
	}.From("launchTemplate: {id: lt-1, version: 1}, template: {instanceType: a}"))
}

func TestCheckExternal(t *testing.T) {
	const script = "IyEvYmluL3NoCg==" // #!/bin/sh
	inputtest.Checks(t, func(w managedWorld) input.Problems {
		return checkExternal(w.ManagedArgs, w.Template, w.machines(w.Options, w.InstanceTypes).image, w.cluster())
	}, inputtest.Rows{
		{"template: {instanceType: a, vpcSecurityGroupIds: [primary]}"},
		{"template: {instanceType: a}, instanceTypes: [a]", "mistake launchTemplate: so does instanceTypes"},
		{"template: {iamInstanceProfile: {name: p}}", "mistake launchTemplate: has an instance profile"},
		{"template: {networkInterfaces: [{subnetId: a}]}", "mistake launchTemplate: in a subnet"},
		{"template: {instanceMarketOptions: {marketType: spot}}", "mistake launchTemplate: requests spot"},
		{"template: {hibernationOptions: {configured: true}}", "mistake launchTemplate: hibernation"},
		{"template: {vpcSecurityGroupIds: [own]}", "warn launchTemplate: leaves out the cluster's"},
		{"amiType: CUSTOM", "mistake launchTemplate: names no image"},
		{"amiType: AL2_x86_64, template: {imageId: ami-1}", "mistake launchTemplate: no amiType but CUSTOM"},
		{"template: {imageId: ami-1}, ami: {platform: windows}", "mistake launchTemplate: has no user data"},
		{"template: {userData: '#!'}", "refuse launchTemplate: not base64"},
		{"template: {userData: " + script + "}", "refuse launchTemplate: MIME"},
		{"template: {userData: " + script + "}, defaults: classic"},
	}.From("launchTemplate: {id: lt-1, version: 1}"))
}
