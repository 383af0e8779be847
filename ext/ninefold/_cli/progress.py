"""A progress bar on stderr, which appears only on a terminal and only once work has lasted a while."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, NoReturn, Self

if TYPE_CHECKING:
    from tqdm import tqdm

_DELAY_SECONDS = 0.5
_REFRESH_SECONDS = 0.2


class Progress:
    """Drawn by a thread of its own, so that its clock runs during one long search too."""

    def __init__(self, total: int | None = None, unit: str = "puzzles") -> None:
        self.total = total
        self._unit = unit
        self._done = 0
        self._bar: tqdm[NoReturn] | None = None
        self._screen = Lock()
        self._ended = Event()
        self._painter = Thread(target=self._paint, daemon=True)

    def advance(self, amount: int = 1) -> None:
        self._done += amount

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Takes the bar off the screen while something else is printed."""
        with self._screen:
            if self._bar is not None:
                self._bar.clear()
            yield

    def _paint(self) -> None:
        if self._ended.wait(_DELAY_SECONDS):
            return
        from tqdm import tqdm  # takes longer to import than most commands take to run

        with self._screen:
            unit = f" {self._unit}"
            self._bar = tqdm(total=self.total, initial=self._done, unit=unit, unit_scale=True, leave=False)
        while not self._ended.wait(_REFRESH_SECONDS):
            with self._screen:
                self._bar.total, self._bar.n = self.total, self._done
                self._bar.unit_scale = max(self.total or 0, self._done) >= 10_000
                self._bar.refresh()
        self._bar.close()

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            self._painter.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        if self._painter.is_alive():
            self._painter.join()
