"""Variants for the page. Their searches run in bare wasm, so here they are lowered, drawn and judged.

A `puzzle` is our JSON as text, so that it is parsed once however often it is asked about. A clue's number
counts the constraints from 0, and then the givens in reading order. `digits` and solutions are one character
a cell with "." for a blank, the grid's and then the layers', which `digits` may leave out. In a mask, bit 0
is the board's `lowest` value. A program's first word is its number of cells, layers included, and its second
is that lowest value; the kernel gives a solution as each cell's own value.
"""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

from ninefold._board.board import Board
from ninefold._board.classic import BLANK
from ninefold._board.digits import digits_in, in_words
from ninefold._board.errors import PuzzleError
from ninefold._clues.cells import Candidates, Given
from ninefold._clues.clue import Clue
from ninefold._clues.everywhere import Negative
from ninefold._clues.shapes import Chaos
from ninefold._diagnosis import violations as judging
from ninefold._drawing import picture as pictures
from ninefold._drawing.svg import as_svg
from ninefold._model.document import TYPES, clue_from, from_document
from ninefold._model.givens import values_in
from ninefold._model.sudoku import Sudoku
from ninefold._program.checking import Checks
from ninefold._program.rules import Distinct, OneSetOf, Related
from ninefold._program.tables import equality
from ninefold._solving.effort import Effort
from ninefold._solving.general import has_clash
from ninefold._solving.running import program_of


def _misfits(document: dict[str, Any]) -> dict[int, str]:
    """By its number, what is wrong with each clue that makes no sense. A setter knows a clue by its place."""
    board, found = from_document(document | {"constraints": []})._board, {}
    for number, entry in enumerate(document["constraints"]):
        try:
            clue_from(entry, document.get("automata", []))._placed(board)
        except PuzzleError as error:
            name = TYPES[entry["type"]].name if entry.get("type") in TYPES else "A clue"
            cells = [cell for cell in entry.get("cells", ()) if cell in range(len(board.values))]
            found[number] = f"{name}{f' at {board.name(cells[0])}' if cells else ''}: {error}."
    return found


@lru_cache(8)
def _sudoku(puzzle: str) -> Sudoku:
    document = json.loads(puzzle)
    try:
        return from_document(document)
    except PuzzleError as error:
        raise PuzzleError(next(iter(_misfits(document).values()), str(error))) from None


def _filling(digits: str, sudoku: Sudoku) -> list[int | None]:
    """With a layer's givens, which are clues. A player numbers regions as they like, and the rules in reading
    order: those whose turn is not yet known are left blank."""
    filling = values_in(digits.ljust(len(sudoku._board.values), BLANK))
    for clue in sudoku.constraints:
        if isinstance(clue, Given) and clue.cell >= len(sudoku.givens) and filling[clue.cell] is None:
            filling[clue.cell] = clue.value
    for cells in {clue.cells for clue in sudoku.constraints if isinstance(clue, Chaos)}:
        met = dict.fromkeys(takewhile(lambda label: label is not None, (filling[cell] for cell in cells)))
        numbers = {label: number for number, label in enumerate(met, 1)}
        for cell in cells:
            filling[cell] = numbers.get(filling[cell])
    return filling


def lower(puzzle: str) -> tuple[dict[str, Any], bytes]:
    """The kernel's program, whether givens clash in a house, and where a solution has its grid and layers."""
    sudoku = _sudoku(puzzle)
    layers = [
        {"name": layer.name, "first": cells.start, "count": len(cells)}
        for layer, cells, _ in sudoku._board.planes.values()
        if layer
    ]
    found = {"invalid": has_clash(sudoku), "size": sudoku._board.size, "layers": layers}
    return found, program_of(sudoku, Effort()).tobytes()


def lower_with(puzzle: str, digits: str) -> bytes:
    """The program for the solutions that have these `digits`."""
    sudoku = _sudoku(puzzle)
    known = (Given(cell, value) for cell, value in enumerate(_filling(digits, sudoku)) if value is not None)
    return program_of(sudoku._with(constraints=[*sudoku.constraints, *known]), Effort()).tobytes()


def _within(masks: Sequence[int], board: Board) -> Iterator[Clue]:
    """Only the grid's, since a search does not find all the candidates of the labels of regions."""
    for mask in set(masks[: board.size]):
        cells = [cell for cell, other in enumerate(masks[: board.size]) if other == mask]
        yield Candidates(cells, digits_in(mask << board.lowest))


def lower_after(
    puzzle: str, earlier: str, solutions: list[str], candidates: list[int]
) -> tuple[dict[str, Any], bytes]:
    """As `lower`, with what still holds of the `solutions` and any true `candidates` of an earlier puzzle.

    It is `tighter` if it only adds clues to that one, and so has no solution or candidate which that lacked.
    """
    now, before = _sudoku(puzzle), _sudoku(earlier)
    board, clues, old = now._board, {*now._clues()}, {*before._clues()}
    is_same_board = now._plan == before._plan
    unchecked = [judging.rules_alone(clue, board) for clue in (clues - old if is_same_board else clues)]
    if not is_same_board:
        unchecked.append([Distinct(house.cells) for house in board.houses])
    checks = [Checks(rules, board) for rules in unchecked]

    def still_holds(solution: str) -> bool:
        filling = values_in(solution)
        return not any(each.breaches(filling) for each in checks)

    has_same_cells = (board.places, board.values) == (before._board.places, before._board.values)
    kept = list(filter(still_holds, solutions)) if has_same_cells else []
    tighter = is_same_board and old <= clues
    program = program_of(
        now._with(constraints=[*now.constraints, *_within(candidates * tighter, board)]), Effort()
    )
    return {"invalid": has_clash(now), "solutions": kept, "tighter": tighter}, program.tobytes()


