//go:build conformance

package lookup

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/conformance"
)

// fields gives, by its path in the result, a regular expression for each field that the components read.
// The path "" is the whole result, and the items of a list are joined by spaces.
type fields map[string]string

// question is one use of a lookup. Its name starts with the function's. With no fields, the answer must be absent.
type question struct {
	name string
	ask  func(*component.Scope) seen
	want fields
}

// text is a lookup's argument.
type text = input.Value[string]

// about binds a lookup to its one argument.
func about[R any](lookup func(*component.Scope, text) input.Value[R], arg string) func(*component.Scope) seen {
	return func(s *component.Scope) seen { return see(lookup(s, input.Of(arg))) }
}

// aboutBoth binds a lookup to its two arguments. An empty one is absent.
func aboutBoth[R any](
	lookup func(*component.Scope, text, text) input.Value[R], a, b string,
) func(*component.Scope) seen {
	return func(s *component.Scope) seen {
		return see(lookup(s, input.NonZero(input.Of(a)), input.NonZero(input.Of(b))))
	}
}

// rfc3339 is the form in which an entry's age is compared with its role's.
const rfc3339 = `\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z`

func accountQuestions() []question {
	const images = "/aws/service/eks/optimized-ami/1.35/"
	return []question{
		{"Partition", func(s *component.Scope) seen { return see(Partition(s)) }, fields{
			"Partition": "aws", "DnsSuffix": "amazonaws.com",
		}},
		{"Caller", func(s *component.Scope) seen { return see(Caller(s)) }, fields{
			"": `arn:aws:sts::\d{12}:assumed-role/[^/]+/session`,
		}},
		{"IsV7", func(s *component.Scope) seen { return see(IsV7(s)) }, fields{"": fmt.Sprint(conformance.OnV7())}},
		{"Role", about(Role, "nodes"), fields{
			"Arn": nodeRole, "UniqueId": `AROA\w+`, "CreateDate": rfc3339,
			"AssumeRolePolicy": `\{.*"Service":"ec2.amazonaws.com".*\}`,
		}},
		{"Role missing", about(Role, "missing"), nil},
		{"Policy", about(Policy, "arn:aws:iam::aws:policy/ReadOnlyAccess"), fields{"": "ReadOnlyAccess"}},
		{"Policy without its path", about(Policy, "arn:aws:iam::aws:policy/AWSLambdaBasicExecutionRole"), nil},
		{"InstanceProfile", about(InstanceProfile, "nodes"), fields{"RoleName": "nodes"}},
		{"InstanceProfile with no role", about(InstanceProfile, "empty"), fields{"RoleName": ""}},
		{"InstanceProfile missing", about(InstanceProfile, "missing"), nil},
		{"LogGroups", about(LogGroups, "/aws/eks/prod/cluster"), fields{"*": "/aws/eks/prod/cluster"}},
		{"LogGroups none", about(LogGroups, "/aws/eks/auto/cluster"), fields{"*": ""}},
		{
			"PublicParameter",
			about(PublicParameter, images+"amazon-linux-2023/x86_64/standard/recommended/image_id"),
			fields{"": `ami-[0-9a-f]{17}`},
		},
		{"PublicParameter missing", about(PublicParameter, images+"amazon-linux-2/recommended/image_id"), nil},
	}
}

