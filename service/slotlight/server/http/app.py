"""The FastAPI application."""

import os
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from starlette.routing import Route

from slotlight.server.adapters import rasa
from slotlight.server.http import api, errors, openapi, pages
from slotlight.server.http.timing import Timing
from slotlight.server.service import Service
from slotlight.server.settings import Settings, chosen_key, origins_of


def create_app(*bundles: str | os.PathLike[str], api_key: str | None = None, **settings: Any) -> FastAPI:
    """The service as a FastAPI application, to run with any ASGI server or to mount in another application.

    With no bundle it serves the shipped model. The key is SLOTLIGHT_API_KEY unless one is given. docs/serving.md
    lists the other settings.
    """
    paths = tuple(os.fspath(bundle) for bundle in bundles)
    return application(Service(Settings(bundles=paths, api_key=chosen_key(api_key), **settings)))


def application(service: Service, alongside: Callable[[], AbstractAsyncContextManager[None]] = nullcontext) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        service.start()
        try:
            async with alongside():
                yield
        finally:
            service.stop()

    app = FastAPIOffline(
        title="slotlight",
        summary="Intents, slots and the attention that explains them.",
        version=version("slotlight"),
        routes=[*api.router.routes, *rasa.router.routes, *pages.router.routes],  # tried in order, so /parse is first
        exception_handlers=errors.HANDLERS,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # its spans would hold query strings
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.service = service
    openapi.describe_replies(app)
    if origins := origins_of(service.settings.cors_origins):
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization", "X-API-Key"],
            expose_headers=["Retry-After"],
        )
    app.add_middleware(Timing, service, {route.path for route in app.routes if isinstance(route, Route)})
    return app
