"""Chromium, for the tests and benchmarks of the playground and the report."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PATIENCE_MILLISECONDS = 30_000


@contextmanager
def chromium():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "install Chromium, and put it on PATH or name it in CHROMIUM"
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@contextmanager
def watched_page(browser, allowed="http://127.0.0.1:", **options):
    """A blank page. A script error, a breach of the content security policy or another address fails the test."""
    faults = []
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(allowed) or faults.append(request.url))
        yield page
        page.unroute_all(behavior="ignoreErrors")  # a mocked reply may still be on its way
    assert not faults
