// A program as people write it for pulumi-eks. The tests change only the import below.
import * as aws from "@pulumi/aws";
import * as eks from "@pulumi/eks";

const role = new aws.iam.Role("nodes", {
    assumeRolePolicy: JSON.stringify({
        Version: "2012-10-17",
        Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { Service: "ec2.amazonaws.com" } }],
    }),
});
const dependsOn = ["AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryReadOnly"].map(
    (policy) =>
        new aws.iam.RolePolicyAttachment(policy, { role: role.name, policyArn: `arn:aws:iam::aws:policy/${policy}` }),
);
const instanceProfile = new aws.iam.InstanceProfile("nodes", { role: role.name }, { dependsOn });

const cluster = new eks.Cluster("cluster", {
    authenticationMode: eks.AuthenticationMode.Api,
    skipDefaultNodeGroup: true,
    corednsAddonOptions: { resolveConflictsOnUpdate: eks.ResolveConflictsOnUpdate.Overwrite },
});

const scalingConfig: aws.types.input.eks.NodeGroupScalingConfig = { minSize: 1, desiredSize: 2, maxSize: 3 };
const nodeRole = instanceProfile.id.apply(() => role);
const capacityType: string = "ON_DEMAND";
const managed = eks.createManagedNodeGroup("managed", { cluster, nodeRole, scalingConfig, capacityType });

new eks.NodeGroupV2("batch", {
    cluster: cluster.core,
    instanceProfile,
    amiType: eks.AmiType.AL2023X86_64Standard,
    taints: { batch: { value: "true", effect: "NoSchedule" } },
});

new eks.Addon("metrics", { cluster, addonName: "metrics-server", tags: [{ costCenter: "42" }] });

export const clusterArn = cluster.eksCluster.arn;
export const groupStatus = managed.nodeGroup.status;
export const kubeconfig = cluster.getKubeconfig({ profileName: "ops" }).result;
export const provider = cluster.provider.urn;
