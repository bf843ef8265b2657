package cluster

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

const someRole = "arn:aws:iam::111122223333:role/r"

func check(args Args) input.Problems { return args.check("c", origins{}) }

func TestCheck(t *testing.T) {
	const entry = "accessEntries: {e: {principalArn: " + someRole + "}}"
	inputtest.Checks(t, check, inputtest.Rows{
		{""},
		{"instanceRole: !role a, instanceRoles: [!role b]", "refuse instanceRoles: combined with instanceRole"},
		{"customInstanceRolePolicy: allow", "refuse customInstanceRolePolicy: JSON"},
		{"authenticationMode: API, roleMappings: [UNKNOWN]", "refuse roleMappings: move them to accessEntries"},
		{"authenticationMode: CONFIG_MAP, " + entry, "refuse accessEntries: cannot work in authentication mode"},
		{"authenticationMode: CONFIG_MAP, autoMode: {enabled: true}", "refuse autoMode.enabled: API_AND_CONFIG_MAP"},
		{
			entry + ", autoMode: {enabled: true, computeConfig: {nodeRoleArn: " + someRole + "}}",
			"refuse accessEntries.e.principalArn: Auto Mode's node role",
		},
	})
}

func TestCheckTheRunningMode(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.checkMode(w.Info.Mode) }, inputtest.Rows{
		{"userMappings: [UNKNOWN], info: {authenticationMode: API_AND_CONFIG_MAP}"},
		{"userMappings: [UNKNOWN], info: {authenticationMode: API}", "mistake userMappings: mode API"},
	})
}

func TestCheckAddons(t *testing.T) {
	inputtest.Checks(t, check, inputtest.Rows{
		{"corednsAddonOptions: {version: '1'}", "refuse corednsAddonOptions.version: a full add-on version"},
		{"useDefaultVpcCni: true, vpcCniOptions: {enabled: true}", "refuse vpcCniOptions.enabled: combined"},
		{
			"vpcCniOptions: {usePodIdentity: true}, podIdentityAgentOptions: {enabled: false}",
			"warn vpcCniOptions.usePodIdentity: no node becomes ready",
		},
	})
}

func TestCheckFirstCNI(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.checkFirstCNI(w.set()) }, inputtest.Rows{
		{"", "refuse vpcCniOptions.enabled: CoreDNS would wait"},
		{"skipDefaultNodeGroup: true"},
		{"corednsAddonOptions: {enabled: false}"},
	}.From("vpcCniOptions: {enabled: false}"))
}

func TestCheckDefaultGroup(t *testing.T) {
	inputtest.Checks(t, check, inputtest.Rows{
		{"minSize: 3, maxSize: 2", "refuse minSize: is above maxSize"},
		{"nodeGroupOptions: {minSize: 3, maxSize: 2}", "refuse nodeGroupOptions.minSize: is above"},
		{"nodeGroupOptions: {}, minSize: 0, gpu: false"},
		{"nodeGroupOptions: {}, minSize: 1", "refuse minSize: move it there"},
		{"fargate: true, nodeAssociatePublicIpAddress: false, instanceProfileName: p"},
		{"fargate: true, minSize: 1", "mistake minSize: no default node group"},
	})
}

func TestCheckFargate(t *testing.T) {
	inputtest.Checks(t, check, inputtest.Rows{
		{"fargate: {}, fargateProfiles: {web: {selectors: [{namespace: web}]}}"},
		{"fargate: {selectors: [" + inputtest.Repeat(6, "{namespace: n%d}") + "]}", "refuse fargate.selectors: 1 to 5"},
		{"fargate: {selectors: [{namespace: Web}]}", "mistake fargate.selectors[0].namespace: lower-case"},
		{"fargateProfiles: {web: {}}", "refuse fargateProfiles.web.selectors: is required"},
		{"fargateProfiles: {a.b: {selectors: UNKNOWN}}", `refuse fargateProfiles["a.b"]: the profile's name`},
	})
}

func TestCheckKubernetes(t *testing.T) {
	inputtest.Checks(t, check, inputtest.Rows{
		{"proxy: http://proxy.example:3128"},
		{"proxy: proxy.example:3128", "mistake proxy: must be a URL"},
		{"skipKubernetesProvider: true, storageClasses: gp2", "refuse storageClasses: combined"},
		{"storageClasses: gp3, autoMode: {enabled: false}"},
		{"storageClasses: gp3, autoMode: {enabled: true}", "mistake storageClasses: ebs.csi.eks.amazonaws.com"},
		{"storageClasses: gp3, autoMode: {enabled: true}, vpcCniOptions: {}", "warn storageClasses: cannot mount"},
		{"storageClasses: {a: {type: gp2, metadata: {title: a}}}", "refuse storageClasses.a.metadata: title"},
	})
}

func TestCheckTags(t *testing.T) {
	some := func(count int, prefix string) string { return "{" + inputtest.Repeat(count, prefix+"%d: v") + "}" }
	inputtest.Checks(t, Args.checkTags, inputtest.Rows{
		{"nodeSecurityGroupTags: " + some(9, "b")},
		{"nodeSecurityGroupTags: " + some(10, "b"), "mistake nodeSecurityGroupTags: would have 51 tags"},
		{"primarySecurityGroupTags: " + some(49, "b"), "mistake primarySecurityGroupTags: would have 51 tags"},
		{
			"accessEntries: {e: {principalArn: p, tags: " + some(11, "b") + "}}",
			"mistake accessEntries.e.tags: remove 1",
		},
	}.From("tags: "+some(40, "a")))
}
