//go:build conformance

package lookup

import (
	"os"
	"regexp"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/conformance"
)

type object = sandbox.Object

const nodeRole = "arn:aws:iam::" + sandbox.Account + ":role/team/nodes"

// world is one account, described twice: by the sandbox, and by testdata/aws.yaml to the real provider.
type world struct {
	conformance.StandIn
	t *testing.T
	// ids are those that the sandbox chose, by their names in aws.yaml.
	ids map[string]string
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (w world) add(kind sandbox.Kind, inputs object) string {
	w.t.Helper()
	added, err := w.Add(kind, inputs)
	check(w.t, err)
	return added.ID
}

func newWorld(t *testing.T) world {
	w := world{conformance.StartStandIn(t), t, map[string]string{
		"publicSubnet":  sandbox.PublicSubnets[0],
		"privateSubnet": sandbox.PrivateSubnets[0],
		"otherSubnet":   sandbox.PrivateSubnets[1],
	}}
	w.addIAM()
	w.addEC2()
	w.addEKS()
	w.addFleets()
	w.addEndpoints()
	w.add(sandbox.LogGroup, object{"name": "/aws/eks/prod/cluster"})
	return w
}

func (w world) addIAM() {
	for name, role := range map[string]struct{ service, policy string }{
		"control": {"eks.amazonaws.com", "AmazonEKSClusterPolicy"},
		"nodes":   {"ec2.amazonaws.com", "AmazonEKSWorkerNodePolicy"},
	} {
		w.add(sandbox.Role, object{
			"name": name, "path": "/team/", "managedPolicyArns": []string{w.ManagedPolicyARN(role.policy)},
			"assumeRolePolicy": `{"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],` +
				`"Principal":{"Service":"` + role.service + `"}}]}`,
		})
	}
	w.add(sandbox.InstanceProfile, object{"name": "nodes", "role": "nodes"})
	w.add(sandbox.InstanceProfile, object{"name": "empty"})
}

func (w world) addEC2() {
	const routeTable = "aws:ec2/getRouteTable:getRouteTable"
	for name, args := range map[string]object{
		"publicTable":  {"subnetId": w.ids["publicSubnet"]},
		"privateTable": {"subnetId": w.ids["privateSubnet"]},
		"mainTable":    {"vpcId": sandbox.DefaultVPC},
	} {
		found := w.Read(conformance.Invoke{Token: routeTable, Args: args})
		check(w.t, found.Err)
		w.ids[name] = found.Result.Str("routeTableId")
	}
	w.ids["linuxImage"] = w.AddImage(sandbox.Image{
		OS: boot.AL2023, Arch: "arm64", Name: "amazon-eks-node-al2023-arm64-standard-1.35-v20260101", Deprecated: true,
	})
	byID := object{"includeDeprecated": true, "filters": []any{map[string]any{
		"name": "image-id", "values": []any{w.ids["linuxImage"]},
	}}}
	w.ids["linuxOwner"] = w.Read(conformance.Invoke{Token: "aws:ec2/getAmi:getAmi", Args: byID}).Result.Str("ownerId")
	w.ids["windowsImage"] = w.AddImage(sandbox.Image{OS: boot.Windows, Name: "hardened"})
	w.ids["securityGroup"] = w.add(sandbox.SecurityGroup, object{
		"name": "admins", "vpcId": sandbox.CustomVPC,
		"ingress": []object{{"protocol": "tcp", "fromPort": 443, "toPort": 443, "cidrBlocks": []string{"10.0.0.0/16"}}},
	})
	const publicKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
	w.add(sandbox.KeyPair, object{"keyName": "admin", "publicKey": publicKey})
	w.ids["groupTemplate"] = w.add(sandbox.LaunchTemplate, object{"name": "typed", "instanceType": "t3.large"})
	w.ids["template"] = w.add(sandbox.LaunchTemplate, object{
		"name": "everything", "imageId": w.ids["linuxImage"], "instanceType": "m7g.large", "userData": "IyEvYmluL3No",
		"instanceInitiatedShutdownBehavior": "stop", "iamInstanceProfile": object{"name": "nodes"},
		"instanceMarketOptions": object{"marketType": "spot"}, "hibernationOptions": object{"configured": true},
		"vpcSecurityGroupIds": []string{w.ids["securityGroup"]},
		"networkInterfaces": []object{{
			"associatePublicIpAddress": "true",
			"subnetId":                 w.ids["publicSubnet"],
			"securityGroups":           []string{w.ids["securityGroup"]},
		}},
	})
	check(w.t, w.Edit(sandbox.LaunchTemplate, w.ids["template"], func(state object) { state.Set("latestVersion", 2) }))
}

func (w world) addEKS() {
	for name, settings := range map[string]object{
		"prod":   {"tags": object{"pulumi-eks-go/defaults": "secure"}},
		"legacy": {"accessConfig.authenticationMode": "CONFIG_MAP"},
		"auto": {
			"bootstrapSelfManagedAddons": false,
			"computeConfig.enabled":      true, "storageConfig.blockStorage.enabled": true,
			"kubernetesNetworkConfig.elasticLoadBalancing.enabled": true, "kubernetesNetworkConfig.ipFamily": "ipv6",
			"vpcConfig.endpointPublicAccess": false, "vpcConfig.endpointPrivateAccess": true,
		},
	} {
		cluster := object{
			"name":      name,
			"roleArn":   w.IAMARN("role/team/control"),
			"vpcConfig": map[string]any{"subnetIds": sandbox.PrivateSubnets[:2]},
			"accessConfig": map[string]any{
				"authenticationMode":                      "API",
				"bootstrapClusterCreatorAdminPermissions": true,
			},
		}
		for path, value := range settings {
			cluster.Set(path, value)
		}
		w.add(sandbox.Cluster, cluster)
	}
	w.add(sandbox.AccessEntry, object{
		"clusterName":  "prod",
		"principalArn": nodeRole,
		"type":         "EC2_LINUX",
		"tags":         object{"team": "platform"},
	})
	w.add(sandbox.Addon, object{"clusterName": "prod", "addonName": "eks-pod-identity-agent"})
	remoteAccess := object{"ec2SshKey": "admin", "sourceSecurityGroupIds": []string{w.ids["securityGroup"]}}
	for name, group := range map[string]object{
		"plain":     {"remoteAccess": remoteAccess},
		"templated": {"launchTemplate": object{"id": w.ids["groupTemplate"], "version": "1"}},
	} {
		group["clusterName"], group["nodeGroupName"], group["nodeRoleArn"] = "prod", name, nodeRole
		group["subnetIds"] = sandbox.PrivateSubnets[:1]
		group["scalingConfig"] = object{"minSize": 1, "desiredSize": 1, "maxSize": 2}
		w.add(sandbox.NodeGroup, group)
	}
}

var placeholder = regexp.MustCompile(`\$\{\w+\}`)

// replies are what AWS would say of the account.
func (w world) replies() (replies []conformance.Reply) {
	text, err := os.ReadFile("testdata/aws.yaml")
	check(w.t, err)
	idOf := func(name string) string { return w.ids[name[2:len(name)-1]] }
	filled := placeholder.ReplaceAllStringFunc(string(text), idOf)
	check(w.t, yaml.Unmarshal([]byte(filled), &replies))
	return replies
}
