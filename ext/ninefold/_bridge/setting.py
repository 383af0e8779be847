"""New puzzles for the page. An order is worked on a moment at a time, so that it can be cancelled."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from time import monotonic
from typing import TYPE_CHECKING, Any

from ninefold._board.errors import PuzzleError
from ninefold._explaining.classic.repertoire import EVERYTHING
from ninefold._explaining.rating import rate
from ninefold._explaining.step import as_json
from ninefold._setting.order import Order, ordered
from ninefold._setting.production import batches
from ninefold._setting.seeds import checked_seed, random_seed
from ninefold._solving.effort import Effort
from ninefold._solving.puzzle import as_any_record
from ninefold._solving.solve import solve

if TYPE_CHECKING:
    from ninefold._setting.recipe import Recipe

_TURN_SECONDS = 0.1
_RATING_SECONDS = 3
_orders: dict[int, Iterator[list[str]]] = {}


@lru_cache(4)
def _ordered(wishes: str) -> "Order | Recipe":
    try:
        return ordered(**json.loads(wishes))
    except ValueError as error:
        raise PuzzleError(str(error)) from None


def begin(seed: int | None = None, **wishes: Any) -> dict[str, object]:
    """Checks the wishes. A classic 9x9 order then goes to `work`, and any other to `craft`."""
    order = _ordered(json.dumps(wishes))
    try:
        seed = checked_seed(random_seed() if seed is None else seed)
    except ValueError as error:
        raise PuzzleError(str(error)) from None
    return {"seed": seed, "isClassic": isinstance(order, Order)}


def _batches(count: int, seed: int, **wishes: Any) -> Iterator[list[str]]:
    return batches(count, seed, _ordered(json.dumps(wishes)), None, 1)


def work(number: int, wishes: dict[str, Any] | None = None) -> list[str]:
    """The puzzles that a moment's work on the order with this number gives. Without wishes, it is dropped."""
    if wishes is None:
        _orders.pop(number, None)
        return []
    if number not in _orders:
        _orders[number] = _batches(**wishes)
    until = monotonic() + _TURN_SECONDS
    return next((batch for batch in _orders[number] if batch or monotonic() > until), [])


def craft(wishes: dict[str, Any], seed: int, number: int, draft: int) -> list[object]:
    """A moment's work on one puzzle, from that draft on. Gives the puzzle or None, and the next draft."""
    from ninefold._model.document import to_document
    from ninefold._setting.workshop import Workshop

    recipe, until = _ordered(json.dumps(wishes)), monotonic() + _TURN_SECONDS
    assert not isinstance(recipe, Order)
    drafts = enumerate(Workshop(recipe, Effort()).drafts(recipe.own_seed(seed), number, draft), draft + 1)
    after, made = next((after, made) for after, made in drafts if made or monotonic() > until)
    return [made and {**to_document(made), "givens": made.givens}, after]


def presented(puzzle: str | dict[str, Any], drawn: bool) -> dict[str, object]:
    """A new puzzle as site/new-puzzle/index.js describes it. For the board it need not be `drawn`."""
    found: dict[str, object] = {"position": {"givens": puzzle}, "rating": None, "text": puzzle}
    if not isinstance(puzzle, str):
        from ninefold._bridge.formats import paste

        found["text"] = text = json.dumps(puzzle, separators=(",", ":"))
        found["position"] = paste(text)
    with suppress(TimeoutError):
        found["rating"] = as_json(rate(puzzle, time_budget=_RATING_SECONDS))
    return found | _drawings(puzzle) if drawn else found


def _drawings(puzzle: str | dict[str, Any]) -> dict[str, object]:
    from ninefold._drawing.picture import legend, picture
    from ninefold._drawing.svg import as_svg

    sudoku = as_any_record(puzzle).sudoku
    answer = picture(sudoku._with(constraints=()), solve(sudoku).solution)
    return {"drawing": as_svg(picture(sudoku)), "answer": as_svg(answer), "rules": legend(sudoku)}


def make_unique(puzzle: str, seconds: float = 5, seed: int = 0, symmetry: str = "none") -> dict[str, Any]:
    """For a draft as our JSON text, or as a line: all its new `givens`, one character a cell, the cells that
    were `added`, and whether they are proved to be the `fewest`. It ends within about so many `seconds`."""
    from ninefold._setting.completing import complete

    draft = as_any_record(puzzle).sudoku
    try:
        made, is_fewest = complete(draft, seed, symmetry, Effort(1, seconds))
    except TimeoutError:
        raise PuzzleError(f"no solution of this puzzle was found in {seconds:g} s") from None
    added = [cell for cell, mark in enumerate(made.givens) if mark != draft.givens[cell]]
    return {"givens": made.givens, "added": added, "fewest": is_fewest}


def techniques() -> list[str]:
    """Those that an explanation can use, easiest first."""
    return [each.name for each in EVERYTHING.techniques if any(rung.hints for rung in each.rungs)]
