"""What moto's Auto Scaling lacks or gets wrong."""

from collections import Counter

from werkzeug.wrappers import Response

from .backends import AUTOSCALING
from .calls import Call, Patches, reply_xml

REFRESHES: Counter[str] = Counter()


def save_group(call: Call) -> Response:
    """moto drops the warm-up, forgets a mixed policy in an update, and launches too few instances for one."""
    name = call.args["AutoScalingGroupName"]
    mixed_before = getattr(AUTOSCALING.autoscaling_groups.get(name), "mixed_instances_policy", None)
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
    return response


def put_lifecycle_hook(call: Call) -> Response:
    """moto makes up a target and a role."""
    response = call.to_moto()
    for hook in AUTOSCALING.lifecycle_hooks.values():
        hook.role_arn = hook.notification_target_arn = None
    return response


def start_refresh(call: Call) -> Response:
    """moto has no instance refreshes. These are counted, and replace nothing."""
    REFRESHES[call.args["AutoScalingGroupName"]] += 1
    return result(call, f"<InstanceRefreshId>{REFRESHES.total()}</InstanceRefreshId>")


def describe_refreshes(call: Call) -> Response:
    each = "<member><Status>Successful</Status></member>"
    return result(call, f"<InstanceRefreshes>{each * REFRESHES[call.args['AutoScalingGroupName']]}</InstanceRefreshes>")


def result(call: Call, body: str) -> Response:
    return reply_xml(call.action, f"<{call.action}Result>{body}</{call.action}Result>")


PATCHES: Patches = {
    "CreateAutoScalingGroup": save_group,
    "UpdateAutoScalingGroup": save_group,
    "PutLifecycleHook": put_lifecycle_hook,
    "StartInstanceRefresh": start_refresh,
    "DescribeInstanceRefreshes": describe_refreshes,
}
