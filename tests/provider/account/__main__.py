"""Prints its answer as JSON. RUN is the id that begins the names of all that one run of a scenario makes.

identity               the id of the account
list RUN [KIND...]     what it has, by kind and id; with an empty RUN, whoever made it
do RUN EVENT           change something as another tool would
clean RUN              delete what the run has left
"""

import json
import sys

from . import Scope, client
from .cleanup import clean
from .events import EVENTS
from .kinds import KINDS


def answer(args: list[str]) -> object:
    match args:
        case ["identity"]:
            return client("sts").get_caller_identity()["Account"]
        case ["list", run, *kinds]:
            return {kind: KINDS[kind](Scope(run)) for kind in kinds or KINDS}
        case ["do", run, event] if run:
            return EVENTS[event](Scope(run))
        case ["clean", run]:
            return clean(run)
    sys.exit(__doc__)


json.dump(answer(sys.argv[1:]), sys.stdout, default=str)
