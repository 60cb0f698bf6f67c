"""The built site, and a real browser with no network."""

import functools
import os
import re
import shutil
import threading
from contextlib import ExitStack, contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

# The headless shell is the same engine with no window round it, and takes half the time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
NO_NETWORK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Starting Python is the browser tests' largest cost, and a third of it is compiling WebAssembly.
# So the compiler takes less trouble, and the page holds on to its work: Chromium shares a compiled
# module for as long as anything has it, which is long enough to serve the test's next page.
PLAIN_WASM = "--js-flags=--no-wasm-inlining --no-wasm-loop-unrolling --wasm-lazy-validation"
KEEP_WASM = """{
    const { postMessage } = Worker.prototype;
    const keep = async (packed) => {
        const zipped = new Response(Uint8Array.fromBase64(packed)).body;
        const file = new Response(zipped.pipeThrough(new DecompressionStream("gzip")));
        window.keptWasm = await WebAssembly.compile(await file.arrayBuffer());
    };
    Worker.prototype.postMessage = function (message, ...rest) {
        postMessage.call(this, message, ...rest);
        if (message.files) keep(message.files["pyodide.asm.wasm"]).catch(() => {});
    };
}"""
LOCAL = ("file:", "data:", "blob:", "http://127.0.0.1:")
SITE = Path(__file__).parent.parent / "_build" / "html"


@pytest.fixture(scope="session")
def site():
    """The built site, which `make test` builds first."""
    assert (SITE / "index.html").exists(), "Run `make book` first."
    return SITE


class FreshFiles(SimpleHTTPRequestHandler):
    """Sends no date with a file, so the browser keeps no copy of one that a test then rewrites."""

    def send_header(self, keyword, value):
        if keyword != "Last-Modified":
            super().send_header(keyword, value)


@contextmanager
def static_host(folder):
    """Serve a folder on this machine, and give its URL."""
    handler = functools.partial(FreshFiles, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


# A page's origin bears on what it may load, store and link to, and on nothing else. So a test runs
# one way, unless it is about just those things.
SERVED = pytest.mark.parametrize("address", ["served"], indirect=True)
BOTH_WAYS = pytest.mark.parametrize("address", ["served", "disk"], indirect=True)


@pytest.fixture
def address(request, tmp_path):
    """The URL of a file in the built site or in `tmp_path`: on disk, unless a mark says served."""
    with ExitStack() as hosts:
        host = functools.cache(lambda folder: hosts.enter_context(static_host(folder)))

        def served(path):
            folder = tmp_path if path.is_relative_to(tmp_path) else SITE.parent
            return f"{host(folder)}/{path.relative_to(folder).as_posix()}"

        yield served if getattr(request, "param", "disk") == "served" else Path.as_uri


# Not for the whole session: Playwright holds an event loop, which running a notebook also wants.
@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not chromium:
        advice = "Browser tests need chromium on PATH. On Debian: sudo apt-get install chromium"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*NO_NETWORK, PLAIN_WASM])


@pytest.fixture
def page(browser):
    """A page on which a script error or an outside request fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 900}, has_touch=True)
    faults = []

    def watch(request):
        if not request.url.startswith(LOCAL):
            faults.append(f"outside request: {request.url}")

    def note(error):
        # JupyterLab's own scripts throw now and then, while the page goes on working.
        if not re.match(r".*\n +at .*/(static/lab|lab/extensions)/", error.stack or ""):
            faults.append(f"script error: {error.stack or error}")

    context.on("request", watch)
    context.add_init_script(KEEP_WASM)
    page = context.new_page()
    page.on("pageerror", note)
    yield page
    context.close()
    assert not faults


@pytest.fixture
def show(page, tmp_path):
    """Open some results alone on a page, as a notebook would display them."""

    def show(*results, address=Path.as_uri):
        body = "".join(result._repr_html_() for result in results)
        path = tmp_path / "page.html"
        head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        path.write_text(
            f'<!doctype html><html lang="en">{head}<title>Test</title><main>{body}</main></html>',
            encoding="utf-8",
        )
        page.goto(address(path))
        return page

    return show
