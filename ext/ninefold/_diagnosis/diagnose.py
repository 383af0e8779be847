"""The verdict on a puzzle and on a player's entries."""

from collections.abc import Sequence
from itertools import islice
from operator import index
from typing import Literal, NamedTuple

from ninefold._board.classic import BLANK, CELLS, UNITS, unit_name, with_digit
from ninefold._board.repeats import repeats
from ninefold._diagnosis.repairs import Repair, count_each, find_repairs, givens_of
from ninefold._solving.counting import count, solutions
from ninefold._solving.puzzle import Puzzle, as_record, filled_in
from ninefold._solving.solve import solve


class Clash(NamedTuple):
    """A digit that is given more than once in a row, column or box."""

    digit: int
    unit: str
    """Such as 'row 3' or 'box 9'."""
    cells: tuple[int, ...]


class Diagnosis(NamedTuple):
    """What `diagnose` found. Cells are numbered from 0 to 80, in reading order."""

    status: Literal["unique", "multiple", "unsolvable", "invalid"]
    text: str
    """The verdict, as a sentence."""
    solution_count: int = 0
    """Stops at the limit."""
    solution: str | None = None
    """A solution that keeps every entry not listed as wrong."""
    clashes: tuple[Clash, ...] = ()
    repairs: tuple[Repair, ...] = ()
    """Every single change that makes the puzzle proper, likeliest first."""
    contradiction: tuple[int, ...] = ()
    """For an unsolvable puzzle with no repair: givens that cannot all hold, none of them superfluous."""
    ambiguous: tuple[int, ...] = ()
    """The cells in which two of the solutions differ."""
    wrong: tuple[int, ...] = ()
    """The entries to erase so that the rest can be completed."""


def diagnose(
    puzzle: Puzzle, entries: Puzzle | None = None, *, limit: int = 1000, ignore_unread: bool = False
) -> Diagnosis:
    """Say whether a puzzle is proper and, if it is not, why, and which slip in copying it is to blame.

    `entries` is a second grid with a player's digits, with or without the givens. It defaults to what
    `puzzle` carries, if that is a saved game. Solutions are counted up to `limit`.
    """
    if index(limit) < 2:
        raise ValueError(f"the limit must be at least 2, not {limit}")
    game = as_record(puzzle, ignore_unread)
    line, position = game.puzzle, filled_in(game, entries)
    clashes = _clashes(line)
    found = 0 if clashes else count(line, limit=limit)
    if not found:
        return _without_solution(line, clashes)

    wrong, solution = _check_entries(line, position)
    if found == 1:
        return Diagnosis("unique", "The puzzle has exactly one solution.", 1, solution, wrong=wrong)
    first, second = islice(solutions(line), 2)
    return Diagnosis(
        "multiple",
        f"The puzzle has {'at least ' if found == limit else ''}{found:,} solutions.",
        found,
        solution,
        repairs=find_repairs(line, givens_of(line), solvable=True),
        ambiguous=tuple(cell for cell in CELLS if first[cell] != second[cell]),
        wrong=wrong,
    )


def as_fields(diagnosis: Diagnosis) -> dict[str, object]:
    """The diagnosis as JSON values."""
    return diagnosis._asdict() | {
        "clashes": [clash._asdict() for clash in diagnosis.clashes],
        "repairs": [repair._asdict() for repair in diagnosis.repairs],
    }


def _clashes(line: str) -> tuple[Clash, ...]:
    found = ((unit, cells) for unit, house in enumerate(UNITS) for cells in repeats(house, line, BLANK))
    in_order = sorted((unit, int(line[cells[0]]), cells) for unit, cells in found)
    return tuple(Clash(digit, unit_name(unit), cells) for unit, digit, cells in in_order)


def _without_solution(line: str, clashes: tuple[Clash, ...]) -> Diagnosis:
    suspects = _suspects(line, givens_of(line))
    repairs = find_repairs(line, suspects, solvable=False)
    if clashes:
        text = f"The digit {clashes[0].digit} is given more than once in {clashes[0].unit}."
        return Diagnosis("invalid", text, clashes=clashes, repairs=repairs)
    return Diagnosis(
        "unsolvable",
        "The puzzle has no solution, although no two givens clash.",
        repairs=repairs,
        contradiction=() if repairs else _contradiction(line, suspects),
    )


def _suspects(line: str, cells: Sequence[int]) -> list[int]:
    """Those of `cells` whose removal alone gives an unsolvable grid a solution."""
    counts = count_each([with_digit(line, cell, BLANK) for cell in cells], limit=1)
    return [cell for cell, solvable in zip(cells, counts, strict=True) if solvable]


def _contradiction(line: str, suspects: Sequence[int]) -> tuple[int, ...]:
    for cell in givens_of(line):
        # Every contradiction includes all the suspects, so they need no second test.
        if cell not in suspects and not count(smaller := with_digit(line, cell, BLANK), limit=1):
            line = smaller
    return tuple(givens_of(line))


def _check_entries(line: str, position: str) -> tuple[tuple[int, ...], str]:
    """The wrong entries of a solvable puzzle, and a solution that has all the others."""
    if solution := solve(position).solution:
        return (), solution
    entered = [cell for cell in CELLS if position[cell] != line[cell]]
    # Suspects are judged last, so that if one entry can take all the blame, only one does.
    suspects = _suspects(position, entered)
    solution = solve(line).solution
    assert solution
    wrong = []
    for cell in sorted(entered, key=suspects.__contains__):
        extended = with_digit(line, cell, position[cell])
        if agreeing := solution if solution[cell] == position[cell] else solve(extended).solution:
            line, solution = extended, agreeing
        else:
            wrong.append(cell)
    return tuple(sorted(wrong)), solution