func (w world) networkQuestions() []question {
	routes := func(vpc, subnet string) func(*component.Scope) seen {
		return func(s *component.Scope) seen {
			return see(RouteTable(s, ec2.LookupSubnetResult{VpcId: vpc, Id: subnet}))
		}
	}
	return []question{
		{"DefaultVPC", func(s *component.Scope) seen { return see(DefaultVPC(s)) }, fields{"": sandbox.DefaultVPC}},
		{"DefaultSubnets", func(s *component.Scope) seen { return see(DefaultSubnets(s)) }, fields{
			"*": `subnet-0d0+a subnet-0d0+b subnet-0d0+c`,
		}},
		{"Subnets", func(s *component.Scope) seen {
			return see(input.List(Subnets(s, input.Of(sandbox.DefaultSubnets[:2]))...))
		}, fields{"*.Id": `subnet-0d0+a subnet-0d0+b`}},
		{"MainRouteTable", func(s *component.Scope) seen { return see(MainRouteTable(s, sandbox.DefaultVPC)) }, fields{
			"Routes.*.GatewayId": `igw-\w+`,
		}},
		{"VPC", about(VPC, sandbox.CustomVPC), fields{"CidrBlock": "10.0.0.0/16"}},
		{"VPC missing", about(VPC, "vpc-0fffffffffffffff0"), nil},
		{"SubnetsOf", about(SubnetsOf, sandbox.DefaultVPC), fields{"*": `subnet-0d0+a subnet-0d0+b subnet-0d0+c`}},
		{"SubnetsOf none", about(SubnetsOf, "vpc-0fffffffffffffff0"), fields{"*": ""}},
		{"Subnet", about(Subnet, w.ids["publicSubnet"]), fields{
			"Id": w.ids["publicSubnet"], "VpcId": sandbox.CustomVPC,
			"AvailabilityZone": "us-west-2a", "AvailabilityZoneId": `usw2-az\d`,
			"Ipv6CidrBlock": "2001:db8:0:1::/64", "MapPublicIpOnLaunch": "true",
		}},
		{"SecurityGroup", about(SecurityGroup, w.ids["securityGroup"]), fields{"": sandbox.CustomVPC}},
		{"Admitting", aboutBoth(Admitting, w.ids["securityGroup"], "10.0.0.0/16"), fields{"": `sg-\w+`}},
		{"Admitting missing", aboutBoth(Admitting, w.ids["securityGroup"], "192.0.2.0/24"), nil},
		{"SecurityGroup missing", about(SecurityGroup, "sg-0fffffffffffffff0"), nil},
		{"Subnet missing", about(Subnet, "subnet-0fffffffffffffff0"), nil},
		{"Subnet malformed", about(Subnet, "private-a"), nil},
		// EC2 reports local routes and those of endpoints as gateways.
		// Passed on, they would make a private subnet look public.
		{"RouteTable public", routes(sandbox.CustomVPC, w.ids["publicSubnet"]), fields{
			"Routes.*.GatewayId": `igw-\w+ igw-\w+`, "Routes.*.CidrBlock": "0.0.0.0/0",
		}},
		{"RouteTable private", routes(sandbox.CustomVPC, w.ids["privateSubnet"]), fields{
			"Id": w.ids["privateTable"], "Routes.*.GatewayId": "", "Routes.*.CidrBlock": "0.0.0.0/0",
		}},
		{"RouteTable main", routes(sandbox.DefaultVPC, sandbox.DefaultSubnets[0]), fields{
			"Routes.*.GatewayId": `igw-\w+`, "Routes.*.CidrBlock": "0.0.0.0/0",
		}},
	}
}

func (w world) instanceQuestions() []question {
	template := fields{
		"Id": w.ids["template"], "Name": "everything", "LatestVersion": "2", "DefaultVersion": "1",
		"ImageId":      w.ids["linuxImage"],
		"InstanceType": "m7g.large", "UserData": "IyEvYmluL3No", "InstanceInitiatedShutdownBehavior": "stop",
		"VpcSecurityGroupIds.*": w.ids["securityGroup"], "NetworkInterfaces.*.SecurityGroups.*": w.ids["securityGroup"],
		"NetworkInterfaces.*.SubnetId": w.ids["publicSubnet"], "IamInstanceProfiles.*.Name": "nodes",
		"InstanceMarketOptions.*.MarketType": "spot", "HibernationOptions.*.Configured": "true",
	}
	return []question{
		{"Image deprecated, of another owner", about(Image, w.ids["linuxImage"]), fields{
			"Name": "amazon-eks-node-al2023-arm64-.*", "Architecture": "arm64", "Platform": "",
			"RootDeviceName":                   "/dev/xvda",
			"BlockDeviceMappings.*.DeviceName": "/dev/xvda", "BlockDeviceMappings.*.Ebs.volume_size": "20",
		}},
		{"Image of Windows", about(Image, w.ids["windowsImage"]), fields{
			"Name": "hardened", "Platform": "windows", "RootDeviceName": "/dev/sda1",
		}},
		{"Image missing", about(Image, "ami-0fffffffffffffff0"), nil},
		{"InstanceType with GPUs", about(InstanceType, "p4d.24xlarge"), fields{
			"InstanceType": "p4d.24xlarge", "SupportedArchitectures.*": "x86_64", "Hypervisor": "nitro",
			"Gpuses.*.Manufacturer": "NVIDIA", "EfaSupported": "true", "MaximumNetworkCards": "4",
		}},
		{"InstanceType with Neuron", about(InstanceType, "trn1.2xlarge"), fields{
			"NeuronDevices.*.Count": "1", "Gpuses.*": "",
		}},
		{"InstanceType on Arm", about(InstanceType, "m7g.large"), fields{
			"SupportedArchitectures.*": "arm64", "EfaSupported": "false",
			"Gpuses.*": "", "NeuronDevices.*": "", "InferenceAccelerators.*": "",
		}},
		{"InstanceType on Xen", about(InstanceType, "m4.large"), fields{"Hypervisor": "xen"}},
		{"InstanceType missing", about(InstanceType, "m7g.huge"), nil},
		{"ZonesOffering", about(ZonesOffering, "p4d.24xlarge"), fields{"*": "us-west-2a us-west-2b"}},
		{"ZonesOffering none", about(ZonesOffering, "m7g.huge"), fields{"*": ""}},
		{"LaunchTemplate by ID", aboutBoth(LaunchTemplate, w.ids["template"], ""), template},
		{"LaunchTemplate by name", aboutBoth(LaunchTemplate, "", "everything"), template},
		{"LaunchTemplate missing by ID", aboutBoth(LaunchTemplate, "lt-0fffffffffffffff0", ""), nil},
		{"LaunchTemplate malformed", aboutBoth(LaunchTemplate, "everything", ""), nil},
		{"LaunchTemplate missing by name", aboutBoth(LaunchTemplate, "", "missing"), nil},
	}
}

