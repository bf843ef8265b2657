"""Deletes what a run has left on an account. It needs no state, so it also finds what a killed update made."""

import re
import sys
import time
from collections.abc import Callable

from botocore.exceptions import ClientError

from . import Json, Scope, client, kinds, listed

# Nobody's own resource has such a text in its name by chance.
RUN = re.compile(r"ekstest[0-9a-f]{8}")

# EKS deletes no cluster that it is still creating or upgrading, which can take this long.
PATIENCE_SECONDS = 3600
LONGEST_PAUSE_SECONDS = 30


def delete_node_group(_: str, group: Json) -> None:
    client("eks").delete_nodegroup(clusterName=group["clusterName"], nodegroupName=group["nodegroupName"])


def delete_cluster(name: str, cluster: Json) -> None:
    if cluster.get("deletionProtection"):
        client("eks").update_cluster_config(name=name, deletionProtection=False)
    client("eks").delete_cluster(name=name)


def delete_scaling_group(name: str, _: Json) -> None:
    client("autoscaling").delete_auto_scaling_group(AutoScalingGroupName=name, ForceDelete=True)


def delete_launch_template(template: str, _: Json) -> None:
    client("ec2").delete_launch_template(LaunchTemplateId=template)


def delete_security_group(group_id: str, group: Json) -> None:
    try:
        client("ec2").delete_security_group(GroupId=group_id)
    except ClientError:
        # Groups that name each other in their rules cannot be deleted in any order.
        if group["IpPermissions"]:
            client("ec2").revoke_security_group_ingress(GroupId=group_id, IpPermissions=group["IpPermissions"])
        raise


def delete_instance_profile(name: str, profile: Json) -> None:
    for role in profile["Roles"]:
        client("iam").remove_role_from_instance_profile(InstanceProfileName=name, RoleName=role["RoleName"])
    client("iam").delete_instance_profile(InstanceProfileName=name)


def delete_role(name: str, _: Json) -> None:
    for policy in list(listed("iam", "list_attached_role_policies", "AttachedPolicies", RoleName=name)):
        client("iam").detach_role_policy(RoleName=name, PolicyArn=policy["PolicyArn"])
    for inline in list(listed("iam", "list_role_policies", "PolicyNames", RoleName=name)):
        client("iam").delete_role_policy(RoleName=name, PolicyName=inline)
    client("iam").delete_role(RoleName=name)


def delete_log_group(name: str, _: Json) -> None:
    client("logs").delete_log_group(logGroupName=name)


# Each kind is gone before the next is begun. EKS needs the roles to take a cluster down, and makes a running
# cluster's log group again.
ORDER: list[tuple[Callable[[Scope], kinds.Things], Callable[[str, Json], None]]] = [
    (kinds.node_groups, delete_node_group),
    (kinds.scaling_groups, delete_scaling_group),
    (kinds.clusters, delete_cluster),
    (kinds.launch_templates, delete_launch_template),
    (kinds.security_groups, delete_security_group),
    (kinds.instance_profiles, delete_instance_profile),
    (kinds.roles, delete_role),
    (kinds.log_groups, delete_log_group),
]


def clean(run: str) -> list[str]:
    """Returns the ids of what it deleted. It exits with an error if anything is left."""
    if not RUN.fullmatch(run):
        sys.exit(f"{run!r} is not the id of a run, such as ekstest0123abcd")
    deleted: list[str] = []
    # AWS may list something only a while after a killed update has made it, so the last pass must find nothing.
    while found := [key for find, delete in ORDER for key in delete_all(Scope(run), find, delete)]:
        deleted += found
    return deleted


def delete_all(scope: Scope, find: Callable[[Scope], kinds.Things], delete: Callable[[str, Json], None]) -> list[str]:
    seen: set[str] = set()
    deadline, pause, reason = time.monotonic() + PATIENCE_SECONDS, 0.1, "AWS has not finished deleting it"
    while time.monotonic() < deadline:
        try:
            things = find(scope)
        except ClientError as error:  # Something went between the listing and its description.
            reason = tolerate(error)
        else:
            if not things:
                return sorted(seen)
            seen |= things.keys()
            for key, thing in things.items():
                try:
                    delete(key, thing)
                except ClientError as error:
                    reason = tolerate(error)
        time.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
    sys.exit(f"could not delete all of {sorted(seen)}: {reason}")


def tolerate(error: ClientError) -> str:
    """Most refusals mean that AWS is still busy. Waiting does not mend credentials or permissions."""
    if re.search("AccessDenied|Unauthorized|ExpiredToken|InvalidClientTokenId", error.response["Error"]["Code"]):
        raise error
    return str(error)
