"""The pages of a book in order, and what is written on each."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import BinaryIO, NamedTuple

from ninefold._drawing.book.arranging import (
    CAPTION,
    LEADING,
    NOTE,
    SMALLEST_NUMBER,
    Area,
    Figure,
    answer_pages,
    puzzle_pages,
)
from ninefold._drawing.book.contents import Design, Section
from ninefold._drawing.book.lettering import Lettering, letterings
from ninefold._drawing.book.pen import CENTRE, LEFT, RIGHT, Pen
from ninefold._drawing.book.wording import rules_of

_HEAD, _FOOT = 24, 22  # within the margins, for the running head and the page's number
_SMALLEST_AREA = 120
_TITLE_SIZES = range(34, 15, -2)
_HEADING, _BODY, _SMALL = 22, 11, 9
_UNDER_HEADING = 2 * _HEADING
_CONTENTS_ROW = 2 * _BODY

_Row = tuple[str, Lettering]


class _Page(NamedTuple):
    fill: Callable[[], object] = lambda: None
    head: str = ""
    is_numbered: bool = False
    bookmark: str = ""
    grids: int = 0


class Book:
    """Raises ValueError for a design that leaves no room, or a font that cannot be read."""

    def __init__(self, design: Design) -> None:
        self._design, self._words = design, design.words
        self._plain, self._bold = letterings(design.font, design.bold_font)
        width, height = (side - 2 * design.margin for side in design.size)
        self._area = Area(width - design.gutter, height - _HEAD - _FOOT)
        if min(self._area) < _SMALLEST_AREA:
            raise ValueError("the margins and the gutter leave no room on a page of this size")
        self._left, self._top = design.margin, design.margin + _HEAD
        self.pages: list[_Page] = []
        self.puzzles: list[Figure] = []
        self.lacking = ""
        """The characters that were printed as boxes."""
        self._chapters: list[tuple[str, str, int]] = []
        self._page_of: dict[tuple[int, bool], int] = {}
        """By a puzzle's number, and whether it is solved."""

    def lay_out(self, sections: Sequence[Section]) -> None:
        design, entries = self._design, [entry for section in sections for entry in section.entries]
        if design.title or design.is_bound:
            self.pages.append(_Page(partial(self._title_page, len(entries))))
        if design.is_bound:
            self._front_matter(len(sections) + 1)
        for section in sections:
            self._section(section)
        title = self._words["solutions"]
        self._open(title, "")
        for place, figures in enumerate(answer_pages(entries, self._area, _UNDER_HEADING)):
            self._page_of |= {(figure.number, True): len(self.pages) + 1 for figure in figures}
            fill = partial(self._answers, figures, title * (not place))
            self.pages.append(_Page(fill, title * bool(place), True, title * (not place), len(figures)))
        self._end_leaf()

    def cramped(self) -> str:
        """Says which puzzle has numbers that are too small even on a page of its own, if any."""
        worst = min(self.puzzles, key=lambda figure: figure.smallest_number)
        words = f"puzzle {worst.number} has numbers of {worst.smallest_number:.1f} pt on a page of its own"
        return f"{words}, and {SMALLEST_NUMBER} pt is the least for print" * (
            worst.smallest_number < SMALLEST_NUMBER
        )

    def _end_leaf(self) -> None:
        self.pages += [_Page()] * (self._design.is_bound and len(self.pages) % 2)

    def _open(self, title: str, numbers: str) -> None:
        self._end_leaf()
        self._chapters.append((title, numbers, len(self.pages) + 1))

    def _flow(self, rows: Sequence[_Row], top: float) -> Iterator[Callable[[], object]]:
        """On as many pages as they need."""
        first, bottom = 0, top
        for place, (_, lettering) in enumerate(rows):
            if bottom + LEADING * lettering.size > self._area.height:
                yield partial(self._rows, rows[first:place], top)
                first, top, bottom = place, 0, 0
            bottom += LEADING * lettering.size
        yield partial(self._rows, rows[first:], top)

    def _broken(self, text: str, lettering: Lettering) -> list[_Row]:
        """With a gap after it."""
        rows = [(row, lettering) for row in lettering.rows(text, self._area.width)]
        return rows + [("", lettering.at(0.6 * lettering.size))] * bool(rows)

    def _front_matter(self, chapters: int) -> None:
        design, small = self._design, self._plain.at(_SMALL)
        usual = f"Copyright © {design.author}" * bool(design.author)
        rows = [*self._broken(design.title, small), *self._broken(design.copyright or usual, small)]
        top = self._area.height - sum(LEADING * lettering.size for _, lettering in rows) - 1
        self.pages += map(_Page, self._flow(rows, max(top, 0)))
        self._end_leaf()
        room = int((self._area.height - _UNDER_HEADING) // _CONTENTS_ROW)
        for first in range(0, chapters, room):
            bookmark = self._words["contents"] * (not first)
            self.pages.append(_Page(partial(self._contents, slice(first, first + room)), bookmark=bookmark))

    def _section(self, section: Section) -> None:
        design, first = self._design, len(self.puzzles) + 1
        title, (shared, own) = section.title or self._words["puzzles"], rules_of(section, design)
        self._open(title, "–".join(dict.fromkeys([str(first), str(first + len(section.entries) - 1)])))
        start = len(self.pages)
        if design.is_bound:
            rows = self._broken(title, self._bold.at(_HEADING))
            rows += (
                row for text in (section.text, *shared) for row in self._broken(text, self._plain.at(_BODY))
            )
            self.pages += (_Page(fill, "", True) for fill in self._flow(rows, self._area.height / 5))
        most, area = section.per_page, self._area
        for figures in puzzle_pages(section.entries, own, first, most, area, self._plain, design.is_bound):
            self._page_of |= {(figure.number, False): len(self.pages) + 1 for figure in figures}
            head = title if design.is_bound and len(self.pages) % 2 == 0 else design.title
            self.pages.append(_Page(partial(self._puzzles, figures), head, True, grids=len(figures)))
            self.puzzles += figures
        self.pages[start] = self.pages[start]._replace(bookmark=title)

    def write(self, file: BinaryIO) -> Iterator[int]:
        """Gives the number of grids on each page as it is done."""
        design, area, small = self._design, self._area, self._plain.at(_SMALL)
        self._pen = Pen(file, design)
        for number, page in enumerate(self.pages, 1):
            is_right_hand = number % 2
            self._left, side = design.margin + design.gutter * is_right_hand, is_right_hand
            align = side if design.is_bound else CENTRE
            self._write(small.fitted(page.head, area.width), small, align * area.width, _SMALL - _HEAD, align)
            if page.is_numbered:
                self._write(str(number), small, align * area.width, area.height + _FOOT, align)
            if page.bookmark:
                self._pen.bookmark(page.bookmark)
            page.fill()
            self._pen.turn()
            yield page.grids
        self._pen.close()

    def _write(self, text: str, lettering: Lettering, x: float, baseline: float, align: float = LEFT) -> None:
        self.lacking += "".join(mark for mark in lettering.lacking(text) if mark not in self.lacking)
        self._pen.write(text, lettering, self._left + x, self._top + baseline, align)

    def _rows(self, rows: Sequence[_Row], top: float, align: float = LEFT) -> None:
        for text, lettering in rows:
            self._write(text, lettering, align * self._area.width, top + lettering.size, align)
            top += LEADING * lettering.size

    def _title_page(self, puzzles: int) -> None:
        design, (width, height) = self._design, self._area
        count = f"{puzzles:,} puzzle{'s' * (puzzles != 1)}" * (not design.is_bound)
        under = self._broken(design.subtitle or count, self._plain.at(14))[:4]
        under += self._broken(design.author, self._bold.at(14))[:3]
        for large in map(self._bold.at, _TITLE_SIZES):
            rows = list(large.rows(design.title, width))
            room = max(int((0.7 * height - LEADING * 14 * len(under)) / (LEADING * large.size)) - 1, 1)
            if len(rows) <= room and all(large.width(word) <= width for word in design.title.split()):
                break
        rows[room - 1 :] = [large.fitted(" ".join(rows[room - 1 :]), width)] * (len(rows) >= room)
        self._rows([*((row, large) for row in rows), ("", large.at(8)), *under], 0.28 * height, CENTRE)

    def _heading(self, text: str) -> None:
        large = self._bold.at(_HEADING)
        self._write(large.fitted(text, self._area.width), large, 0, _HEADING)

    def _contents(self, part: slice) -> None:
        width, body = self._area.width, self._plain.at(_BODY)
        self._heading(self._words["contents"])
        for place, (title, numbers, page) in enumerate(self._chapters[part]):
            baseline = _UNDER_HEADING + _BODY + _CONTENTS_ROW * place
            room, after = width - body.width(f"  {page}"), f"  ({numbers})" * bool(numbers)
            text = f"{body.fitted(title, room - body.width(after) - _BODY)}{after}"
            dots = " ." * int((room - body.width(text)) / body.width(" ."))
            self._write(text, body, 0, baseline)
            self._write(dots, body, room, baseline, RIGHT)
            self._write(str(page), body, width, baseline, RIGHT)

    def _figure(self, figure: Figure, size: float, label: str, aside: str) -> None:
        plain, bold, baseline = self._plain.at(size), self._bold.at(size), figure.top + size
        indent = bold.width(f"{figure.number}  ")
        aside *= indent + plain.width(aside) <= figure.width
        room = figure.width - indent - plain.width(f"  {aside}")
        self._write(str(figure.number), bold, figure.left, baseline)
        self._write(plain.fitted(label, room), plain, figure.left + indent, baseline)
        self._write(aside, plain, figure.left + figure.width, baseline, RIGHT)
        self._pen.draw(
            figure.drawn, self._left + figure.left, self._top + figure.top + 1.5 * size, figure.unit
        )

    def _pointer(self, words: str, figure: Figure, solved: bool) -> str:
        return (
            self._words[words].replace("{}", str(self._page_of[figure.number, solved]))
            * self._design.is_bound
        )

    def _puzzles(self, figures: Sequence[Figure]) -> None:
        for figure in figures:
            self._figure(figure, CAPTION, figure.entry.label, self._words.get(figure.entry.difficulty, ""))
            baseline, small = figure.top + 1.5 * CAPTION + figure.height, self._plain.at(figure.note_size)
            for row in figure.notes:
                baseline += LEADING * small.size
                self._write(row, small, figure.left + figure.width / 2, baseline, CENTRE)
            pointer, right = self._pointer("solution_on", figure, True), figure.left + figure.width
            self._write(pointer, small.at(NOTE), right, baseline + LEADING * NOTE, RIGHT)

    def _answers(self, figures: Sequence[Figure], heading: str) -> None:
        self._heading(heading)
        for figure in figures:
            label = figure.entry.label * (not self._design.is_bound)
            self._figure(figure, NOTE, label, self._pointer("puzzle_on", figure, False))
