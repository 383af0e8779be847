"""Reads f-puzzles' JSON, with the meanings that Rangsk's solvers give it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

from ninefold import clues
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue
from ninefold._formats.foreign import fpuzzles_words, shapes
from ninefold._formats.foreign.checks import (
    fields,
    flag,
    listed,
    number,
    optional_number,
    unsupported,
    within,
)
from ninefold._formats.foreign.draft import NONE_GIVEN, Decoded, Draft, areas

Entry = dict[str, Any]
_Reader = Callable[[Draft, Entry], Iterator[Clue]]

_PLACE = re.compile(r"[Rr]([0-9]{1,2})[Cc]([0-9]{1,2})")
DIRECTIONS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}
FLAGS = {"antiknight": clues.AntiKnight(), "antiking": clues.AntiKing(), "disjointgroups": clues.Disjoint()}
DIAGONALS = {"diagonal+": True, "diagonal-": False}
LINES: dict[str, Callable[[Sequence[int]], Clue]] = {
    "thermometer": clues.Thermo,
    "slowthermometer": clues.SlowThermo,
    "palindrome": clues.Palindrome,
    "betweenline": clues.Between,
    "renban": clues.Renban,
    "regionsumline": clues.RegionSum,
    "entropicline": clues.Entropic,
    "zipperline": clues.Zipper,
    "nabner": clues.Nabner,
    "doublearrow": clues.DoubleArrow,
}
OUTSIDE = {"sandwichsum": clues.Sandwich, "xsum": clues.XSum, "skyscraper": clues.Skyscraper}
AREAS = {"extraregion": clues.ExtraRegion, "rowindexer": clues.RowIndex, "columnindexer": clues.ColumnIndex}
# The cells of all entries make one clue.
SHADED = {"odd": clues.Odd, "even": clues.Even, "minimum": clues.Minimum, "maximum": clues.Maximum}
_OF_THE_GRID = ("size", "grid", "nonconsecutive", "negative")
_DRAWINGS = ("line", "rectangle", "circle", "text", "cage")
# Older scripts draw these without saying what they picture.
_UNDRAWN = ("lockout", "renban", "whispers", "entropicline", "slowthermometer", "regionsumline")
_SHOWN_IF_EMPTY = ("arrow", "quadruple")  # as a circle, to which the rules may give any meaning
_NOTES = (
    *("title", "author", "ruleset", "solution", "successMessage", "highlightConflicts"),
    *("disabledlogic", "truecandidatesoptions", "fogofwar", "foglight", "triggereffect"),
)
_STYLE = ("outlineC", "baseC", "fontC", "width")
_IN_CELL = (
    *("value", "given", "region", "givenPencilMarks", "c", "cArray"),
    *("centerPencilMarks", "cornerPencilMarks", "highlight", "candidates"),
)
# SudokuPad keeps notes in the values of drawn cages.
CAGE_NOTE = re.compile(
    r"(title|author|rules|solution|msg[a-z]*|customstyle|ninefold): *(.*)|FOW$|FOGLIGHT$", re.DOTALL
)


def _place(name: Any) -> tuple[int, int]:
    if not isinstance(name, str) or not (found := _PLACE.fullmatch(name)):
        raise PuzzleError(f"{name!r:.40} does not name a cell")
    return int(found[1]) - 1, int(found[2]) - 1


def _cells(draft: Draft, names: Any) -> list[int]:
    return [draft.cell(*_place(name)) for name in listed(names, "the cells")]


def _lines(draft: Draft, entry: Entry) -> Iterator[list[int]]:
    """A line of one cell is a slip of the mouse, and says nothing."""
    lines = (_cells(draft, names) for names in listed(entry.get("lines"), "the lines"))
    return (line for line in lines if len(line) > 1)


def _value(entry: Entry) -> int | None:
    return optional_number(entry.get("value"), "the value")


def _line(make: Callable[[Sequence[int]], Clue], draft: Draft, entry: Entry) -> Iterator[Clue]:
    for line in _lines(draft, entry):
        if make in (clues.Renban, clues.Nabner):  # a loop or a branch passes a cell again
            line = list(dict.fromkeys(line))
        elif make is clues.RegionSum:
            covered = {cell for region in draft.regions for cell in region}
            line = [cell for cell in line if cell in covered]
        if line:
            yield make(line)


def _measured_line(
    make: Callable[[Sequence[int], int], Clue], usual: Callable[[int], int], draft: Draft, entry: Entry
) -> Iterator[Clue]:
    value = _value(entry)
    return (make(line, usual(draft.side) if value is None else value) for line in _lines(draft, entry))


def _area(make: Callable[[Sequence[int]], Clue], draft: Draft, entry: Entry) -> Iterator[Clue]:
    yield make(_cells(draft, entry.get("cells")))


def _cage(draft: Draft, entry: Entry) -> Iterator[Clue]:
    yield clues.Cage(_cells(draft, entry.get("cells")), _value(entry) or None)


def _dot(make: Callable[..., Clue], draft: Draft, entry: Entry) -> Iterator[Clue]:
    cells, value = _cells(draft, entry.get("cells")), _value(entry)
    yield make(cells) if value is None else make(cells, value)


def _xv(draft: Draft, entry: Entry) -> Iterator[Clue]:
    if total := {"X": 10, "V": 5}.get(str(entry.get("value")).upper()) or _value(entry):
        yield clues.XV(_cells(draft, entry.get("cells")), total)


def _outside(make: Callable[[Sequence[int], int], Clue], draft: Draft, entry: Entry) -> Iterator[Clue]:
    if (value := _value(entry)) is not None:
        yield make(shapes.inward(draft.grid, *_place(entry.get("cell"))), value)


def _little_killer(draft: Draft, entry: Entry) -> Iterator[Clue]:
    if total := _value(entry):
        step = DIRECTIONS.get(str(entry.get("direction")))
        line = shapes.ray(draft.grid, *_place(entry.get("cell")), *step) if step else None
        yield clues.LittleKiller(line or _cells(draft, entry.get("cells")), total)


def _arrow(draft: Draft, entry: Entry) -> Iterator[Clue]:
    circle = sorted(_cells(draft, entry.get("cells")))
    for line in _lines(draft, entry):
        yield clues.Arrow(circle, line[1:])
        # A pill's digits are written side by side, so a 12 in it would fill two decimal places.
        if len(circle) > 1 and draft.side > 9:
            if (len(line) - 1) * draft.side >= 10 ** len(circle):
                raise unsupported("a long arrow from a pill, with digits past 9,")
            yield clues.Candidates(circle[1:], range(1, 10))


def _quadruple(draft: Draft, entry: Entry) -> Iterator[Clue]:
    if digits := [number(digit, "each value") for digit in listed(entry.get("values"), "the values")]:
        yield clues.Quadruple(_cells(draft, entry.get("cells")), digits)


def _clone(draft: Draft, entry: Entry) -> Iterator[Clue]:
    yield clues.Clone(_cells(draft, entry.get("cells")), _cells(draft, entry.get("cloneCells")))


def _box_indexer(draft: Draft, entry: Entry) -> Iterator[Clue]:
    """A digit d at place p of a region puts p at place d. That binds the cell to each other one."""
    for cell in _cells(draft, entry.get("cells")):
        region = next((region for region in draft.regions if cell in region), ())
        if len(region) != draft.side:
            raise PuzzleError(f"{draft.grid.name(cell)} is in no whole region")
        for place, other in enumerate(region, 1):
            if other != cell:
                pairs = product(draft.grid.digits, repeat=2)
                own = region.index(cell) + 1
                yield clues.Pair([cell, other], [(a, b) for a, b in pairs if (a == place) == (b == own)])


_WITH_VALUE = ("cells", "value")
_RULES: dict[str, tuple[_Reader, tuple[str, ...]]] = {
    **{key: (partial(_line, make), ("lines",)) for key, make in LINES.items()},
    **{key: (partial(_area, make), ("cells",)) for key, make in AREAS.items()},
    **{key: (partial(_outside, make), ("cell", "value")) for key, make in OUTSIDE.items()},
    "whispers": (partial(_measured_line, clues.Whisper, lambda side: (side + 1) // 2), ("lines", "value")),
    "lockout": (partial(_measured_line, clues.Lockout, lambda side: side // 2), ("lines", "value")),
    "modularline": (partial(_measured_line, clues.Modular, lambda _: 3), ("lines", "value")),
    "killercage": (_cage, _WITH_VALUE),
    "difference": (partial(_dot, clues.Difference), _WITH_VALUE),
    "ratio": (partial(_dot, clues.Ratio), _WITH_VALUE),
    "xv": (_xv, _WITH_VALUE),
    "sum": (_xv, _WITH_VALUE),
    "littlekillersum": (_little_killer, ("cell", "direction", *_WITH_VALUE)),
    "arrow": (_arrow, ("cells", "lines")),
    "quadruple": (_quadruple, ("cells", "values")),
    "clone": (_clone, ("cells", "cloneCells")),
    "boxindexer": (_box_indexer, ("cells",)),
}
_KEYS = {*_OF_THE_GRID, *FLAGS, *DIAGONALS, *SHADED, *_RULES, *_DRAWINGS, *_NOTES}


def negatives(names: Sequence[Any], nonconsecutive: bool, marks: Sequence[Clue]) -> Iterator[Clue]:
    """A dot of either colour frees its edge from both Kropki bans, and an X or V from the ban on sums."""
    for name in names:
        if name not in ("ratio", "difference", "xv", "foglight"):
            raise unsupported(f"the negative rule {name!r:.40}")
    dots = [clue for clue in marks if isinstance(clue, clues.Difference | clues.Ratio)]
    differences = {dot.value for dot in dots if isinstance(dot, clues.Difference) and "difference" in names}
    ratios = {dot.value for dot in dots if isinstance(dot, clues.Ratio)} or {2} if "ratio" in names else set()
    if nonconsecutive:
        differences.add(1)
    if differences or ratios:
        yield clues.Negative(sorted(differences), sorted(ratios), except_=[dot.cells for dot in dots])
    if "xv" in names:
        yield shapes.no_other_sums(marks)


def _read_grid(puzzle: Entry) -> Draft:
    rows = [listed(row, "each row of the grid") for row in listed(puzzle.get("grid"), "the grid")]
    if {number(puzzle.get("size", len(rows)), "size"), *map(len, rows)} != {len(rows)}:
        raise PuzzleError("the grid must be a square of the stated size")
    draft = Draft(len(rows))
    cells, colours = [fields(entry, "a cell", _IN_CELL) for row in rows for entry in row], []
    for cell, entry in enumerate(cells):
        if flag(entry.get("given"), "given") and entry.get("value"):
            draft.restrict(cell, [entry["value"]])
        elif marks := listed(entry.get("givenPencilMarks"), "givenPencilMarks"):
            draft.restrict(cell, marks)
        if entry.get("c") or entry.get("cArray"):
            draft.drawings.append("coloured cells")
        usual = draft.grid.region_of.get(cell, cell // draft.side)
        colours.append(optional_number(entry.get("region", usual), "a region"))
    if any(entry.get("value") for entry in cells) and not any(entry.get("given") for entry in cells):
        draft.unread.append(NONE_GIVEN)
    draft.regions = areas(None if colour == -1 else colour for colour in colours)
    return draft


def _pictures_a_clue(drawing: Entry, puzzle: Entry) -> bool:
    """The scripts that add clues to f-puzzles also draw each one, for programs that do not know it."""
    name = re.sub(r"german|dutch| of \d+|[^a-z]", "", str(drawing.get("fromConstraint") or "").lower())
    named = [key for key in _RULES if key in (name, f"{name}line") or name == f"{key}line"]
    entries = [entry for key in (named if name else _UNDRAWN) for entry in puzzle.get(key) or ()]
    lines = [line for entry in entries for line in entry.get("lines") or ()]
    if isinstance(drawn := drawing.get("lines"), list):
        return all(line in lines for line in drawn) and bool(lines)
    ends = [line[at:][:1] for line in lines for at in (0, -1)]
    return bool(entries) if name else drawing.get("cells") in ends and not drawing.get("value")


def _read_drawings(draft: Draft, puzzle: Entry) -> dict[str, str]:
    """Gives the notes that are kept in cages."""
    notes: dict[str, str] = {}
    for key in _DRAWINGS:
        for drawing in listed(puzzle.get(key), key):
            drawing = drawing if isinstance(drawing, dict) else {}
            value = str(drawing.get("value")) if key == "cage" else ""
            if re.match(r"\s*DR[0-9]", value):
                raise unsupported("a digital root cage")
            if note := CAGE_NOTE.match(value):
                notes[note[1]] = f"{notes.get(note[1], '')}\n{note[2]}".strip()
            elif _pictures_a_clue(drawing, puzzle):
                continue
            elif name := drawing.get("fromConstraint"):
                draft.unread.append(f'a drawing named "{name!s:.60}"')
            else:
                draft.drawings.append(key)
    return notes


def read(puzzle: Entry) -> Decoded:
    if ours := fpuzzles_words.whole(puzzle):
        return Decoded(ours)
    draft = _read_grid(fields(puzzle, "the puzzle", _KEYS))
    draft.add(clue for key, clue in FLAGS.items() if flag(puzzle.get(key), key))
    rising = [rises for key, rises in DIAGONALS.items() if flag(puzzle.get(key), key)]
    draft.add(clues.Diagonal(shapes.diagonal(draft.side, rises)) for rises in rising)
    for key, value in puzzle.items():
        with within(key):
            if key in _RULES:
                reader, known = _RULES[key]
                for entry in listed(value, "it"):
                    draft.add(found := list(reader(draft, fields(entry, "an entry", (*known, *_STYLE)))))
                    draft.drawings += [f"an empty {key}"] * (key in _SHOWN_IF_EMPTY and not found)
            elif key in SHADED and value:
                entries = (fields(entry, "an entry", ("cell", *_STYLE)) for entry in listed(value, "it"))
                draft.add([SHADED[key](sorted(set(_cells(draft, [entry.get("cell") for entry in entries]))))])
    nonconsecutive = flag(puzzle.get("nonconsecutive"), "nonconsecutive")
    draft.add(negatives(listed(puzzle.get("negative"), "negative"), nonconsecutive, [*draft.clues]))
    notes = _read_drawings(draft, puzzle)
    sudoku = draft.finish(solution=puzzle.get("solution") or notes.get("solution")).sudoku
    return Decoded(fpuzzles_words.read(sudoku, puzzle, notes))
