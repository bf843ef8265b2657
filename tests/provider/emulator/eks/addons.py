"""ministack has no versions of add-ons, and does not make their pod identity associations."""

import json

from ministack.services import eks

from ..calls import Call, Json
from . import updates
from .store import ADDONS, CLUSTERS, Patches, find, to_ministack


def versions(kubernetes: str) -> list[str]:
    """The newest, and then the default."""
    return [f"v{kubernetes}.1-eksbuild.2", f"v{kubernetes}.0-eksbuild.1"]


def describe_versions(call: Call) -> Json:
    kubernetes = call.args["kubernetesVersion"]
    offered = [
        {"addonVersion": version, "compatibilities": [{"clusterVersion": kubernetes, "defaultVersion": i == 1}]}
        for i, version in enumerate(versions(kubernetes))
    ]
    return {"addons": [{"addonName": call.args["addonName"], "addonVersions": offered}]}


def associate(addon: Json, wanted: list[Json]) -> None:
    """Makes the add-on's associations, which it then shows by their ARNs."""
    cluster, associations = addon["clusterName"], eks._pod_identity_associations
    for key in [key for key, made in associations.items() if made["ownerArn"] == addon["addonArn"]]:
        del associations[key]
    addon["podIdentityAssociations"] = []
    for one in wanted:
        _, _, text = eks._create_pod_identity_association(cluster, one | addon["namespaceConfig"])
        made = json.loads(text)["association"]
        associations[eks._pia_key(cluster, made["associationId"])]["ownerArn"] = addon["addonArn"]
        addon["podIdentityAssociations"].append(made["associationArn"])


def create(call: Call) -> Json:
    to_ministack(call)
    addon = ADDONS[f"{call.args['name']}/{call.args['addonName']}"]
    addon["addonVersion"] = addon["addonVersion"] or versions(CLUSTERS[call.args["name"]]["version"])[1]
    addon["namespaceConfig"] = call.args.get("namespaceConfig", {"namespace": "kube-system"})
    associate(addon, addon["podIdentityAssociations"])
    if call.doomed:
        issue = {"code": "ConfigurationConflict", "message": "injected"}
        addon.update(status="CREATE_FAILED", health={"issues": [issue]})
    return {"addon": addon | {"status": "CREATING"}}


def update(call: Call) -> Json:
    addon = find(ADDONS, call.args["name"], call.args["addonName"])

    def apply() -> None:
        to_ministack(call)
        if "podIdentityAssociations" in call.args:
            associate(addon, call.args["podIdentityAssociations"])

    return updates.start(call, apply)


def delete(call: Call) -> Json:
    associate(find(ADDONS, call.args["name"], call.args["addonName"]), [])
    return to_ministack(call)


PATCHES: Patches = {
    "DescribeAddonVersions": describe_versions,
    "CreateAddon": create,
    "UpdateAddon": update,
    "DeleteAddon": delete,
}
