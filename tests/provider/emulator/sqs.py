"""What moto's SQS gets wrong."""

from moto.sqs.models import sqs_backends
from werkzeug.wrappers import Response

from . import ACCOUNT, REGION
from .calls import Call, Patches


def set_attributes(call: Call) -> Response:
    """moto drops a policy that is not sent again, and leaves SQS's own encryption on beside a key."""
    queue = sqs_backends[ACCOUNT][REGION].queues.get(call.args["QueueUrl"].rsplit("/", 1)[1])
    if queue is None:
        return call.to_moto()
    sent, policy = call.args["Attributes"], queue.policy
    response = call.to_moto()
    if "Policy" not in sent:
        queue.policy = policy
    if sent.get("KmsMasterKeyId"):
        vars(queue)["sqs_managed_sse_enabled"] = False
    return response


PATCHES: Patches = {"SetQueueAttributes": set_attributes}
