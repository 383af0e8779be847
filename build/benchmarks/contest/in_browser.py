"""Contestants that run in Chromium. page.js and worker.js are their other half."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from browser import chromium, flask_server, open_backend
from contest import Contestant, Run
from steps import run
from toolchain import ENV, NODE_MODULES

HERE = Path(__file__).parent


class Arena:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.sent: dict[bytes, int] = {}

    def _send(self, content: bytes) -> int:
        if content not in self.sent:
            self.sent[content] = self.page.evaluate(
                "(text) => contest.keep(text)", b64encode(content).decode()
            )
        return self.sent[content]

    def contestant(self, kind: str, **settings: object) -> Contestant:
        """`kind` is one of the kinds in worker.js."""
        answered: dict[bytes, Run] = {}

        def timed(puzzles: bytes) -> Run:
            request = [kind, settings, self._send(puzzles)]
            seconds = self.page.evaluate("(request) => contest.run(...request)", request) / 1000
            # Answers are slow to fetch, and only the first are checked.
            if puzzles not in answered:
                solutions, counts = map(b64decode, self.page.evaluate("contest.answers()"))
                answered[puzzles] = Run(seconds, solutions, memoryview(counts).cast("I"))
            return answered[puzzles]._replace(seconds=seconds)

        return timed

    def outsider(self, path: Path) -> Contestant:
        return self.contestant("outsider", module=self._send(path.read_bytes()))


@contextmanager
def arena() -> Iterator[Arena]:
    worker = run(NODE_MODULES / ".bin" / "esbuild", HERE / "worker.js", "--bundle", "--format=esm", env=ENV)
    with flask_server() as url, chromium() as browser:
        page = browser.new_page()
        open_backend(page, url)
        page.add_script_tag(path=HERE / "page.js")
        page.evaluate("(source) => contest.open(source)", worker)
        print(f"\nChromium {browser.version}")
        yield Arena(page)
