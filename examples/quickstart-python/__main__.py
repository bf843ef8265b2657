import pulumi
import pulumi_eks_go as eks

cluster = eks.Cluster(
    "cluster",
    authentication_mode=eks.AuthenticationMode.API,
    skip_default_node_group=True,
)

# Each group gets its own role, and that role gets access to the cluster.
eks.ManagedNodeGroup(
    "general",
    cluster=cluster,
    instance_types=["m7g.large"],
    scaling_config={"min_size": 2, "max_size": 4},
)

eks.NodeGroupV2(
    "batch",
    cluster=cluster,
    operating_system=eks.OperatingSystem.BOTTLEROCKET,
    instance_type="m6i.large",
    labels={"pool": "batch"},
    taints={"batch": {"value": "true", "effect": "NoSchedule"}},
)

pulumi.export("clusterName", cluster.name)
pulumi.export("kubeconfig", cluster.kubeconfig_json)
