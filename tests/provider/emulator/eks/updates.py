"""Updates and tags. ministack keeps no update to describe, and never reads a later tag back."""

import time
import uuid
from collections import defaultdict
from collections.abc import Callable

from ..calls import Call, Json
from .store import ADDONS, CLUSTERS, GROUPS, Patches, everything, find, not_found, to_ministack

UPDATES: dict[str, Json] = {}
# The ids of the updates of each cluster, group and add-on, by its ARN.
UPDATE_IDS: defaultdict[str, list[str]] = defaultdict(list)
TYPES = {
    "UpdateClusterVersion": "VersionUpdate",
    "UpdateNodegroupVersion": "VersionUpdate",
    "UpdateAddon": "AddonUpdate",
}


def ids_of(call: Call) -> list[str]:
    """Returns the list for the cluster, group or add-on that a call is about."""
    cluster = call.args["name"]
    if "nodegroupName" in call.args:
        return UPDATE_IDS[find(GROUPS, cluster, call.args["nodegroupName"])["nodegroupArn"]]
    if "addonName" in call.args:
        return UPDATE_IDS[find(ADDONS, cluster, call.args["addonName"])["addonArn"]]
    return UPDATE_IDS[find(CLUSTERS, cluster)["arn"]]


def start(call: Call, apply: Callable[[], object]) -> Json:
    """Accepts an update. A doomed one changes nothing, and is Failed when it is next described."""
    kind = TYPES.get(call.action, "ConfigUpdate")
    update = {"id": str(uuid.uuid4()), "type": kind, "createdAt": time.time(), "status": "InProgress"}
    if call.doomed:
        outcome: Json = {"status": "Failed", "errors": [{"errorCode": "Unknown", "errorMessage": "injected"}]}
    else:
        apply()
        outcome = {"status": "Successful"}
    UPDATES[str(update["id"])] = update | outcome
    ids_of(call).append(str(update["id"]))
    return {"update": update}


def tags_of(arn: str) -> Json:
    for record in everything():
        if any(key.lower().endswith("arn") and value == arn for key, value in record.items()):
            tags: Json = record.setdefault("tags", {})
            return tags
    raise not_found(arn)


def tag(call: Call) -> Json:
    tags_of(call.args["resourceArn"]).update(call.args["tags"])
    return {}


def untag(call: Call) -> Json:
    for key in call.request.args.getlist("tagKeys"):
        tags_of(call.args["resourceArn"]).pop(key, None)
    return {}


PATCHES: Patches = {
    "DescribeUpdate": lambda call: {"update": find(UPDATES, call.args["updateId"])},
    "ListUpdates": lambda call: {"updateIds": sorted(ids_of(call))},
    "AssociateEncryptionConfig": lambda call: start(call, lambda: to_ministack(call)),
    "DisassociateIdentityProviderConfig": lambda call: start(call, lambda: to_ministack(call)),
    "TagResource": tag,
    "UntagResource": untag,
    "ListTagsForResource": lambda call: {"tags": tags_of(call.args["resourceArn"])},
}