def _groups(sudoku: Sudoku) -> Iterator[Sequence[int]]:
    board = sudoku._board
    yield from (house.cells for house in board.houses)
    for rule in (rule for clue in sudoku.constraints for rule in judging.rules_alone(clue, board)):
        if isinstance(rule, Distinct | OneSetOf):
            yield rule.cells
        elif isinstance(rule, Related) and rule.table == equality(board.span, False):
            yield from zip(rule.cells[::2], rule.cells[1::2], strict=True)


def _unseen(sudoku: Sudoku, drawn: pictures.Picture) -> list[str]:
    board, seen = sudoku._board, {part.clue for part in drawn.parts if part.shapes}
    names = [f"Digits {in_words(board.digits)}"] * (board.digits != tuple(range(1, board.side + 1)))
    names += ["Digits may repeat"] * (not board.plan.houses)
    for number, clue in enumerate(sudoku.constraints):
        if number not in seen and not isinstance(clue, Given) and vars(clue).get("clues") != ():
            words = clue._say(board).partition(": ")[2].split(";")[0] if isinstance(clue, Negative) else ""
            words = (words or vars(clue).get("text") or clue.name).rstrip(".")
            names.append(words[:1].upper() + words[1:])
    return list(dict.fromkeys(names))


def drawing(puzzle: str) -> dict[str, Any]:
    """The rules as `svg`, as a `legend`, and clue by clue in `words` and `cells`.

    The drawing has a `margin` all round, in cells, and `unseen` names the rules that it does not show. The
    cells of each of the `groups` differ. A clue that makes no sense is left out, and its words say why.
    """
    try:
        sudoku, misfits = _sudoku(puzzle), {}
    except PuzzleError:
        misfits = _misfits(document := json.loads(puzzle))
        nothing = {"type": "all_of", "clues": []}
        kept = [
            nothing if number in misfits else entry for number, entry in enumerate(document["constraints"])
        ]
        sudoku = from_document(document | {"constraints": kept})
    drawn, board = pictures.picture(sudoku, ""), sudoku._board
    return {
        "svg": as_svg(drawn),
        "margin": drawn.margin,
        "legend": pictures.legend(sudoku),
        "unseen": _unseen(sudoku, drawn),
        "words": [misfits.get(number) or clue._say(board) for number, clue in enumerate(sudoku.constraints)],
        "cells": [[] if isinstance(clue, Negative) else clue._cells() for clue in sudoku.constraints],
        "regions": board.regions,
        "groups": list(_groups(sudoku)),
    }


def clashes(puzzle: str, digits: str) -> dict[str, list[Any]]:
    """The `cells` whose digits clash, the numbers of the `clues` that they break, and each fault in
    `words`."""
    sudoku = _sudoku(puzzle)
    board, filling = sudoku._board, _filling(digits, sudoku)
    by_clue = [judging.in_clue(clue, board, filling) for clue in sudoku.constraints]
    found = [*judging.in_houses(sudoku, filling), *(each for some in by_clue for each in some)]
    return {
        "cells": sorted({cell for each in found for cell in each.cells}),
        "clues": [number for number, some in enumerate(by_clue) if some],
        "words": list(dict.fromkeys(each.text for each in found)),
    }


def allowed(puzzle: str, digits: str) -> list[int]:
    """For each blank of `digits`, a mask of the values that would not clash."""
    sudoku = _sudoku(puzzle)
    masks = judging.allowed(sudoku, _filling(digits, sudoku))
    return [mask >> sudoku._board.lowest for mask in masks[: len(digits)]]


def fragment(puzzle: str, entries: str = "", marks: Sequence[int] = (), **notes: Any) -> str:
    """Of a share link. The `notes` are the page's: `title`, `author`, `prose`, and what was not read."""
    from ninefold._formats.foreign import draft, share

    return share.fragment(draft.Decoded(_with_notes(puzzle, **notes), entries, tuple(marks)))


def _with_notes(
    puzzle: str,
    title: str = "",
    author: str = "",
    prose: str = "",
    warnings: Sequence[str] = (),
    solution: str = "",
) -> Sudoku:
    return _sudoku(puzzle)._replace(
        title=title,
        author=author,
        rules=prose,
        unread=tuple(warnings),
        solution=solution or None,
    )


def write(puzzle: str, form: str, **notes: Any) -> str:
    """In a form of `WRITERS`, or "svg". A `solution` among the notes lets other sites check one's own."""
    from ninefold._formats.foreign.writers import WRITERS

    sudoku = _with_notes(puzzle, **notes)
    if form == "svg":
        return as_svg(pictures.picture(sudoku), [*filter(None, [sudoku.title]), *pictures.legend(sudoku)])
    return WRITERS[form](sudoku)
