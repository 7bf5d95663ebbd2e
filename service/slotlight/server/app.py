"""The FastAPI application of one worker."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from time import perf_counter

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from slotlight.server import api, metrics, openapi, rasa, tuning
from slotlight.server.endpoint import Endpoint, has_key
from slotlight.server.logs import event
from slotlight.server.protocol import ARRIVED, DRAINING, GuardedProtocol
from slotlight.server.service import Service
from slotlight.server.settings import Settings

PLAYGROUND = Path(__file__).parent.with_name("playground")
_OPERATIONS = [*api.OPERATIONS, rasa.OPERATION]
_ONLY_THIS_HOST = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"}


def create_app(settings: Settings) -> FastAPI:
    tuning.share_one_heap()
    service = Service(settings)
    GuardedProtocol.stall_seconds = settings.stall_seconds

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        metrics.forget_dead_workers()
        async with AsyncExitStack() as stack:
            stack.enter_context(service.catalogue.watching())
            if settings.wyoming_port is not None:
                from slotlight.server import home_assistant

                stack.callback((await home_assistant.start(service)).close)
            tuning.return_free_memory()
            tuning.favour_the_event_loop()
            yield

    app = FastAPI(
        title="slotlight",
        summary="Intents, slots and the attention that explains them.",
        version=version("slotlight"),
        routes=[Route(each.path, Endpoint(each, service), methods=[each.method]) for each in _OPERATIONS],
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # its spans would hold query strings
        redoc_url=None,
        redirect_slashes=False,
    )
    app.openapi = cache(lambda: openapi.describe(app, _OPERATIONS))  # type: ignore[method-assign]

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        """The process is alive."""
        return {"status": "ok"}

    @app.get("/readyz", responses={503: {"description": "The service is shutting down."}})
    async def readyz(request: Request) -> Response:
        """The models are loaded, and no shutdown has begun."""
        if request.scope.get(DRAINING):
            return JSONResponse({"detail": "shutting down"}, 503)
        return JSONResponse({"status": "ready"})

    @app.get("/metrics", response_class=PlainTextResponse)
    def scrape(request: Request) -> Response:
        """Prometheus metrics. If a key is set, intent names and model versions are shown only with it."""
        trusted = settings.api_key is None or has_key(request.scope, settings.api_key)
        return Response(metrics.scrape(describe_models=trusted), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    @app.get("/", include_in_schema=False)
    async def playground() -> Response:
        return FileResponse(PLAYGROUND / "index.html", headers=_ONLY_THIS_HOST)

    app.mount("/playground", StaticFiles(directory=PLAYGROUND))
    routes = {route.path for route in app.routes if isinstance(route, Route)}
    app.add_middleware(_Timed, routes=routes, logs=settings.access_log)
    return app


class _Timed:
    """Times every request, from its first byte."""

    def __init__(self, app: ASGIApp, routes: set[str], logs: bool) -> None:
        self._app, self._routes, self._logs = app, routes, logs

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = scope.get(ARRIVED) or perf_counter(), 500
        route = scope["path"] if scope["path"] in self._routes else "other"

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, note_status)
        finally:
            seconds = perf_counter() - started
            metrics.request_seconds(route, status).observe(seconds)
            if self._logs:
                event("request", route=route, status=status, seconds=round(seconds, 6))
