import * as eks from "pulumi-eks-go";

const cluster = new eks.Cluster("cluster", {
    authenticationMode: eks.AuthenticationMode.Api,
    skipDefaultNodeGroup: true,
});

// Each group gets its own role, and that role gets access to the cluster.
new eks.ManagedNodeGroup("general", {
    cluster,
    instanceTypes: ["m7g.large"],
    scalingConfig: { minSize: 2, maxSize: 4 },
});

new eks.NodeGroupV2("batch", {
    cluster,
    operatingSystem: eks.OperatingSystem.Bottlerocket,
    instanceType: "m6i.large",
    labels: { pool: "batch" },
    taints: { batch: { value: "true", effect: "NoSchedule" } },
});

export const clusterName = cluster.name;
export const kubeconfig = cluster.kubeconfigJson;
