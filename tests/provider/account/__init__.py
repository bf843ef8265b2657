"""Asks an AWS account, real or emulated, what it has. It goes through AWS's API, and never through Pulumi."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import boto3

type Json = dict[str, Any]


@cache
def client(service: str) -> Any:
    return boto3.client(service)


def listed(service: str, action: str, key: str, **args: Any) -> Iterator[Any]:
    """Yields the items under a key of every page of an answer."""
    api = client(service)
    pages = api.get_paginator(action).paginate(**args) if api.can_paginate(action) else [getattr(api, action)(**args)]
    for page in pages:
        yield from page.get(key, [])


@dataclass(frozen=True)
class Scope:
    """Narrows an account to what has a text in its name. An empty text is all of it."""

    text: str

    def names(self, service: str, action: str, key: str) -> list[str]:
        return [name for name in listed(service, action, key) if self.text in name]

    def things(self, service: str, action: str, key: str, name: str) -> list[Json]:
        return [thing for thing in listed(service, action, key) if self.text in thing[name]]
