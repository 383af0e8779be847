"""What an editor asks of a new puzzle, checked, and how far a puzzle is from that."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, SupportsFloat

from ninefold._board.classic import BLANK, COLUMNS, FEWEST_GIVENS, ROWS
from ninefold._board.symmetry import has_symmetry, orbits
from ninefold._explaining.classic.engine import Ladder, hardest_rung
from ninefold._explaining.classic.repertoire import EVERYTHING, named
from ninefold._explaining.classic.start import Start
from ninefold._explaining.classic.technique import Technique
from ninefold._explaining.rating import LABELS, label_of
from ninefold._setting.seeds import Dice, checked_seed

if TYPE_CHECKING:
    from ninefold._setting.recipe import Recipe

Span = float | Sequence[float | None]
"""One value, or the lowest and the highest, either of which may be None."""

_HIGHEST_TENTHS = 120
_FIRST_LENGTHENED = 45  # from this rating on, the length of loops and chains fills the gaps between rungs
_MOST_FOR_LENGTH = 12
_FAR = 1000
_RUNG_STEP = 100  # more than a chain's length can add to a rung's score


def _span(name: str, value: Span | None, lowest: float, highest: float) -> tuple[float, float]:
    if isinstance(value, range):
        value = value[:1] and (min(value), max(value))
    ends = (value, value) if value is None or isinstance(value, int | float) else tuple(value)
    if len(ends) != 2 or not all(
        end is None or (isinstance(end, SupportsFloat) and not math.isnan(end)) for end in ends
    ):
        raise ValueError(f"{name} must be a number, or a pair with the lowest and the highest, not {value!r}")
    return lowest if ends[0] is None else ends[0], highest if ends[1] is None else ends[1]


def in_words(lowest: float, highest: float) -> str:
    return f"{lowest:g}" + (" or more" if highest == math.inf else f" to {highest:g}" * (highest != lowest))


def clue_counts(groups: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Those that some of the groups make up."""
    reached = 1
    for group in groups:
        reached |= reached << len(group)
    return tuple(count for count in range(reached.bit_length()) if reached >> count & 1)


def _cells_of(pattern: str, symmetry: str) -> list[int]:
    text = re.sub(r"[\s|+]|-{3,}", "", pattern)
    if len(text) != 81 or not re.fullmatch(r"[xX.]*", text):
        raise ValueError("a pattern is 81 characters: x where a given stands, and . elsewhere")
    if not has_symmetry(text, symmetry):
        raise ValueError(f"the pattern does not have the symmetry {symmetry}")
    for name, lines in {"rows": ROWS, "columns": COLUMNS}.items():
        empty = [place for place, line in enumerate(lines) if all(text[cell] == BLANK for cell in line)]
        for one, other in pairwise(empty):
            if one // 3 == other // 3:
                raise ValueError(
                    f"the pattern leaves {name} {one + 1} and {other + 1} empty, free to trade places"
                )
    return [cell for cell, mark in enumerate(text) if mark != BLANK]


def _ladder_to(technique: Technique) -> Ladder:
    """The rungs up to the technique's last, scored by their order, and none that is rated above it."""
    for_hints = any(rung.hints for rung in technique.rungs)
    rungs = [
        rung
        for each in EVERYTHING.techniques
        for rung in each.rungs
        if (rung.hints if for_hints else rung.rates)
    ]
    if not for_hints:
        rungs.sort(key=lambda rung: (rung.turn, rung.tenths))
    rungs = rungs[: max(place for place, rung in enumerate(rungs, 1) if rung.technique is technique)]
    rungs = [rung for rung in rungs if rung.tenths <= max(own.tenths for own in technique.rungs)]
    return Ladder(
        [(rung, rung.finder, rung.size, _RUNG_STEP * turn, turn) for turn, rung in enumerate(rungs, 1)]
    )


def checked_difficulty(difficulty: str | None) -> str | None:
    if difficulty is not None and difficulty not in LABELS:
        raise ValueError(f"difficulty must be one of {', '.join(LABELS)}, not {difficulty!r}")
    return difficulty


def ordered(
    kind: str | Sequence[str] = "classic",
    side: int = 9,
    symmetry: str = "none",
    difficulty: str | None = None,
    technique: str | None = None,
    rating: Span | None = None,
    clues: Span | None = None,
    pattern: str | None = None,
) -> Order | Recipe:
    """Raises ValueError at once for what no puzzle can be."""
    if (kind, side) != ("classic", 9):  # the rules are slow to import in Pyodide
        from ninefold._setting.recipe import checked_recipe

        givens = _span("clues", clues, 0, math.inf)
        recipe = checked_recipe(kind, side, symmetry, checked_difficulty(difficulty), givens)
        if (recipe.kinds, side) != (("classic",), 9):
            if (technique, rating, pattern) != (None, None, None):
                raise ValueError(
                    "a technique, a rating or a pattern can be asked only of a classic 9x9 puzzle"
                )
            return recipe
    return Order(symmetry, difficulty, technique, rating, clues, pattern)


