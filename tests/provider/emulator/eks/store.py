"""The way into ministack. Its own server would listen on every interface, so its handler is called directly."""

import json
from collections.abc import Callable, Iterator

from ministack.services import eks

from ..calls import Call, Json

type Patches = dict[str, Callable[[Call], Json]]

# ministack keys these by "CLUSTER" or by "CLUSTER/NAME".
CLUSTERS = eks._clusters
GROUPS = eks._nodegroups
ADDONS = eks._addons
FARGATE_PROFILES: dict[str, Json] = {}
CAPABILITIES: dict[str, Json] = {}

if eks._docker_available:
    raise RuntimeError("with the docker package installed, ministack would start real clusters")


class Refusal(Exception):
    """Has the status, the code and the message of an error of EKS."""


def not_found(what: str) -> Refusal:
    return Refusal(404, "ResourceNotFoundException", f"No {what} found")


def to_ministack(call: Call) -> Json:
    request = call.request
    status, _, text = eks._handle_request_sync(
        request.method,
        request.path,
        {name.lower(): value for name, value in request.headers},
        request.get_data(),
        request.args.to_dict(flat=False),
    )
    body: Json = json.loads(text)
    if status != 200:
        raise Refusal(status, body["__type"], body["message"])
    return body


def find(records: dict[str, Json], *names: str) -> Json:
    key = "/".join(names)
    if key not in records:
        raise not_found(key)
    return records[key]


def of_cluster(records: dict[str, Json], cluster: str) -> list[str]:
    return [key for key in records if key.startswith(cluster + "/")]


def everything() -> Iterator[Json]:
    for records in (CLUSTERS, GROUPS, ADDONS, FARGATE_PROFILES, CAPABILITIES):
        yield from records.values()
    for records in (eks._access_entries, eks._pod_identity_associations, eks._idp_configs):
        yield from records.values()
