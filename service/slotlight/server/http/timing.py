"""Middleware that times and logs each request."""

from collections.abc import Awaitable, Collection
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from slotlight.server import metrics
from slotlight.server.http.scope import ARRIVED
from slotlight.server.logs import event
from slotlight.server.service import Service


class Timing:
    def __init__(self, app: ASGIApp, service: Service, paths: Collection[str]) -> None:
        self._app, self._service, self._paths = app, service, paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        self._service.start()  # a mounted application has no lifespan
        started, status = scope.get(ARRIVED) or perf_counter(), 500
        path = scope["path"].removeprefix(scope.get("root_path", ""))

        def note_status(message: Message) -> Awaitable[None]:
            nonlocal status
            status = message.get("status", status)
            return send(message)

        try:
            return await self._app(scope, receive, note_status)
        finally:
            route, seconds = path if path in self._paths else "other", perf_counter() - started
            metrics.count_request(route, status, seconds)
            if self._service.settings.access_log:
                event("request", route=route, status=status, seconds=round(seconds, 6))
