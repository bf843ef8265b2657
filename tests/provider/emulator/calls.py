"""Requests to AWS, their answers, and the fault that a test injects."""

import io
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, unquote

from botocore.loaders import Loader
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug.wrappers import Request, Response

type Json = dict[str, Any]
type Patches = dict[str, Callable[[Call], Response]]

MOTO = DomainDispatcherApplication(create_backend_app)

# EKS names no action in a request, so its API model tells which one a method and a path stand for.
EKS_ROUTES = [
    (
        name,
        operation["http"]["method"],
        re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", operation["http"]["requestUri"])),
    )
    for name, operation in Loader().load_service_model("eks", "service-2")["operations"].items()
]


@dataclass
class Call:
    request: Request
    service: str
    action: str
    # The arguments, wherever in the request they are.
    args: Json
    # A doomed call is accepted, and the work that it starts fails.
    doomed: bool = False

    @staticmethod
    def of(request: Request) -> "Call":
        # The credential is KEY/DATE/REGION/SERVICE/aws4_request.
        service = request.headers["Authorization"].split("/")[3]
        body = request.get_data(as_text=True)
        if target := request.headers.get("X-Amz-Target"):
            return Call(request, service, target.split(".")[-1], json.loads(body))
        if service != "eks":
            form = dict(parse_qsl(body))
            return Call(request, service, form["Action"], form)
        for action, method, route in EKS_ROUTES:
            if method == request.method and (match := route.fullmatch(request.environ["REQUEST_URI"].split("?")[0])):
                in_path = {name: unquote(value) for name, value in match.groupdict().items()}
                return Call(request, service, action, request.args.to_dict() | in_path | json.loads(body or "{}"))
        raise ValueError("EKS has no such action")

    def to_moto(self) -> Response:
        environ = self.request.environ | {"wsgi.input": io.BytesIO(self.request.get_data())}
        return Response.from_app(MOTO, environ, buffered=True)


@dataclass
class Fault:
    """With only `deny`, that action is denied. With `accept`, that action is doomed, and `deny` begins after it."""

    accept: str = ""
    deny: str = ""
    # A text that the first of those requests must have.
    about: str = ""
    accepted: bool = False

    def denies(self, call: Call) -> bool:
        if self.accept:
            return self.accepted and call.action == self.deny
        return self.hits(call, self.deny)

    def dooms(self, call: Call) -> bool:
        doomed = self.hits(call, self.accept)
        self.accepted |= doomed
        return doomed

    def hits(self, call: Call, action: str) -> bool:
        return call.action == action and self.about in json.dumps(call.args)


def reply(body: Json) -> Response:
    return Response(json.dumps(body), content_type="application/json")


def reply_xml(action: str, result: str) -> Response:
    return Response(f"<{action}Response>{result}</{action}Response>", content_type="text/xml")


def refuse(service: str, status: int, code: str, message: str) -> Response:
    """Words an error in the protocol of its service."""
    error = f"<Error><Code>{code}</Code><Message>{message}</Message></Error>"
    if service == "ec2":
        return Response(f"<Response><Errors>{error}</Errors></Response>", status)
    if service in ("autoscaling", "iam", "sts"):
        return Response(f"<ErrorResponse>{error}</ErrorResponse>", status)
    return Response(json.dumps({"message": message}), status, {"x-amzn-errortype": code})
