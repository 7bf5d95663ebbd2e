"""Finding the API key in a request."""

import hmac

import msgspec
from fastapi import Request


class _WithToken(msgspec.Struct):
    token: str | None = None


def has_key(request: Request, key: str) -> bool:
    for name, value in request.scope["headers"]:
        if name == b"authorization" and value[:7].lower() == b"bearer ":
            value = value[7:].lstrip()
        elif name != b"x-api-key":
            continue
        if hmac.compare_digest(value, key.encode()):
            return True
    return False


def has_token(request: Request, body: bytes, key: str) -> bool:
    """Whether the key is where Rasa's clients put it: `token`, in the query or the body."""
    try:
        # Not the route's own model: this skips the other fields, so a caller with no key cannot have them built.
        in_body = msgspec.json.decode(body, type=_WithToken).token
    except ValueError, RecursionError:
        in_body = None
    tokens = (request.query_params.get("token"), in_body)
    return any(hmac.compare_digest(token.encode(), key.encode()) for token in tokens if token)
