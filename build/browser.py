"""Headless Chromium and local servers for dist/site/, shared by the end-to-end tests and the benchmarks."""

import fcntl
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from flask import Flask, Response
from playwright.sync_api import Browser, Page, sync_playwright
from werkzeug.exceptions import NotFound
from werkzeug.security import safe_join

from assemble import SITE, assets_folder
from serve import HOST, TYPES, create_app, listen
from steps import TOOLS, run, say

# The shell opens a page for less than half the work of the whole browser.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
SUB_PATH = "/someone/ninefold/"


def install_with_apt(packages: dict[str, str]) -> bool:
    """Whether every program is on PATH, after installing its package if that is needed and allowed."""
    lock = TOOLS / "locks" / "apt"
    lock.parent.mkdir(parents=True, exist_ok=True)
    with lock.open("w") as held:
        # Tests run side by side, and a second apt would fail.
        fcntl.flock(held, fcntl.LOCK_EX)
        missing = [package for program, package in packages.items() if not shutil.which(program)]
        if missing and os.geteuid() == 0 and shutil.which("apt-get"):
            say(f"Installing {' and '.join(missing)} with apt")
            try:
                run("apt-get", "update")
                run("apt-get", "install", "-y", *missing, env={"DEBIAN_FRONTEND": "noninteractive"})
            except SystemExit as failure:
                say(str(failure))
        return all(map(shutil.which, packages))


def find_chromium() -> str | None:
    """The browser to drive, installed if there is none. None stands for Playwright's own."""
    if chosen := os.environ.get("NINEFOLD_CHROMIUM"):
        return chosen
    name = next(filter(shutil.which, NAMES), NAMES[0])
    if install_with_apt({name: name}):
        return shutil.which(name)
    say("Fetching Playwright's Chromium, unless it is there; NINEFOLD_CHROMIUM names another")
    run(sys.executable, "-m", "playwright", "install", "chromium")
    return None


def launch_options() -> dict[str, Any]:
    return {"executable_path": find_chromium(), "args": FLAGS}


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        yield browser


@contextmanager
def serving(app: Flask, path: str = "/") -> Iterator[str]:
    """Run `app` on a free port and give its URL."""
    server = listen(app)
    thread = Thread(target=server.serve_forever, args=[0.05], daemon=True)
    thread.start()
    try:
        yield f"http://{HOST}:{server.port}{path}"
    finally:
        server.shutdown()
        thread.join()


def flask_server(folder: Path = SITE) -> AbstractContextManager[str]:
    """The server of `make serve`."""
    return serving(create_app(folder))


def static_server(folder: Path = SITE, types: dict[str, str] = TYPES) -> AbstractContextManager[str]:
    """The plainest host: under a sub-path, with no isolation, compression or cache headers."""
    app = Flask(__name__, static_folder=None)

    @app.get(SUB_PATH)
    @app.get(f"{SUB_PATH}<path:name>")
    def asset(name: str = "index.html") -> Response:
        path = Path(safe_join(str(folder), name) or "")
        if not path.is_file():
            raise NotFound
        return Response(path.read_bytes(), mimetype=types.get(path.suffix, "application/octet-stream"))

    return serving(app, SUB_PATH)


def open_backend(page: Page, url: str, site: Path = SITE) -> None:
    """Open a page that runs nothing of its own, with the globals `backend` and `assets` (a URL)."""
    assets = f"{url}assets/{assets_folder(site).name}/"
    page.goto(f"{assets}manifest.json")
    page.evaluate(
        """async (assets) => {
            const { createBackend } = await import(`${assets}worker/api/backend.js`);
            Object.assign(globalThis, { assets, createBackend, backend: createBackend() });
        }""",
        assets,
    )
