package sandbox

import (
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/server"
)

func (w world) lookUp(name string, args Object) (Object, error) {
	request := &rpc.InvokeRequest{Args: props.ToWire(args)}
	for token := range provider.SchemaOf((Provider{}), "aws").Functions {
		if strings.HasSuffix(token, ":"+name) {
			request.Tok = token
		}
	}
	ctx := server.Connections{Cloud: w.store}.TagConn(w.t.Context(), nil)
	response, err := (&server.Provider{Cloud: w.store, Pkg: "aws"}).Invoke(ctx, request)
	return props.FromWire(response.GetReturn()), err
}

func filter(name string, values ...string) Object {
	return Object{"filters": []Object{{"name": name, "values": values}}}
}

func TestLookupsAnswerInTheDataSourcesShapes(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	w.add(AccessEntry, w.entryInputs(Object{"tags.owner": "us"}))
	w.add(Addon, Object{"clusterName": "prod", "addonName": clusters.KubeProxy})
	w.add(LogGroup, Object{"name": "/aws/eks/prod/cluster"})
	disks := []Object{{"ebs": Object{"volumeSize": 50}}}
	w.add(NodeGroup, w.groupInputs(w.template(Object{"name": "nodes", "blockDeviceMappings": disks})))
	ubuntu := w.AddImage(Image{OS: boot.Ubuntu})
	entry := Object{"clusterName": "prod", "principalArn": w.nodeRole()}
	for _, c := range []struct {
		name       string
		args       Object
		path, want string
	}{
		{"getPartition", nil, "dnsSuffix", "amazonaws.com"},
		{"getRegion", nil, "name", "us-west-2"},
		{"getCallerIdentity", nil, "arn", "assumed-role/deployer/"},
		{
			"getSessionContext", Object{"arn": w.store.ARN("sts", "", "assumed-role/node/x")}, "issuerArn",
			"role/team/node",
		},
		{"getRole", Object{"name": "node"}, "uniqueId", "AROA"},
		{"getInstanceProfile", Object{"name": "node"}, "roleArn", "role/team/node"},
		{"getVpc", Object{"default": true}, "id", DefaultVPC},
		{"getSubnets", filter("vpc-id", DefaultVPC), "ids", strings.Join(DefaultSubnets, " ")},
		{"getSubnet", Object{"id": PrivateSubnets[0]}, "availabilityZoneId", "usw2-az1"},
		{"getRouteTables", filter("association.subnet-id", DefaultSubnets...), "ids", ""},
		{"getRouteTables", with(filter("association.main", "true"), Object{"vpcId": DefaultVPC}), "ids", "rtb-"},
		{"getRouteTable", Object{"subnetId": PrivateSubnets[0]}, "routes.0.natGatewayId", "nat-"},
		{"getAmi", filter("image-id", ubuntu), "rootDeviceName", "/dev/sda1"},
		{"getInstanceType", Object{"instanceType": "g5g.xlarge"}, "supportedArchitectures", "[arm64]"},
		{"getInstanceType", Object{"instanceType": "g4dn.xlarge"}, "gpuses.0.manufacturer", "NVIDIA"},
		{
			"getInstanceTypeOfferings",
			with(filter("instance-type", "p5.48xlarge"), Object{"locationType": "availability-zone"}),
			"locations", "[us-west-2a us-west-2b]",
		},
		{"getLaunchTemplate", Object{"name": "nodes"}, "blockDeviceMappings.0.ebs.0.volumeSize", "50"},
		{
			"getParameter",
			Object{"name": "/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"},
			"insecureValue", "1.50.0",
		},
		{
			"getParameter",
			Object{"name": "/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id"},
			"value.value", ubuntu,
		},
		{"getCluster", Object{"name": "prod"}, "accessConfigs.0.authenticationMode", "API"},
		{"getAccessEntry", entry, "type", access.LinuxEntry},
		{"getAccessEntry", entry, "tags.owner", "us"},
		{"getAddon", Object{"clusterName": "prod", "addonName": clusters.KubeProxy}, "addonVersion", "eksbuild.1"},
		{
			"getAddonVersion",
			Object{"addonName": clusters.CoreDNS, "kubernetesVersion": "1.35", "mostRecent": true},
			"version", "eksbuild.2",
		},
		{"getNodeGroups", Object{"clusterName": "prod"}, "names", "[managed]"},
		{"getNodeGroup", Object{"clusterName": "prod", "nodeGroupName": "managed"}, "launchTemplates.0.name", "nodes"},
		{"getLogGroups", Object{"logGroupNamePrefix": "/aws/eks/prod/"}, "logGroupNames", "/aws/eks/prod/cluster"},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := world{w.Sandbox, t}
			result, err := w.lookUp(c.name, c.args)
			w.must(err)
			w.expect(result.Get(c.path), c.want)
		})
	}
	if got := len(w.Lookups("getAccessEntry")); got != 2 {
		t.Errorf("%d calls were recorded, want 2", got)
	}
}

func TestLookupsFailInTheDataSourcesWords(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs(Object{"accessConfig": nil}))
	w.Fail(Match{Name: "getRole"}, ErrDenied)
	for _, c := range []struct {
		name string
		args Object
		want string
	}{
		{"getAccessEntry", Object{"clusterName": "prod", "principalArn": w.nodeRole()}, "InvalidRequestException"},
		{"getAccessEntry", Object{"clusterName": "other", "principalArn": w.nodeRole()}, "couldn't find resource"},
		{"getRouteTable", Object{"subnetId": DefaultSubnets[0]}, "query returned no results"},
		{
			"getAmi",
			filter("image-id", w.AddImage(Image{OS: boot.AL2023, Deprecated: true})),
			"query returned no results",
		},
		{
			"getParameter",
			Object{"name": "/aws/service/eks/optimized-ami/1.33/amazon-linux-2/recommended/image_id"},
			"couldn't find resource",
		},
		{"getSubnet", Object{"subnetId": PrivateSubnets[0]}, "unknown key"},
		{"getRole", Object{"name": "node"}, "AccessDenied"},
	} {
		_, err := w.lookUp(c.name, c.args)
		w.expect(err, c.want)
	}
}
