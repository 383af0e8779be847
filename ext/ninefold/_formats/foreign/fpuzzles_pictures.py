"""Clues as f-puzzles' lines, shapes, text and cages, which it and SudokuPad show and attach no meaning to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from ninefold import clues
from ninefold._board.board import Board
from ninefold._clues.clue import Clue
from ninefold._clues.own import Own
from ninefold._drawing.letters import own_key, own_letters
from ninefold._drawing.own import colour_of
from ninefold._drawing.picture import is_drawn
from ninefold._drawing.shapes import COLOURS

Entry = dict[str, Any]
Drawing = tuple[str, Entry]

# Rangsk's script adds these clues to f-puzzles. Their drawings name the clue that they picture.
_SCRIPTED = {
    "slowthermometer": ("Slow Thermometer", "#6495ED"),
    "renban": ("Renban", "#F067F0"),
    "whispers": ("Whispers", "#67F067"),
    "regionsumline": ("Region Sum Line", "#2ECBFF"),
    "entropicline": ("Entropic Line", "#FFCCAA"),
    "modularline": ("Modular Line", "#33BBAA"),
    "zipperline": ("Zipper Line", "#AA8DD8"),
    "nabner": ("Nabner", "#C9C883"),
    "doublearrow": ("Double Arrow", "#AAAAAA"),
    "lockout": ("Lockout", "#AABEEF"),
    "rowindexer": ("Row Indexer", "#7CC77C"),
    "columnindexer": ("Column Indexer", "#C77C7C"),
    "xsum": ("X Sum", "#000000"),
    "skyscraper": ("Skyscraper", "#000000"),
}
_INK, _CLEAR = "#000000", "#FFFFFF00"
_CIRCLE = {"baseC": _CLEAR, "width": 0.8, "height": 0.8}
_DIAMOND = {"baseC": "#FFFFFF", "width": 0.55, "height": 0.55, "angle": 45}
_ENDS: dict[str, tuple[str, tuple[int, ...], Entry]] = {
    "slowthermometer": ("circle", (0,), _CIRCLE),
    "doublearrow": ("circle", (0, -1), _CIRCLE),
    "lockout": ("rectangle", (0, -1), _DIAMOND),
    "pointer": ("circle", (0,), _CIRCLE),
}
_FRAMES = {"diamond": _DIAMOND, "dashed": {**_DIAMOND, "angle": 0}}


def names(board: Board, cells: Iterable[int]) -> list[str]:
    """A layer's cell goes by the grid's in front of it."""
    return ["R{}C{}".format(*(at + 1 for at in board.places[cell])) for cell in cells]


def before(board: Board, cell: int, step: Sequence[int]) -> str:
    """The place one step back, which may be outside the grid."""
    row, column = board.places[cell]
    return f"R{row - step[0] + 1}C{column - step[1] + 1}"


def outside(board: Board, line: Sequence[int]) -> str:
    return before(board, line[0], [b - a for a, b in zip(*(board.places[c] for c in line[:2]), strict=True)])


def _line(cells: list[str], ends: str, style: Entry) -> Iterator[Drawing]:
    yield "line", {"lines": [cells], "width": 0.25, **style}
    kind, places, shape = _ENDS.get(ends, ("", (), {}))
    yield from ((kind, {"cells": [cells[at]], **shape, **style}) for at in places)


def _text(cells: list[str], text: str, size: float) -> Drawing:
    return "text", {"cells": cells, "value": text, "fontC": _INK, "size": size}


def of_entry(key: str, entry: Entry, side: int) -> Iterator[Drawing]:
    """For a clue that f-puzzles holds, but shows only with Rangsk's script."""
    if key not in _SCRIPTED:
        return
    name, colour = _SCRIPTED[key]
    if key == "whispers" and (side + 1) // 2 - int(entry["value"]) not in (0, 1):
        # The script drops such a whisper, and with it any drawing that has a name that it knows.
        name = f"Whispers of {entry['value']}"
    style = {"outlineC": colour, "fromConstraint": name}
    if "lines" in entry:
        yield from _line(entry["lines"][0], key, style)
    elif "cells" in entry:
        yield "cage", {**entry, "fontC": colour, **style}
    else:
        yield "text", {**_text([entry["cell"]], entry["value"], 0.7)[1], "fromConstraint": name}


def _cage(cells: list[str], label: str) -> Drawing:
    return "cage", {"cells": list(dict.fromkeys(cells)), "value": label, "outlineC": _INK, "fontC": _INK}


def _of_clue(clue: Clue, board: Board, colour: str, label: str) -> Iterator[Drawing]:
    style, fields = clue._drawn_as().style, vars(clue)
    shown = (cell for cell in clue._cells() if not ((layer := board.plane_of(cell).layer) and layer.shape))
    cells = [name for name, _ in groupby(names(board, shown))]
    counter = names(board, [fields["counter"]]) if style.startswith("counter") else []
    yield from (("circle", {"cells": [name], **_CIRCLE, "outlineC": _INK}) for name in counter)
    match style:
        case _ if not cells:
            return
        case "line" | "own_line" | "lockout" | "pointer" if len(cells) > 1:
            yield from _line(cells + cells[:1] * bool(fields.get("loop")), style, {"outlineC": colour})
            yield from [_text(cells[:2], label, 0.4)] * bool(label)
        case "dot" | "xv" | "pair":
            yield "line", {"lines": [cells], "width": 0.05, "outlineC": colour}
            yield _text(cells, {"dot": "○●"[isinstance(clue, clues.Ratio)], "pair": "?"}.get(style, "+"), 0.5)
        case "outside":
            place = [outside(board, fields["cells"])]
            if label in _FRAMES:
                yield "rectangle", {"cells": place, **_FRAMES[label], "outlineC": _INK}
            yield _text(place, "#" * (label == "hash") + str(fields["value"]), 0.6)
        case "circles" | "own_dots" | "own_shading":
            kind, size = ("rectangle", 1) if style == "own_shading" else ("circle", 0.8)
            fill, outline = (_CLEAR, _INK) if style == "circles" else (f"{colour}66", colour)
            shape = {"baseC": fill, "outlineC": outline, "width": size, "height": size}
            yield from ((kind, {"cells": [name], **shape}) for name in dict.fromkeys(cells))
        case "tagged_cages":
            yield from (_cage(names(board, group), label) for group in fields["groups"])
        case "counter_circle" | "counter_arrows":
            return
        case _:
            corner = f"L{fields['value']}" if style == "lunchbox" else label
            yield _cage(cells[len(counter) :] or cells, corner)


def of_clues(unheld: Sequence[Clue], board: Board) -> Iterator[Drawing]:
    """For clues that f-puzzles cannot hold, as near to our own drawing as its shapes allow."""
    letters = own_letters(unheld)
    for clue in unheld:
        look = clue._drawn_as()
        if isinstance(clue, Own) and is_drawn(clue, board):
            letter = letters[own_key(clue)]
            yield from _of_clue(clue, board, COLOURS[colour_of(letter)], letter)
        elif is_drawn(clue, board):
            colour = COLOURS[look.colour if look.style == "line" else "rule"]
            yield from _of_clue(clue, board, colour, look.label.format_map(clue._terms(board)))
