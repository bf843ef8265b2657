package sandbox

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
)

func TestClusterRejections(t *testing.T) {
	w := newWorld(t, "us-east-1")
	auto := Object{
		"computeConfig.enabled":              true,
		clusters.Balancing + ".enabled":      true,
		"storageConfig.blockStorage.enabled": true,
	}
	for want, changes := range map[string]Object{
		"title: Invalid or unknown key": {"title": "prod"},
		"subnetIds: Missing required":   {"vpcConfig.subnetIds": nil},
		"Incorrect attribute value":     {"vpcConfig.endpointPublicAccess": "maybe"},
		"expected a value":              {clusters.ModePath: "api"},
		"must be true":                  {clusters.ModePath: clusters.ConfigMapMode, clusters.CreatorPath: nil},
		"could not be assumed":          {"roleArn": w.nodeRole()},
		"two different AZs":             {"vpcConfig.subnetIds": PrivateSubnets[:1]},
		"UnsupportedAvailabilityZone":   {"vpcConfig.subnetIds": []string{DefaultSubnets[0], UnsupportedSubnet}},
		"cannot both be false":          {"vpcConfig.endpointPublicAccess": false},
		"does not overlap":              {clusters.NetworkPath + ".serviceIpv4Cidr": "10.0.0.0/16"},
		"IPv6 CIDR block": {
			clusters.NetworkPath + ".ipFamily": "ipv6", "vpcConfig.subnetIds": DefaultSubnets,
		},
		"unsupported Kubernetes": {"version": 1.30},
		"must all be set":        {"computeConfig.enabled": true},
		"must be set to false":   auto,
	} {
		_, err := w.Add(Cluster, w.clusterInputs(changes))
		w.expect(err, want)
	}
	inputs := w.clusterInputs(Object{
		clusters.ModePath: clusters.ConfigMapMode, "enabledClusterLogTypes": []string{"api"},
	})
	cluster := w.add(Cluster, inputs)
	_, err := w.change(cluster, w.clusterInputs())
	w.expect(err, "from CONFIG_MAP to API")
	_, err = w.change(cluster, w.clusterInputs(Object{clusters.ModePath: clusters.ConfigMapMode, "version": "1.37"}))
	w.expect(err, "minor version update")
	_, err = w.Add(AccessEntry, w.entryInputs())
	w.expect(err, "InvalidRequestException")
	_, err = w.Add(LogGroup, Object{"name": "/aws/eks/prod/cluster"})
	w.expect(err, "ResourceAlreadyExistsException")
	w.add(NodeGroup, w.groupInputs())
	w.expect(w.Remove(Cluster, "prod"), "ResourceInUseException")
}

func TestNodeGroupRejections(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	custom := w.template(Object{"imageId": w.AddImage(Image{OS: boot.Ubuntu}), "instanceType": "t3.large"})
	for want, changes := range map[string]Object{
		"Disk size":               with(custom, Object{"diskSize": 50}),
		"Remote access":           with(custom, Object{"remoteAccess.ec2SshKey": "key"}),
		"instance types in":       with(custom, Object{"instanceTypes": []string{"t3.large"}}),
		"kubernetesVersion":       with(custom, Object{"version": DefaultVersion}),
		"with the AMI type":       with(custom, Object{"amiType": "AL2023_x86_64_STANDARD"}),
		"conflicts with":          with(custom, Object{"launchTemplate.name": "other"}),
		"iamInstanceProfile":      w.template(Object{"iamInstanceProfile": Object{"name": "node"}}),
		"not a valid instance":    {"instanceTypes": []string{"m7g.large"}},
		"AL2_x86_64 is not":       {"amiType": "AL2_x86_64"},
		"release version":         {"releaseVersion": "1.34.0-20261101"},
		"equal to the cluster's":  {"version": "1.34"},
		"between minimum":         {"scalingConfig.minSize": 2},
		"needs a key and a value": {"labels.empty": ""},
		"service principal":       {"nodeRoleArn": w.AdminARN()},
		"exactly one of":          {"updateConfig": Object{}},
	} {
		_, err := w.Add(NodeGroup, w.groupInputs(changes))
		w.expect(err, want)
	}
	_, err := w.Add(LaunchTemplate, Object{"userData": encoded(strings.Repeat("x", ec2.MaxUserData+1))})
	w.expect(err, "limited to 16384")

	group := w.add(NodeGroup, w.groupInputs(custom))
	_, err = w.change(group, w.groupInputs(custom, Object{"version": "1.34"}))
	w.expect(err, "kubernetesVersion")
	_, err = w.Add(AccessEntry, w.entryInputs())
	w.expect(err, "ResourceInUseException") // EKS was first.
}

func TestAccessEntryRejections(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	for want, changes := range map[string]Object{
		"ResourceInUseException": {"principalArn": w.DeployerARN(), "type": nil},
		"invalid principal":      {"principalArn": access.WithoutPath(w.nodeRole())},
		"type STANDARD":          {"kubernetesGroups": []string{"nodes"}},
		"start with system:":     {"kubernetesGroups": []string{"system:masters"}, "type": nil},
		"username":               {"userName": "{{SessionName}}", "type": nil},
	} {
		_, err := w.Add(AccessEntry, w.entryInputs(changes))
		w.expect(err, want)
	}
}

func TestChinaHasItsOwnARNsAndPrincipals(t *testing.T) {
	w := newWorld(t, "cn-north-1")
	w.expect(w.add(Cluster, w.clusterInputs()).State["arn"], "arn:aws-cn:eks:cn-north-1:")
	w.addRole("global", "eks.amazonaws.com")
	_, err := w.Add(NodeGroup, w.groupInputs(Object{"nodeRoleArn": w.IAMARN("role/team/global")}))
	w.expect(err, "ec2.amazonaws.com.cn")
	const commercialPolicy = "arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"
	_, err = w.Add(RolePolicyAttachment, Object{"role": "global", "policyArn": commercialPolicy})
	w.expect(err, "NoSuchEntity")
}
