"""What moto's Auto Scaling lacks or gets wrong."""

import uuid
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from werkzeug.wrappers import Response

from .backends import AUTOSCALING, EC2
from .calls import Call, Patches, reply_xml

# The members of each group's lists, newest first, by the group's name.
REFRESHES: defaultdict[str, list[str]] = defaultdict(list)
ACTIVITIES: defaultdict[str, list[str]] = defaultdict(list)


def member(group: str, **fields: object) -> str:
    fields |= {"AutoScalingGroupName": group, "StartTime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")}
    return "<member>" + "".join(f"<{name}>{value}</{name}>" for name, value in fields.items()) + "</member>"


def record_launch(group: str, status: str, **fields: object) -> None:
    cause = "a difference between desired and actual capacity"
    activity = member(group, ActivityId=uuid.uuid4(), StatusCode=status, Cause=cause, Progress=100, **fields)
    ACTIVITIES[group].insert(0, activity)


def tag_with_version(group: Any, states: list[Any]) -> None:
    """moto launches from a template's default version, whichever the group names."""
    version = group.ec2_launch_template.get_version(group.launch_template_version).number
    EC2.create_tags([state.instance.id for state in states], {"aws:ec2launchtemplate:version": str(version)})


def save_group(call: Call) -> Response:
    """moto drops the warm-up, forgets a mixed policy in an update, and launches too few instances for one."""
    name = call.args["AutoScalingGroupName"]
    mixed_before = getattr(AUTOSCALING.autoscaling_groups.get(name), "mixed_instances_policy", None)
    before = {state.instance.id for state in getattr(AUTOSCALING.autoscaling_groups.get(name), "instance_states", [])}
    response = call.to_moto()
    if (group := AUTOSCALING.autoscaling_groups.get(name)) is None:
        return response
    if "DefaultInstanceWarmup" in call.args:
        group.default_instance_warmup = int(call.args["DefaultInstanceWarmup"])
    if not any(key.startswith(("LaunchTemplate", "MixedInstancesPolicy")) for key in call.args):
        group.mixed_instances_policy = mixed_before
    if (missing := group.desired_capacity - len(group.instance_states)) > 0:
        group.replace_autoscaling_group_instances(missing, group.get_propagated_tags())
    if call.doomed and call.action == "CreateAutoScalingGroup":
        desired = group.desired_capacity
        group.set_desired_capacity(0)
        group.desired_capacity = desired
        record_launch(name, "Failed", StatusMessage="injected")
    if launched := [state for state in group.instance_states if state.instance.id not in before]:
        tag_with_version(group, launched)
        record_launch(name, "Successful")
    return response


def put_lifecycle_hook(call: Call) -> Response:
    """moto makes up a target and a role."""
    response = call.to_moto()
    for hook in AUTOSCALING.lifecycle_hooks.values():
        hook.role_arn = hook.notification_target_arn = None
    return response


def start_refresh(call: Call) -> Response:
    """moto has no instance refreshes. These succeed at once, and only retag the instances."""
    name, refresh = call.args["AutoScalingGroupName"], uuid.uuid4()
    group = AUTOSCALING.autoscaling_groups[name]
    tag_with_version(group, group.instance_states)
    REFRESHES[name].insert(0, member(name, InstanceRefreshId=refresh, Status="Successful", PercentageComplete=100))
    return result(call, f"<InstanceRefreshId>{refresh}</InstanceRefreshId>")


def describe_refreshes(call: Call) -> Response:
    members = "".join(REFRESHES[call.args["AutoScalingGroupName"]])
    return result(call, f"<InstanceRefreshes>{members}</InstanceRefreshes>")


def describe_activities(call: Call) -> Response:
    """moto has none."""
    members = "".join(ACTIVITIES[call.args["AutoScalingGroupName"]])
    return result(call, f"<Activities>{members}</Activities>")


def result(call: Call, body: str) -> Response:
    return reply_xml(call.action, f"<{call.action}Result>{body}</{call.action}Result>")


PATCHES: Patches = {
    "CreateAutoScalingGroup": save_group,
    "UpdateAutoScalingGroup": save_group,
    "PutLifecycleHook": put_lifecycle_hook,
    "StartInstanceRefresh": start_refresh,
    "DescribeInstanceRefreshes": describe_refreshes,
    "DescribeScalingActivities": describe_activities,
}
