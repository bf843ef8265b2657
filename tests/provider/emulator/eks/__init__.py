"""EKS: ministack's, and what that lacks, written from AWS's API reference."""

from werkzeug.wrappers import Response

from ..calls import Call, refuse, reply
from . import access, addons, capabilities, clusters, fargate, groups, store, updates

PATCHES = access.PATCHES | addons.PATCHES | capabilities.PATCHES | clusters.PATCHES
PATCHES |= fargate.PATCHES | groups.PATCHES | updates.PATCHES


def answer(call: Call) -> Response:
    try:
        return reply(PATCHES.get(call.action, store.to_ministack)(call))
    except store.Refusal as refusal:
        return refuse("eks", *refusal.args)
