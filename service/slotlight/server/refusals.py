"""Requests that are turned down, each with its HTTP status. No message repeats what the caller sent."""

from typing import ClassVar


class Refusal(Exception):
    status: ClassVar[int]
    headers: ClassVar[list[tuple[bytes, bytes]]] = []


class Unauthorised(Refusal):
    status = 401
    headers: ClassVar = [(b"www-authenticate", b"Bearer")]


class UnknownModel(Refusal):
    status = 404


class TooLarge(Refusal):
    status = 413


class Overloaded(Refusal):
    status = 503
    headers: ClassVar = [(b"retry-after", b"1")]
