"""Requests that are turned down, each with its HTTP status. No message repeats what the caller sent."""

from typing import ClassVar


class Refusal(Exception):
    status: ClassVar[int]
    headers: ClassVar[dict[str, str]] = {}


class Unauthorised(Refusal):
    status = 401
    headers: ClassVar = {"WWW-Authenticate": "Bearer"}


class UnknownModel(Refusal):
    status = 404


class TooLarge(Refusal):
    status = 413


class Abandoned(Refusal):
    status = 499  # nginx's number for a client that left, which dashboards know


class Overloaded(Refusal):
    status = 503
    headers: ClassVar = {"Retry-After": "1"}
