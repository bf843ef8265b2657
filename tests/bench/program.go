package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

const trustEC2 = `{"Version":"2012-10-17","Statement":[` +
	`{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}`

var nodePolicies = []string{"AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryReadOnly"}

type named struct {
	pulumi.CustomResourceState
	Name pulumi.StringOutput `pulumi:"name"`
}

// program is one that both plugins can run. It asks for pulumi-eks's version, as that project's SDKs do.
func program(stack size) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		var role, profile named
		var cluster pulumi.ResourceState
		aws, eks := pulumi.Version("6.83.4"), pulumi.Version("2.8.1")
		roleArgs := pulumi.Map{"assumeRolePolicy": pulumi.String(trustEC2)}
		if err := ctx.RegisterResource("aws:iam/role:Role", "nodes", roleArgs, &role, aws); err != nil {
			return err
		}
		var policies []pulumi.Resource
		for _, policy := range nodePolicies {
			attachment := new(pulumi.CustomResourceState)
			args := pulumi.Map{"role": role.Name, "policyArn": pulumi.String("arn:aws:iam::aws:policy/" + policy)}
			const token = "aws:iam/rolePolicyAttachment:RolePolicyAttachment"
			if err := ctx.RegisterResource(token, policy, args, attachment, aws); err != nil {
				return err
			}
			policies = append(policies, attachment)
		}
		afterPolicies := pulumi.DependsOn(policies)
		err := ctx.RegisterResource("aws:iam/instanceProfile:InstanceProfile", "nodes",
			pulumi.Map{"role": role.Name}, &profile, aws, afterPolicies)
		if err != nil {
			return err
		}
		clusterArgs := pulumi.ToMap(map[string]any{
			"version": "1.32", "authenticationMode": "API", "skipDefaultNodeGroup": true, "useDefaultVpcCni": true,
			"vpcId":           sandbox.CustomVPC,
			"publicSubnetIds": sandbox.PublicSubnets, "privateSubnetIds": sandbox.PrivateSubnets,
		})
		if stack.entries > 0 {
			clusterArgs["accessEntries"] = accessEntries(stack.entries)
		}
		err = ctx.RegisterRemoteComponentResource("eks:index:Cluster", "main",
			clusterArgs, &cluster, eks, afterPolicies)
		for i := 0; i < stack.groups && err == nil; i++ {
			token, args := "eks:index:ManagedNodeGroup", pulumi.Map{
				"nodeRole":         pulumi.NewResourceOutput(&role),
				"kubeletExtraArgs": pulumi.String("--max-pods=58"),
			}
			if i%2 == 1 {
				token, args = "eks:index:NodeGroupV2", pulumi.Map{
					"instanceProfile": pulumi.NewResourceOutput(&profile),
					"labels":          pulumi.StringMap{"n": pulumi.Sprintf("%d", i)},
				}
			}
			args["cluster"] = pulumi.NewResourceOutput(&cluster)
			err = ctx.RegisterRemoteComponentResource(token, fmt.Sprint("g", i), args, new(pulumi.ResourceState), eks)
		}
		return err
	}
}

// accessEntries are for roles of another account, which the sandbox takes on trust.
func accessEntries(count int) pulumi.Map {
	entries := pulumi.Map{}
	for i := range count {
		name := fmt.Sprint("team", i)
		entries[name] = pulumi.Map{"principalArn": pulumi.String("arn:aws:iam::111122223333:role/" + name)}
	}
	return entries
}
