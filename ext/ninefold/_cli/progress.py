"""A progress bar on stderr, which appears only on a terminal and only once work has lasted a while."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn, Self

if TYPE_CHECKING:
    from tqdm import tqdm

_DELAY_SECONDS = 0.5


class Progress:
    def __init__(self, total: int | None = None, unit: str = "puzzles") -> None:
        self.total = total
        self._unit = unit
        self._done = 0
        self._due = time.monotonic() + _DELAY_SECONDS if sys.stderr.isatty() else float("inf")
        self._bar: tqdm[NoReturn] | None = None

    def advance(self, amount: int = 1) -> None:
        self._done += amount
        if self._bar is not None:
            self._bar.total = self.total
            self._bar.update(amount)
        elif time.monotonic() >= self._due:
            from tqdm import tqdm  # takes longer to import than most commands take to run

            unit = f" {self._unit}"
            self._bar = tqdm(total=self.total, initial=self._done, unit=unit, unit_scale=True, leave=False)

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Takes the bar off the screen while something else is printed."""
        if self._bar is None:
            yield
        else:
            with self._bar.external_write_mode():
                yield

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
