"""The FastAPI application of one worker."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.routing import Route

from slotlight import tuning
from slotlight.server import metrics
from slotlight.server.adapters import rasa
from slotlight.server.http import api, openapi
from slotlight.server.http.endpoint import Endpoint, has_key
from slotlight.server.http.front import Front
from slotlight.server.http.protocol import DRAINING, GuardedProtocol
from slotlight.server.service import Service
from slotlight.server.settings import Settings

PLAYGROUND = Path(__file__).parent.with_name("playground")
_OPERATIONS = [*api.OPERATIONS, rasa.OPERATION]
_ONLY_THIS_HOST = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"}


def create_app(settings: Settings) -> Front:
    tuning.keep_one_heap()
    service = Service(settings)
    GuardedProtocol.stall_seconds = settings.stall_seconds

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        metrics.forget_dead_workers()
        async with AsyncExitStack() as stack:
            stack.enter_context(service.catalogue.watching())
            if settings.wyoming_port is not None:
                from slotlight.server.adapters import home_assistant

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
    return Front(app, logs=settings.access_log)
