"""ministack has no Fargate profiles."""

from .. import ACCOUNT, REGION
from ..calls import Call, Json
from .store import CLUSTERS, FARGATE_PROFILES, Patches, Refusal, find, of_cluster


def key_of(call: Call) -> str:
    return f"{call.args['name']}/{call.args['fargateProfileName']}"


def create(call: Call) -> Json:
    cluster, key = find(CLUSTERS, call.args["name"]), key_of(call)
    if key in FARGATE_PROFILES:
        raise Refusal(409, "ResourceInUseException", "A Fargate Profile already exists with this name")
    FARGATE_PROFILES[key] = call.args | {
        "clusterName": cluster["name"],
        "fargateProfileArn": f"arn:aws:eks:{REGION}:{ACCOUNT}:fargateprofile/{key}/0",
        "status": "CREATE_FAILED" if call.doomed else "ACTIVE",
    }
    return {"fargateProfile": FARGATE_PROFILES[key] | {"status": "CREATING"}}


def describe(call: Call) -> Json:
    return {"fargateProfile": find(FARGATE_PROFILES, key_of(call))}


def list_names(call: Call) -> Json:
    return {"fargateProfileNames": [key.split("/")[1] for key in of_cluster(FARGATE_PROFILES, call.args["name"])]}


def delete(call: Call) -> Json:
    deleted = describe(call)
    del FARGATE_PROFILES[key_of(call)]
    return deleted


PATCHES: Patches = {
    "CreateFargateProfile": create,
    "DescribeFargateProfile": describe,
    "ListFargateProfiles": list_names,
    "DeleteFargateProfile": delete,
}
