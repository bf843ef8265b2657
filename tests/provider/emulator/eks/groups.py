"""ministack's node group drops its template and its release, has no Auto Scaling group and takes no update."""

from .. import images
from ..backends import AUTOSCALING, EC2
from ..calls import Call, Json
from . import updates
from .store import CLUSTERS, GROUPS, Patches, find, to_ministack


def launch_from(group: Json, request: Json) -> None:
    """Sets the template, the version and the release as a creation or a roll does."""
    data: Json = {}
    if named := request.get("launchTemplate"):
        template = EC2.launch_templates.get(named.get("id")) or EC2.get_launch_template_by_name(named["name"])
        version = template.get_version(named.get("version", "$Default"))
        group["launchTemplate"] = {"id": template.id, "name": template.name, "version": str(version.number)}
        data = version.data
    if "version" in request or not named:
        group["version"] = request.get("version", CLUSTERS[group["clusterName"]]["version"])
    if "InstanceType" in data:
        group["instanceTypes"] = []
    if "ImageId" in data:
        group.update(amiType="CUSTOM", releaseVersion=data["ImageId"])
    elif group["amiType"].startswith("BOTTLEROCKET"):
        group["releaseVersion"] = request.get("releaseVersion", images.BOTTLEROCKET_RELEASE)
    else:
        group["releaseVersion"] = request.get("releaseVersion", images.amazon_linux_release(group["version"]))


def scaling_group_of(group: Json) -> str:
    name: str = group["resources"]["autoScalingGroups"][0]["name"]
    return name


def create_scaling_group(group: Json) -> None:
    """It is there to be tagged, and has no instances."""
    name = scaling_group_of(group)
    AUTOSCALING.launch_configurations.setdefault("eks", None)
    AUTOSCALING.create_auto_scaling_group(
        name=name,
        availability_zones=[],
        desired_capacity=0,
        max_size=0,
        min_size=0,
        launch_config_name="eks",
        launch_template={},
        vpc_zone_identifier=",".join(group["subnets"]),
        default_cooldown=None,
        health_check_period=None,
        health_check_type=None,
        load_balancers=[],
        target_group_arns=[],
        placement_group=None,
        termination_policies=[],
        tags=[],
    )


def create(call: Call) -> Json:
    to_ministack(call)
    group = GROUPS[f"{call.args['name']}/{call.args['nodegroupName']}"]
    del group["resources"]["remoteAccessSecurityGroup"]
    group.update(amiType="AL2023_x86_64_STANDARD", updateConfig={"maxUnavailable": 1})
    group.update({k: call.args[k] for k in call.args.keys() & {"amiType", "updateConfig", "nodeRepairConfig"}})
    if "launchTemplate" in call.args:
        del group["diskSize"]
    launch_from(group, call.args)
    create_scaling_group(group)
    if call.doomed:
        issue = {"code": "NodeCreationFailure", "message": "Instances failed to join the kubernetes cluster"}
        group.update(status="CREATE_FAILED", health={"issues": [issue]})
    return {"nodegroup": group | {"status": "CREATING"}}


def configure(group: Json, request: Json) -> None:
    labels, taints = request.get("labels", {}), request.get("taints", {})
    kept = {key: value for key, value in group["labels"].items() if key not in labels.get("removeLabels", [])}
    group["labels"] = kept | labels.get("addOrUpdateLabels", {})
    added = taints.get("addOrUpdateTaints", [])
    gone = {(taint["key"], taint["effect"]) for taint in added + taints.get("removeTaints", [])}
    group["taints"] = [taint for taint in group["taints"] if (taint["key"], taint["effect"]) not in gone] + added
    group["scalingConfig"].update(request.get("scalingConfig", {}))
    group.update({key: request[key] for key in request.keys() & {"updateConfig", "nodeRepairConfig"}})


def update(call: Call) -> Json:
    group = find(GROUPS, call.args["name"], call.args["nodegroupName"])
    change = launch_from if call.action == "UpdateNodegroupVersion" else configure
    return updates.start(call, lambda: change(group, call.args))


def delete(call: Call) -> Json:
    deleted = to_ministack(call)
    del AUTOSCALING.autoscaling_groups[scaling_group_of(deleted["nodegroup"])]
    return deleted


PATCHES: Patches = {
    "CreateNodegroup": create,
    "UpdateNodegroupConfig": update,
    "UpdateNodegroupVersion": update,
    "DeleteNodegroup": delete,
}
