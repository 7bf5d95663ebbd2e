"""The routes that need no key: probes, metrics and the playground."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from slotlight.server import metrics
from slotlight.server.http.keys import has_key
from slotlight.server.http.route import service_of
from slotlight.server.http.scope import DRAINING

PLAYGROUND = Path(__file__).parent.with_name("playground")
_ONLY_THIS_HOST = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"}

router = APIRouter()


@router.get("/healthz")
async def healthz() -> dict[str, str]:
    """The process is alive."""
    return {"status": "ok"}


@router.get("/readyz", responses={503: {"description": "The service is shutting down."}})
async def readyz(request: Request) -> Response:
    """The models are loaded, and no shutdown has begun."""
    if request.scope.get(DRAINING):
        return JSONResponse({"detail": "shutting down"}, 503)
    return JSONResponse({"status": "ready"})


@router.get("/metrics", response_class=PlainTextResponse)
def scrape(request: Request) -> Response:
    """Prometheus metrics. If a key is set, intent names and model versions are shown only with it."""
    key = service_of(request).settings.api_key
    text = metrics.scrape(describe_models=key is None or has_key(request, key))
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/", include_in_schema=False)
async def playground() -> Response:
    return FileResponse(PLAYGROUND / "index.html", headers=_ONLY_THIS_HOST)


router.mount("/playground", StaticFiles(directory=PLAYGROUND))
