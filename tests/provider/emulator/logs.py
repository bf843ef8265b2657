"""What moto's CloudWatch Logs lacks."""

from moto.logs.models import logs_backends
from werkzeug.wrappers import Response

from . import ACCOUNT, REGION
from .calls import Call, Patches, reply


def set_key(call: Call) -> Response:
    """moto takes a key only when it creates a log group."""
    logs_backends[ACCOUNT][REGION].groups[call.args["logGroupName"]].kms_key_id = call.args.get("kmsKeyId")
    return reply({})


PATCHES: Patches = dict.fromkeys(["AssociateKmsKey", "DisassociateKmsKey"], set_key)
