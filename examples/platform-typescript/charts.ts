// The Kubernetes side of the platform. It needs a route to the cluster.

import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as eks from "pulumi-eks-go";

const charts = {
    karpenter: {
        name: "karpenter",
        chart: "oci://public.ecr.aws/karpenter/karpenter",
        version: "1.14.1",
    },
    balancers: {
        name: "aws-load-balancer-controller",
        chart: "aws-load-balancer-controller",
        version: "1.14.0",
        repositoryOpts: { repo: "https://aws.github.io/eks-charts" },
    },
    dns: {
        name: "external-dns",
        chart: "external-dns",
        version: "1.19.0",
        repositoryOpts: { repo: "https://kubernetes-sigs.github.io/external-dns" },
        createNamespace: true,
    },
    certificates: {
        name: "cert-manager",
        chart: "oci://quay.io/jetstack/charts/cert-manager",
        version: "v1.19.1",
        createNamespace: true,
    },
    secrets: {
        name: "external-secrets",
        chart: "external-secrets",
        version: "2.8.0",
        repositoryOpts: { repo: "https://charts.external-secrets.io" },
        createNamespace: true,
    },
    autoscaler: {
        name: "cluster-autoscaler",
        chart: "cluster-autoscaler",
        version: "9.59.0",
        repositoryOpts: { repo: "https://kubernetes.github.io/autoscaler" },
    },
    drain: {
        name: "aws-node-termination-handler",
        chart: "oci://public.ecr.aws/aws-ec2/helm/aws-node-termination-handler",
        version: "0.27.2",
    },
};

type Name = keyof typeof charts;
type Controllers = Record<Name, Pick<eks.PodIdentity, "namespace" | "chartValues">> & { karpenter: eks.Karpenter };

export function installCharts(cluster: eks.Cluster, nodes: pulumi.Resource, controllers: Controllers): void {
    const provider = new k8s.Provider("kubernetes", {
        kubeconfig: cluster.kubeconfigJson,
        clusterIdentifier: cluster.endpoint,
    });
    const install = (name: Name, dependsOn: pulumi.Resource): pulumi.Resource => {
        const { namespace, chartValues: values } = controllers[name];
        return new k8s.helm.v3.Release(`${name}Chart`, { ...charts[name], namespace, values }, { provider, dependsOn });
    };

    new k8s.core.v1.Namespace("shop", { metadata: { name: "shop" } }, { provider });

    // Its webhook sees every new Service, so all else that has one waits for it.
    const balancers = install("balancers", nodes);
    for (const name of ["dns", "certificates", "secrets", "autoscaler", "drain"] as const) {
        install(name, balancers);
    }
    new eks.Addon(
        "cloudWatch",
        { cluster, addonName: "amazon-cloudwatch-observability", createRole: true },
        { dependsOn: balancers },
    );

    // A destroy removes this first, and Karpenter then ends the nodes that it launched.
    const { namespace, nodeClassSpec } = controllers.karpenter;
    new k8s.helm.v3.Release(
        "nodes",
        { name: "nodes", chart: "../platform/nodes", namespace, values: { nodeClassSpec } },
        { provider, dependsOn: install("karpenter", balancers) },
    );
}
