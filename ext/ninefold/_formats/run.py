"""Many plain records held packed, so that bulk work makes no object for each."""

from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ninefold._formats.labels import Header, labels_of
from ninefold._formats.record import Record


class Run(NamedTuple):
    puzzles: bytes
    lines: "array[int]"
    rests: str
    """A line for each puzzle: the text around it, as `label_of` takes it."""
    header: Header | None

    def labels(self) -> list[str]:
        if len(self.rests) == 2 * len(self.lines):
            return [""] * len(self.lines)
        return labels_of(self.rests, self.header)

    def records(self) -> Iterator[Record]:
        text = self.puzzles.decode()
        puzzles = (text[start : start + 81] for start in range(0, len(text), 81))
        return map(Record, self.lines, puzzles, self.labels())


Found = Record | Run


def records_in(found: Iterable[Found]) -> Iterator[Record]:
    for item in found:
        if isinstance(item, Run):
            yield from item.records()
        else:
            yield item


def size_of(found: Found) -> int:
    return len(found.lines) if isinstance(found, Run) else 1


def is_damaged(found: Found) -> bool:
    return isinstance(found, Record) and found.error is not None


def packed(found: Iterable[Found]) -> bytes:
    """The puzzles of records that are not damaged, 81 bytes each."""
    return b"".join(item.puzzles if isinstance(item, Run) else item.puzzle.encode() for item in found)