func (w world) eksQuestions() []question {
	addon := func(cluster, name string) func(*component.Scope) seen {
		return func(s *component.Scope) seen { return see(Addon(s, input.Of(cluster), name)) }
	}
	newest := func(name string) func(*component.Scope) seen {
		return func(s *component.Scope) seen {
			return see(NewestAddonVersion(s, input.Of(name), input.Of[input.Version]("1.35")))
		}
	}
	return []question{
		{"Cluster", about(Cluster, "prod"), fields{
			"Name":     "prod",
			"Arn":      `arn:aws:eks:us-west-2:\d{12}:cluster/prod`,
			"Endpoint": "https://.+",
			"Version":  "1.35",

			"CertificateAuthorities.*.Data":              "LS0t.+",
			"Identities.*.Oidcs.*.Issuer":                "https://oidc.eks.+",
			"AccessConfigs.*.AuthenticationMode":         "API",
			"KubernetesNetworkConfigs.*.IpFamily":        "ipv4",
			"KubernetesNetworkConfigs.*.ServiceIpv4Cidr": "172.20.0.0/16",
			"VpcConfig.VpcId":                            sandbox.CustomVPC,
			"VpcConfig.SubnetIds.*":                      `subnet-\w+ subnet-\w+`,
			"VpcConfig.ClusterSecurityGroupId":           `sg-\w+`,
			"VpcConfig.EndpointPublicAccess":             "true",
			"ComputeConfigs.*.Enabled":                   "|false",
			"Tags.pulumi-eks-go/defaults":                "secure",
		}},
		{"Cluster private, on IPv6, in Auto Mode", about(Cluster, "auto"), fields{
			"KubernetesNetworkConfigs.*.IpFamily": "ipv6", "KubernetesNetworkConfigs.*.ServiceIpv6Cidr": "fd.+/108",
			"VpcConfig.EndpointPublicAccess": "false", "ComputeConfigs.*.Enabled": "true",
		}},
		{"Cluster missing", about(Cluster, "missing"), nil},
		// The entry has tags, which only v7 returns.
		{"AccessEntry", aboutBoth(AccessEntry, "prod", nodeRole), fields{
			"Type": "EC2_LINUX", "CreatedAt": rfc3339,
			"Tags.team": map[bool]string{true: "platform"}[conformance.OnV7()],
		}},
		{"AccessEntry missing", aboutBoth(AccessEntry, "prod", nodeRole+"-missing"), nil},
		{"AccessEntry in a missing cluster", aboutBoth(AccessEntry, "missing", nodeRole), nil},
		{entriesOff, aboutBoth(AccessEntry, "legacy", nodeRole), nil},
		{"Addon", addon("prod", "eks-pod-identity-agent"), fields{"AddonName": "eks-pod-identity-agent"}},
		{"Addon missing", addon("prod", "coredns"), nil},
		{"Addon in a missing cluster", addon("missing", "coredns"), nil},
		{"NewestAddonVersion", newest("vpc-cni"), fields{"": `v1\.\d+\.\d+-eksbuild\.\d+`}},
		{"NewestAddonVersion of an unknown add-on", newest("no-such-addon"), nil},
		{"ClusterVersions", func(s *component.Scope) seen { return see(ClusterVersions(s)) }, fields{
			"*": `(1\.3[67] )*1\.35( 1\.3[2-4])*`,
		}},
		{"NodeGroup with no template", aboutBoth(NodeGroup, "prod", "plain"), fields{
			"AmiType": "AL2023_x86_64_STANDARD", "CapacityType": "ON_DEMAND",
			"NodeRoleArn": nodeRole, "SubnetIds.*": w.ids["privateSubnet"],
			"DiskSize": "20", "InstanceTypes.*": "t3.medium", "LaunchTemplates.*": "",
			"Resources.*.AutoscalingGroups.*.Name":      "eks-plain-.+",
			"RemoteAccesses.*.Ec2SshKey":                "admin",
			"RemoteAccesses.*.SourceSecurityGroupIds.*": w.ids["securityGroup"],
		}},
		{"NodeGroup with its type in a template", aboutBoth(NodeGroup, "prod", "templated"), fields{
			"DiskSize": "0", "InstanceTypes.*": "", "RemoteAccesses.*": "",
			"LaunchTemplates.*.Id": w.ids["groupTemplate"],
		}},
		{"NodeGroups", about(NodeGroups, "prod"), fields{"*": "plain templated"}},
		{"NodeGroup missing", aboutBoth(NodeGroup, "prod", "missing"), nil},
		{"NodeGroup in a missing cluster", aboutBoth(NodeGroup, "missing", "plain"), nil},
		{"NodeGroupSize", aboutBoth(NodeGroupSize, "prod", "plain"), fields{"": "[1-9]"}},
		{"NodeGroupSize missing", aboutBoth(NodeGroupSize, "prod", "missing"), nil},
	}
}

// entriesOff names the one question whose answer is absent in a preview, and an error in an update.
const entriesOff = "AccessEntry in CONFIG_MAP mode"
