import * as pulumi from "@pulumi/pulumi";
import * as eks from "pulumi-eks-go";
import { installCharts } from "./charts";

const config = new pulumi.Config();
const hostedZoneIds = [config.require("hostedZoneId")];

const cluster = new eks.Cluster("cluster", {
    version: config.get("kubernetesVersion") ?? "1.35",
    // They need a NAT gateway, for the charts' images.
    privateSubnetIds: config.requireObject<string[]>("privateSubnetIds"),
    endpointPrivateAccess: true,
    endpointPublicAccess: false,
    privateAccessCidrs: [config.get("officeCidr") ?? "192.168.0.0/16"],
    // Deploy as a role of its own, which EKS makes an administrator, and not as one of the permission sets below.
    authenticationMode: eks.AuthenticationMode.Api,
    skipDefaultNodeGroup: true,
    extraNodePolicies: ["AmazonSSMManagedInstanceCore"],
    storageClasses: { gp3: { type: "gp3", provisioner: eks.Provisioner.Ebs, default: true } },
    tags: { platform: "main" },
});

new eks.Access("administrators", { cluster, permissionSet: "AdministratorAccess", policies: ["ClusterAdmin"] });
new eks.Access("shopTeam", { cluster, permissionSet: "Developers", policies: ["Edit"], namespaces: ["shop"] });

const system = new eks.ManagedNodeGroup("system", {
    cluster,
    operatingSystem: eks.OperatingSystem.Bottlerocket,
    instanceTypes: ["m7g.large"],
    scalingConfig: { minSize: 2, maxSize: 3 },
});
const gpu = new eks.NodeGroupV2("gpu", {
    cluster,
    operatingSystem: eks.OperatingSystem.Bottlerocket,
    instanceType: "g6.xlarge",
    useLocalStorage: true,
    minSize: 0,
    desiredCapacity: 0,
    maxSize: 4,
    labels: { "k8s.amazonaws.com/accelerator": "nvidia-l4" },
    taints: { "nvidia.com/gpu": { value: "true", effect: "NoSchedule" } },
    clusterAutoscaler: true,
    terminationHandler: true,
});

new eks.Addon("ebs", { cluster, addonName: "aws-ebs-csi-driver", createRole: true }, { dependsOn: system });

installCharts(cluster, system, {
    karpenter: new eks.Karpenter("karpenter", { cluster }),
    drain: new eks.NodeTerminationHandler("drain", { cluster }),
    balancers: new eks.PodIdentity("balancers", { cluster, preset: "LoadBalancerController" }),
    dns: new eks.PodIdentity("dns", { cluster, preset: "ExternalDns", hostedZoneIds }),
    certificates: new eks.PodIdentity("certificates", { cluster, preset: "CertManager", hostedZoneIds }),
    secrets: new eks.PodIdentity("secrets", {
        cluster,
        preset: "ExternalSecrets",
        secretArns: ["arn:aws:secretsmanager:*:*:secret:platform/*"],
    }),
    autoscaler: new eks.PodIdentity("autoscaler", { cluster, preset: "ClusterAutoscaler" }),
});

export const kubeconfig = cluster.kubeconfigJson;
// Give these to the same groups in the next stack, as releaseVersion.
export const systemRelease = system.releaseVersion;
export const gpuRelease = gpu.releaseVersion;
