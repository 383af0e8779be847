"""How large each grid is drawn and where, within the area of a page that is inside the margins."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ninefold._drawing.book.contents import Entry
from ninefold._drawing.book.lettering import Lettering
from ninefold._drawing.picture import Picture, picture
from ninefold._drawing.shapes import Text

SMALLEST_NUMBER = 7
"""In points, of any clue or digit in a puzzle."""
CAPTION, NOTE = 11, 8
LEADING = 1.3
_GAP, _ANSWER_GAP = 20, 10
_SMALLEST_CELL, _LARGEST_CELL = 17, 60  # 6 mm is about the least to write in
_ANSWER_CELLS = 10, 14  # the least and the most, if the page allows


class Area(NamedTuple):
    width: float
    height: float


class Figure(NamedTuple):
    """A grid with a caption over it, and rows of notes under it."""

    number: int
    entry: Entry
    drawn: Picture
    left: float = 0
    top: float = 0
    unit: float = 1
    notes: Sequence[str] = ()
    note_size: float = NOTE

    @property
    def width(self) -> float:
        return self.unit * (self.drawn.width + 2 * self.drawn.margin)

    @property
    def height(self) -> float:
        return self.unit * (self.drawn.height + 2 * self.drawn.margin)

    @property
    def smallest_number(self) -> float:
        texts = (shape for part in self.drawn.parts for shape in part.shapes if isinstance(shape, Text))
        return self.unit * min((text.size for text in texts if text.text[-1:].isdigit()), default=1)


def _framed(figure: Figure, rules: str, frame: Area, plain: Lettering, spare_rows: int) -> Figure:
    """As large as it can be, and in the middle."""
    size = float(NOTE)
    while len(notes := list(plain.at(size).rows(rules, frame.width))) * size * LEADING > 0.4 * frame.height:
        size *= 0.9
    words = 1.5 * CAPTION + LEADING * (size * len(notes) + NOTE * spare_rows)
    unit = min(frame.width / figure.width, (frame.height - words) / figure.height, _LARGEST_CELL)
    left, top = (frame.width - unit * figure.width) / 2, (frame.height - words - unit * figure.height) / 3
    return figure._replace(left=left, top=top, unit=unit, notes=notes, note_size=size)


def _frames(count: int, area: Area) -> tuple[int, Area]:
    """The number of columns that leaves a grid the most room, and that room."""
    ways = (
        (
            columns,
            Area((area.width + _GAP) / columns - _GAP, (area.height + _GAP) / ceil(count / columns) - _GAP),
        )
        for columns in range(1, count + 1)
    )
    return max(ways, key=lambda way: min(way[1].width, way[1].height - 1.5 * CAPTION))


def puzzle_pages(
    entries: Sequence[Entry],
    rules: Sequence[Sequence[str]],
    first_number: int,
    most: int,
    area: Area,
    plain: Lettering,
    spare_rows: int,
) -> Iterator[list[Figure]]:
    """A page has fewer than the `most` if some number or cell would be too small."""
    figures = [Figure(n, entry, picture(entry.sudoku)) for n, entry in enumerate(entries, first_number)]
    done = 0
    while done < len(figures):
        for count in range(most, 0, -1):
            (columns, frame), page = _frames(count, area), []
            for place, figure in enumerate(figures[done : done + count]):
                fit = _framed(figure, " ".join(rules[done + place]), frame, plain, spare_rows)
                left, top = place % columns * (frame.width + _GAP), place // columns * (frame.height + _GAP)
                page.append(fit._replace(left=left + fit.left, top=top + fit.top))
            if all(each.smallest_number >= SMALLEST_NUMBER and each.unit >= _SMALLEST_CELL for each in page):
                break
        yield page
        done += len(page)


def _answer(number: int, entry: Entry, area: Area, heading: float) -> Figure:
    """Without its clues, and as wide as makes a whole number of them to a row."""
    figure = Figure(number, entry, picture(entry.sudoku._with(constraints=()), entry.solution))
    across = max((area.width + _ANSWER_GAP) // (_ANSWER_CELLS[0] * figure.width + _ANSWER_GAP), 1)
    width, height = (area.width + _ANSWER_GAP) / across - _ANSWER_GAP, area.height - heading - 1.5 * NOTE
    return figure._replace(unit=min(width / figure.width, height / figure.height, _ANSWER_CELLS[1]))


def answer_pages(entries: Sequence[Entry], area: Area, heading: float) -> Iterator[list[Figure]]:
    """In rows. The first page leaves room for a `heading`."""
    page: list[Figure] = []
    left, top, bottom = 0.0, heading, heading
    for number, entry in enumerate(entries, 1):
        figure = _answer(number, entry, area, heading)
        if left + figure.width > area.width + 0.01:
            left, top = 0, bottom + _ANSWER_GAP
        if top + 1.5 * NOTE + figure.height > area.height + 0.01:
            yield page
            page, left, top, bottom = [], 0, 0, 0
        page.append(figure._replace(left=left, top=top))
        left, bottom = left + figure.width + _ANSWER_GAP, max(bottom, top + 1.5 * NOTE + figure.height)
    yield page
