"""Prints the port and the ids of what the account has, as one line of JSON, and serves until standard input ends.

POST /_fault sets the fault, and an empty object lifts it. POST /_delay makes each call take some seconds.
POST /_log returns and forgets the calls so far, and when each arrived.
"""

import json
import logging
import sys
import threading
import time
import traceback
from dataclasses import dataclass, field

from werkzeug.exceptions import ClientDisconnected
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from . import autoscaling, ec2, eks, images, logs, seed, sqs
from .calls import Call, Fault, refuse, reply

PATCHES = autoscaling.PATCHES | ec2.PATCHES | images.PATCHES | logs.PATCHES | sqs.PATCHES


@dataclass
class Emulator:
    fault: Fault = field(default_factory=Fault)
    calls: list[str] = field(default_factory=list)
    arrivals: list[float] = field(default_factory=list)
    delay: float = 0
    # What the test must not overlook: a crash of an emulator, or a request that was meant for another host.
    problems: list[str] = field(default_factory=list)
    # EKS answers a request that a client sends again, after a lost connection, as it did the first time.
    by_token: dict[str, Response] = field(default_factory=dict)
    # Neither emulator is safe for concurrent requests.
    lock: threading.Lock = field(default_factory=threading.Lock)

    def serve(self, request: Request) -> Response:
        if not request.path.startswith("/_"):
            self.arrivals.append(time.monotonic())
            time.sleep(self.delay)
        with self.lock:
            if request.path == "/_delay":
                self.delay = request.get_json()
                return reply({})
            if request.path == "/_fault":
                self.fault = Fault(**request.get_json())
                return reply({})
            if request.path == "/_log":
                log = reply({"calls": self.calls, "arrivals": self.arrivals, "problems": self.problems})
                self.calls, self.arrivals, self.problems = [], [], []
                return log
            try:
                return self.answer(request)
            except ClientDisconnected:
                # A run that has failed cancels the calls that are on their way.
                raise
            except Exception:
                self.problems.append(f"{request.method} {request.url}\n{traceback.format_exc()}")
                return refuse("eks", 400, "EmulatorFault", "the emulator failed")

    def answer(self, request: Request) -> Response:
        # The emulator is also its clients' HTTP proxy, so that a request for any other host ends here.
        if not request.environ["REQUEST_URI"].startswith("/"):
            raise ValueError("this request would have left the machine")
        call = Call.of(request)
        token = call.args.get("clientRequestToken", "")
        if token in self.by_token:
            return self.by_token[token]
        self.calls.append(call.action)
        if self.fault.denies(call):
            return refuse(call.service, 403, "AccessDenied", f"not authorized to perform {call.action}")
        call.doomed = self.fault.dooms(call)
        if call.service == "eks":
            response = eks.answer(call)
            if token and response.status_code < 400:
                self.by_token[token] = response
            return response
        return PATCHES.get(call.action, Call.to_moto)(call)


def main() -> None:
    logging.disable(logging.WARNING)
    ids = seed.account()
    emulator = Emulator()
    server = make_server("127.0.0.1", 0, Request.application(emulator.serve), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(json.dumps({"port": server.port, "ids": ids}), flush=True)
    sys.stdin.read()


main()
