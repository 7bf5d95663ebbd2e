"""Refusals as replies: `{"detail": "..."}`, naming the field or limit and never repeating the input."""

import re
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from slotlight.errors import InputError
from slotlight.server.refusals import Refusal

_FIELD_NAME = re.compile(r"\w{1,32}")


async def _refused(request: Request, refusal: Refusal) -> Response:
    return JSONResponse({"detail": str(refusal)}, refusal.status, refusal.headers)


async def _bad_input(request: Request, error: InputError) -> Response:
    return JSONResponse({"detail": str(error)}, 422)


def first_fault(error: ValidationError) -> str:
    faults = error.errors(include_url=False, include_input=False)
    # A misspelt field also makes the right one missing, and the misspelling is the more useful to hear of.
    fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
    if isinstance(cause := fault.get("ctx", {}).get("error"), InputError):
        return str(cause)
    if fault["type"] == "json_invalid":
        return "body: not valid JSON in UTF-8, or its text is not valid Unicode"
    # Deeper names may be keys that the caller chose.
    name, *inner = fault["loc"] or ["body"]
    place = (str(name) if _FIELD_NAME.fullmatch(str(name)) else "body") + "".join(
        f"[{index}]" for index in inner if isinstance(index, int)
    )
    return f"{place}: {'no such field' if fault['type'] == 'extra_forbidden' else fault['msg']}"


HANDLERS: dict[Any, Any] = {Refusal: _refused, InputError: _bad_input}
