"""A program as people write it for pulumi-eks. The tests change only the import below."""

import json

import pulumi
import pulumi_aws as aws
import pulumi_eks as eks

trust = {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}}
role = aws.iam.Role("nodes", assume_role_policy=json.dumps({"Version": "2012-10-17", "Statement": [trust]}))
after_policies = pulumi.ResourceOptions(
    depends_on=[
        aws.iam.RolePolicyAttachment(policy, role=role.name, policy_arn=f"arn:aws:iam::aws:policy/{policy}")
        for policy in ["AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryReadOnly"]
    ]
)
profile = aws.iam.InstanceProfile("nodes", role=role.name, opts=after_policies)

cluster = eks.Cluster(
    "cluster",
    authentication_mode=eks.AuthenticationMode.API,
    skip_default_node_group=True,
    enabled_cluster_log_types=["api", "audit"],
    ip_family="ipv4",
)

managed = eks.ManagedNodeGroup(
    "managed",
    cluster=cluster,
    node_role=role,
    scaling_config=aws.eks.NodeGroupScalingConfigArgs(min_size=1, desired_size=2, max_size=3),
    opts=after_policies,
)

eks.NodeGroupV2(
    "batch",
    cluster=cluster.core,
    instance_profile=profile,
    taints={"batch": eks.TaintArgs(value="true", effect="NoSchedule")},
)

eks.Addon("metrics", cluster=cluster, addon_name="metrics-server", tags=[{"addon_version": "keys are not respelled"}])

pulumi.export("clusterArn", cluster.eks_cluster.arn)
pulumi.export("groupStatus", managed.node_group.status)
pulumi.export("kubeconfig", cluster.get_kubeconfig(profile_name="ops"))
