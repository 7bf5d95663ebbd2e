"""What every request passes first: its timing, and a short way to the JSON routes."""

from time import perf_counter

from fastapi import FastAPI
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from slotlight.server import metrics
from slotlight.server.http.endpoint import Endpoint
from slotlight.server.http.protocol import ARRIVED
from slotlight.server.logs import event


class Front:
    def __init__(self, app: FastAPI, *, logs: bool) -> None:
        self._app, self._logs = app, logs
        routes = [route for route in app.routes if isinstance(route, Route)]
        self._paths = {route.path for route in routes}
        # An endpoint handles its own errors, and FastAPI's middleware would add a sixth of a parse.
        self._endpoints: dict[tuple[str, str], ASGIApp] = {
            (method, route.path): route.app
            for route in routes
            if isinstance(route.app, Endpoint)
            for method in route.methods or ()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status, path = scope.get(ARRIVED) or perf_counter(), 500, scope["path"]

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._endpoints.get((scope["method"], path), self._app)(scope, receive, note_status)
        finally:
            route, seconds = path if path in self._paths else "other", perf_counter() - started
            metrics.request_seconds(route, status).observe(seconds)
            if self._logs:
                event("request", route=route, status=status, seconds=round(seconds, 6))
