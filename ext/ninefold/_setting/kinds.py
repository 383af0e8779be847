"""The kinds of puzzle that can be made. A new one is a row here, and a placer if it has clues to lay out."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ninefold import clues
from ninefold._board.board import Board
from ninefold._board.plan import SIDES, default_box
from ninefold._setting import placers

_TO_16 = range(4, 17)
_SMALL_OR_BOXED = [side for side in _TO_16 if side < 8 or default_box(side)]


class Reach(NamedTuple):
    """The smallest side at which drafts come out at each difficulty often enough to rely on."""

    medium: int = 4
    hard: int = 4
    expert: int = 5
    extreme: int = 7


class Kind(NamedTuple):
    need: float
    """The givens that an easy one keeps, as a share of those of a classic puzzle."""
    reach: Reach = Reach()
    sides: Sequence[int] = _TO_16
    rules: Callable[[Board], Iterable[clues.Clue]] = lambda _: ()
    """The clues that every puzzle of the kind has, and that its solution is made to keep."""
    place: Callable[[placers.Slate], Iterable[clues.Clue]] | None = None
    shuns: tuple[str, ...] = ()


# Clues are placed in this order, so that marks keep off the lines.
KINDS = {
    "classic": Kind(1, Reach(6, 6, 6, 9), SIDES),
    "killer": Kind(0.25, Reach(4, 5, 5, 8), _SMALL_OR_BOXED, place=placers.cages),
    "jigsaw": Kind(0.9, Reach(5, 5, 5, 8), _SMALL_OR_BOXED),
    "x": Kind(0.85, Reach(5, 5, 6, 7), rules=placers.diagonals),
    "windoku": Kind(0.8, Reach(9, 9, 9, 9), (4, 9, 16), lambda _: [clues.Windoku()]),
    "anti-knight": Kind(0.75, Reach(5, 7, 7, 7), rules=lambda _: [clues.AntiKnight()]),
    "arrow": Kind(0.6, place=placers.arrows),
    "thermo": Kind(0.55, place=placers.thermos),
    "renban": Kind(0.65, place=placers.renbans),
    "whisper": Kind(0.65, place=placers.whispers),
    "xv": Kind(0.55, Reach(5, 4, 5, 9), place=placers.xs_and_vs),
    "kropki": Kind(0.4, place=placers.dots),
    "greater-than": Kind(0.5, Reach(6, 4, 5, 7), place=placers.signs),
    "sandwich": Kind(0.65, Reach(4, 5, 5, 7), range(4, 13), place=placers.sandwiches),
    "samurai": Kind(0.9, Reach(4, 6, 6, 8), (4, 6, 8, 9), shuns=("jigsaw", "sandwich", "anti-knight")),
}
_NAMES = {re.sub(r"\W", "", name): name for name in KINDS}


def kinds_named(kind: str | Iterable[str], side: int) -> tuple[str, ...]:
    """From a name, a list of names, or names joined by + or commas. Classic with others adds nothing."""
    wanted = set()
    for word in re.split(r"[+,]", kind if isinstance(kind, str) else "+".join(map(str, kind))):
        if (name := _NAMES.get(re.sub(r"[\W_]", "", word.lower()))) is None:
            raise ValueError(f"kind must be one of {', '.join(KINDS)}, or several joined by +, not {word!r}")
        wanted.add(name)
    names = tuple(name for name in KINDS if name in wanted - {"classic"}) or ("classic",)
    for name in names:
        if side not in (sides := KINDS[name].sides):
            allowed = f"{sides[0]} to {sides[-1]}" if isinstance(sides, range) else str(list(sides))[1:-1]
            raise ValueError(f"the side of {name} puzzles can be {allowed}, but not {side}")
        if shunned := [other for other in KINDS[name].shuns if other in names]:
            raise ValueError(f"{name} does not go with {shunned[0]}")
    return names