class Order:
    """For a classic 9x9 puzzle. Raises ValueError at once for what no puzzle can be."""

    def __init__(
        self,
        symmetry: str = "none",
        difficulty: str | None = None,
        technique: str | None = None,
        rating: Span | None = None,
        clues: Span | None = None,
        pattern: str | None = None,
    ) -> None:
        self._wishes = symmetry, difficulty, technique, rating, clues, pattern
        self.symmetry, self.difficulty = symmetry, checked_difficulty(difficulty)
        self.orbits = orbits(symmetry)
        self.needs_search = any(wish is not None for wish in (technique, rating, clues, pattern))
        self.pattern = None if pattern is None else _cells_of(pattern, symmetry)
        self.clues = self._clue_counts(*_span("clues", clues, 0, 80))
        self.technique = None if technique is None else self._one_named(technique)
        self._ladder = self.technique and _ladder_to(self.technique)
        self._tenths = None if rating is None and difficulty is None else self._rating_range(rating)

    def __reduce__(self) -> tuple[object, ...]:
        return Order, self._wishes

    def own_seed(self, seed: int) -> int:
        """With a wish about hardness, so that one seed gives unrelated puzzles for each part of a book."""
        if not (self._tenths or self.technique):
            return checked_seed(seed)
        tenths = self._tenths and (self._tenths[0], self._tenths[-1])
        technique = self.technique and self.technique.name
        return Dice(seed, f"{tenths} {technique} {self.symmetry} {self.clues} {self.pattern}").seed()

    def _clue_counts(self, lowest: float, highest: float) -> list[int]:
        sizes = clue_counts(self.orbits) if self.pattern is None else (len(self.pattern),)
        if min(highest, max(sizes)) < FEWEST_GIVENS:
            raise ValueError(f"no puzzle with fewer than {FEWEST_GIVENS} clues has exactly one solution")
        if lowest > 80:
            raise ValueError(f"a puzzle has 80 clues at the most, not {lowest:g}")
        if lowest > highest:
            raise ValueError(f"the clues cannot number at least {lowest:g} and at most {highest:g}")
        if counts := sorted(size for size in sizes if max(lowest, FEWEST_GIVENS) <= size <= min(highest, 80)):
            return counts
        shape = "this symmetry" if self.pattern is None else "this pattern"
        raise ValueError(f"no puzzle with {shape} has {in_words(lowest, highest)} clues")

    @staticmethod
    def _one_named(name: str) -> Technique:
        if len(found := named(name)) != 1:
            choices = ", ".join(each.name for each in EVERYTHING.techniques if each in found)
            raise ValueError(
                f"name one technique{', such as one of ' + choices if found else ' of classic puzzles'}"
            )
        return next(iter(found))

    def _rating_range(self, rating: Span | None) -> range:
        lowest, highest = _span("rating", rating, 0, 99)
        tenths = [
            each
            for each in range(10, _HIGHEST_TENTHS + 1)
            if lowest <= each / 10 <= highest and self.difficulty in (None, label_of(each / 10))
        ]
        rungs = [rung.tenths for each in EVERYTHING.techniques for rung in each.rungs if rung.rates]
        possible = [each for each in tenths if each in rungs or each >= _FIRST_LENGTHENED]
        if self.technique and "contradictions" not in self.technique.families:
            ceiling = max(rung.tenths for rung in self.technique.rungs) + _MOST_FOR_LENGTH
            possible = [each for each in possible if each <= ceiling]
        if self.technique:
            floor = min(rung.tenths for rung in self.technique.rungs)
            possible = [each for each in possible if each >= floor]
        if not possible:
            wishes = [f"a rating from {lowest:g} to {highest:g}"] * (rating is not None)
            wishes += [f"the difficulty {self.difficulty}"] * bool(self.difficulty)
            wishes += [f"{self.technique.name} as its hardest step"] if self.technique else []
            raise ValueError(f"no puzzle has {' and '.join(wishes)}")
        return range(tenths[0], (_FAR if tenths[-1] == _HIGHEST_TENTHS else tenths[-1]) + 1)

    def clues_off(self, line: str) -> int:
        count = 81 - line.count(BLANK)
        return 0 if count in self.clues else min(abs(count - wanted) for wanted in self.clues)

    def hardness_off(self, line: str, solution: str) -> tuple[int, bool]:
        """Zero for a puzzle that is as hard as ordered, and whether it is too hard."""
        if self._ladder:
            _, rung, empty = hardest_rung(line, solution, self._ladder, 2**20, canonical=False)
            if not (rung and rung.technique is self.technique):
                return _FAR + (not empty), bool(empty)
            if empty or not self._is_explained_so(line):
                # The sooner it gets stuck, the more its variations differ, and the likelier one gets through.
                return _FAR // 2 - empty, True
        if self._tenths is None:
            return 0, False
        for canonical in (False, True):
            tenths, _, empty = hardest_rung(
                line, solution, EVERYTHING.for_ratings, self._tenths[-1], canonical
            )
            if empty or tenths not in self._tenths:
                return 2 * max(self._tenths[0] - tenths, 0) + (1 + empty // 10 if empty else 0), bool(empty)
        return 0, False

    def _is_explained_so(self, line: str) -> bool:
        assert self.technique
        path = Start(line, None, None, ()).path(not any(rung.hints for rung in self.technique.rungs))
        hardest = max(step.rating for step in path)
        return any(step.rating == hardest and step.technique == self.technique.name for step in path)
