"""ministack refuses two types of access entry, gives none a user name, and leaves an identity provider CREATING."""

from ministack.services import eks

from .. import ACCOUNT
from ..calls import Call, Json
from .store import Patches, to_ministack

eks._VALID_ACCESS_ENTRY_TYPES += ("EC2", "HYBRID_LINUX")


def create_entry(call: Call) -> Json:
    to_ministack(call)
    entry = eks._access_entries[eks._ae_key(call.args["name"], call.args["principalArn"])]
    if entry["type"] != "STANDARD":
        entry.update(username="system:node:{{EC2PrivateDNSName}}", kubernetesGroups=["system:nodes"])
    role = entry["principalArn"].split("/")[-1]
    entry["username"] = entry["username"] or f"arn:aws:sts::{ACCOUNT}:assumed-role/{role}/" + "{{SessionName}}"
    return {"accessEntry": entry}


def associate_identity_provider(call: Call) -> Json:
    accepted = to_ministack(call)
    for config in eks._idp_configs.values():
        config["status"] = "ACTIVE"
    return accepted


PATCHES: Patches = {"CreateAccessEntry": create_entry, "AssociateIdentityProviderConfig": associate_identity_provider}
