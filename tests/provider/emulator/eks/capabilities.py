"""ministack has no capabilities."""

from .. import ACCOUNT, REGION
from ..calls import Call, Json
from .store import CAPABILITIES, CLUSTERS, Patches, Refusal, find, of_cluster


def key_of(call: Call) -> str:
    return f"{call.args['name']}/{call.args['capabilityName']}"


def create(call: Call) -> Json:
    cluster, key = find(CLUSTERS, call.args["name"]), key_of(call)
    if any(CAPABILITIES[other]["type"] == call.args["type"] for other in of_cluster(CAPABILITIES, cluster["name"])):
        raise Refusal(409, "ResourceInUseException", "The cluster already has a capability of this type")
    CAPABILITIES[key] = call.args | {
        "clusterName": cluster["name"],
        "arn": f"arn:aws:eks:{REGION}:{ACCOUNT}:capability/{key}/0",
        "version": "1.0.0-eks-1",
        "status": "CREATE_FAILED" if call.doomed else "ACTIVE",
    }
    return {"capability": CAPABILITIES[key] | {"status": "CREATING"}}


def describe(call: Call) -> Json:
    return {"capability": find(CAPABILITIES, key_of(call))}


def list_all(call: Call) -> Json:
    return {"capabilities": [CAPABILITIES[key] for key in of_cluster(CAPABILITIES, call.args["name"])]}


def delete(call: Call) -> Json:
    deleted = describe(call)
    del CAPABILITIES[key_of(call)]
    return deleted


PATCHES: Patches = {
    "CreateCapability": create,
    "DescribeCapability": describe,
    "ListCapabilities": list_all,
    "DeleteCapability": delete,
}
