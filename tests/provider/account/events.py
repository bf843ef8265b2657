"""What happens to a stack's resources without Pulumi. tests/provider/sandboxed.go does the same to the sandbox."""

from collections.abc import Callable

from . import Scope, client, console, kinds

SCALED_SIZE = 3


def scale_out(scope: Scope) -> None:
    """An autoscaler grows every group."""
    for group in kinds.node_groups(scope).values():
        client("eks").update_nodegroup_config(
            clusterName=group["clusterName"],
            nodegroupName=group["nodegroupName"],
            scalingConfig={"desiredSize": SCALED_SIZE},
        )
        client("eks").get_waiter("nodegroup_active").wait(
            clusterName=group["clusterName"], nodegroupName=group["nodegroupName"]
        )
    for name in kinds.scaling_groups(scope):
        if name.startswith(scope.text):  # The others are those of managed groups.
            client("autoscaling").set_desired_capacity(AutoScalingGroupName=name, DesiredCapacity=SCALED_SIZE)


def keep_audit_log(scope: Scope) -> None:
    """The cluster named RUN-audited has an encrypted log group that is older than its stack."""
    key = f"arn:aws:kms:{client('logs').meta.region_name}:111122223333:key/audit"
    client("logs").create_log_group(logGroupName=f"/aws/eks/{scope.text}-audited/cluster", kmsKeyId=key)


def delete_failed_clusters(scope: Scope) -> None:
    for name, cluster in kinds.clusters(scope).items():
        if cluster["status"] == "FAILED":
            client("eks").delete_cluster(name=name)


def delete_failed_capabilities(scope: Scope) -> None:
    """The provider saves nothing of a capability that fails to start, and EKS then refuses a second of its type."""
    for failed in kinds.capabilities(scope).values():
        if failed["status"] == "CREATE_FAILED":
            client("eks").delete_capability(clusterName=failed["clusterName"], capabilityName=failed["capabilityName"])


def revoke_office_rules(scope: Scope) -> None:
    """The provider forgets a rule that it could not read back, and EC2 then refuses it as a duplicate."""
    for group_id, group in kinds.security_groups(scope).items():
        for rule in group["IpPermissions"]:
            if offices := [r for r in rule["IpRanges"] if r["CidrIp"].startswith("192.168.")]:
                only_offices = rule | {"IpRanges": offices, "UserIdGroupPairs": []}
                client("ec2").revoke_security_group_ingress(GroupId=group_id, IpPermissions=[only_offices])


def resume_launches(scope: Scope) -> None:
    """Auto Scaling tries again by itself. The emulator does when it is told the size."""
    groups = scope.things("autoscaling", "describe_auto_scaling_groups", "AutoScalingGroups", "AutoScalingGroupName")
    for group in groups:
        name, size = group["AutoScalingGroupName"], group["DesiredCapacity"]
        client("autoscaling").update_auto_scaling_group(AutoScalingGroupName=name, DesiredCapacity=size)


EVENTS: dict[str, Callable[[Scope], None]] = {
    "build a cluster in the console": console.build_cluster,
    "scale out": scale_out,
    "keep an audit log": keep_audit_log,
    "resume launches": resume_launches,
    "delete failed clusters": delete_failed_clusters,
    "delete failed capabilities": delete_failed_capabilities,
    "revoke the offices' rules": revoke_office_rules,
}
