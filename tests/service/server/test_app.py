"""The application inside another, behind a prefix, across origins and under TLS."""

import re
import shutil
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin

import httpx2
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from serving import free_port, serve, wait_until
from slotlight import SlotlightError, create_app
from slotlight.bundle.archive import SHIPPED
from training_runs import TINY

DOCKERFILE = Path(__file__).parents[3] / "Dockerfile"
SITE = "https://app.example.org"


def links(client, page, at):
    """Where a browser that shows this page at that address would go for its parts."""
    found = re.findall(r"""(?:src=|href=|url: )["']([^"']+)""", client.get(page).raise_for_status().text)
    return [urljoin(at, link) for link in found if not link.startswith(("data:", "#"))]


def test_it_can_be_mounted_and_reloads_there(tmp_path):
    live = shutil.copy(TINY, tmp_path / "live.slotlight")
    outer = FastAPI()
    outer.mount("/nlu", inner := create_app(live, api_key="secret", reload_seconds=0.02))
    with TestClient(outer, headers={"x-api-key": "secret"}) as client:
        first = client.post("/nlu/parse", json={"text": "hi"}).json()["model"]
        assert client.post("/nlu/parse", json={"text": "hi"}, headers={"x-api-key": ""}).status_code == 401
        assert client.post("/nlu/parse", json={"text": 1}).json()["detail"].startswith("text: ")
        assert len(client.post("/nlu/parse/batch", json={"texts": ["hi"] * 9}).json()["results"]) == 9
        assert 'route="/parse/batch"' in client.get("/nlu/metrics").text
        for page in ("/nlu/", "/nlu/docs"):
            assert {client.get(link).status_code for link in links(client, page, page)} == {200}
        shutil.copy(SHIPPED, live)
        wait_until(lambda: client.post("/nlu/parse", json={"text": "hi"}).json()["model"] != first)
    inner.state.service.stop()


def test_a_users_middleware_and_routes_work():
    app = create_app()

    @app.middleware("http")
    async def stamp(request, call_next):
        response = await call_next(request)
        response.headers["x-seen"] = request.url.path
        return response

    @app.get("/mine")
    def mine(number: int) -> int:
        return number

    with TestClient(app) as client:
        assert client.post("/parse", json={"text": "hi"}).headers["x-seen"] == "/parse"
        large = client.post("/parse/batch", json={"texts": ["a " * 64] * 20, "top_k": 1000})
        assert (large.headers["x-seen"], len(large.json()["results"])) == ("/parse/batch", 20)
        assert client.get("/mine?number=2").json() == 2
        assert {"/mine", "/parse"} <= client.get("/openapi.json").json()["paths"].keys()


def test_the_key_comes_from_the_environment_and_may_not_be_empty(monkeypatch):
    monkeypatch.setenv("SLOTLIGHT_API_KEY", "secret")
    with TestClient(create_app(TINY)) as client:
        assert client.get("/models").status_code == 401
    with pytest.raises(SlotlightError, match="empty"):
        create_app(TINY, api_key="")


def test_a_validation_error_in_a_users_route_is_not_blamed_on_its_caller():
    app = create_app(TINY)
    app.get("/mine")(lambda: TypeAdapter(int).validate_python("a bug"))
    with TestClient(app, raise_server_exceptions=False) as client:
        assert client.get("/mine").status_code == 500


@pytest.mark.parametrize("setting", [{"backlog": 0}, {"reload_seconds": 0}, {"cors_origins": ["app.example.org"]}])
def test_a_setting_that_could_not_work_is_refused(setting):
    with pytest.raises(SlotlightError, match=r"must be more than 0|a scheme and a host"):
        create_app(TINY, **setting)


def test_an_origin_may_be_given_as_it_is_copied_from_a_browser():
    with TestClient(create_app(TINY, cors_origins=f"{SITE}/")) as client:
        assert client.get("/models", headers={"origin": SITE}).headers["access-control-allow-origin"] == SITE


def test_no_other_site_may_call_by_default(server):
    assert "access-control-allow-origin" not in server.client.get("/models", headers={"origin": SITE}).headers


@pytest.fixture(scope="module")
def proxied():
    with serve(TINY, "--root-path", "nlu/", "--cors-origin", f"{SITE}/", env={"SLOTLIGHT_API_KEY": "k"}) as running:
        yield running


@pytest.mark.parametrize("page", ["/", "/docs"])
def test_pages_load_only_from_under_the_prefix(proxied, page):
    parts = links(proxied.client, page, f"/nlu{page}")
    assert len(parts) >= 2
    assert all(part.startswith("/nlu/") and proxied.client.get(part.removeprefix("/nlu")).is_success for part in parts)
    assert proxied.client.get("/openapi.json").json()["servers"] == [{"url": "/nlu"}]


def test_a_named_site_may_call_and_read_refusals(proxied):
    asking = {"access-control-request-method": "POST", "access-control-request-headers": "authorization,content-type"}
    assert proxied.client.options("/parse", headers={"origin": SITE} | asking).status_code == 200
    assert proxied.client.options("/parse", headers={"origin": f"{SITE}.evil"} | asking).status_code == 400
    refused = proxied.client.post("/parse", headers={"origin": SITE})
    assert (refused.status_code, refused.headers["access-control-allow-origin"]) == (401, SITE)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_tls(tmp_path):
    cert, key, port = tmp_path / "cert.pem", tmp_path / "key.pem", free_port()
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    options = ["--port", str(port), "--drain-seconds", "0", "--tls-cert", cert, "--tls-key", key]
    trust = ssl.create_default_context(cafile=cert)
    with (
        subprocess.Popen([sys.executable, "-m", "slotlight", "serve", *options]) as process,
        httpx2.Client(base_url=f"https://127.0.0.1:{port}", verify=trust, trust_env=False, timeout=60) as client,
    ):

        def is_ready():
            with suppress(httpx2.TransportError):
                return client.get("/readyz").is_success

        try:
            wait_until(is_ready)
            large = {"texts": ["abcdefghijklmnop " * 64] * 64, "top_k": 1000}  # more than one read, and one write
            assert len(client.post("/parse/batch", json=large).json()["results"]) == 64
            [health_check] = re.findall(r'"(import http.*)"', DOCKERFILE.read_text())
            variables = {"SLOTLIGHT_PORT": str(port), "SLOTLIGHT_TLS_CERT": str(cert)}
            subprocess.run([sys.executable, "-IS", "-c", health_check], env=variables, check=True)
        finally:
            client.close()
            process.terminate()


@pytest.mark.parametrize(
    ("options", "names"),
    [
        (["--tls-cert", "absent.pem"], "absent.pem"),
        (["--tls-key", "absent.pem"], "--tls-cert"),
        (["--cors-origin", "app.example.org"], "scheme"),
        (["--root-path", "https://example.org/nlu"], "/nlu"),
        (["--review-log", "absent/review.jsonl"], "writable folder"),
        (["absent.slotlight", "--workers", "2"], "absent.slotlight"),
    ],
)
def test_a_bad_option_is_named_once_with_no_traceback(tmp_path, options, names):
    command = [sys.executable, "-m", "slotlight", "serve", "--port", str(free_port()), *options]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)
    assert done.returncode and done.stderr.count(names) == 1 and "Traceback" not in done.stderr
