"""Searches for a puzzle made to order, by changing a few givens at a time in the nearest miss so far.

A search depends on nothing but the seed and its number, so every build and any number of threads agree.
"""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from ninefold._board.classic import BLANK, CELLS, candidates, with_digit
from ninefold._board.symmetry import successors
from ninefold._collecting.neighbours import proper_among, without
from ninefold._collecting.sieve import sift
from ninefold._setting.carver import Carver
from ninefold._setting.order import Order
from ninefold._setting.seeds import Dice
from ninefold._solving.packed import solve_packed

_NO_BANS = BLANK * 81
_FIRST_DRAFTS = 16
_REMOVALS = 6  # tried in one step
_VARIATIONS = 100  # in one step, at most
_RATED = 24  # of them, since a rating takes far longer than a look for one technique
_HELPED = 12
_PATIENCE = 150  # steps that come no nearer, before a search is given up
_MOST_COUNTED = 2000


def carve(carver: Carver) -> list[str]:
    while trials := carver.trials():
        carver.judge(solve_packed(trials, smallest=False)[1])
    return carver.puzzles()


def solutions_of(lines: list[str]) -> list[str]:
    text = solve_packed("".join(lines).encode(), 1, smallest=False)[0].decode()
    return [text[start : start + 81] for start in range(0, len(text), 81)]


class Search:
    def __init__(self, order: Order, seed: int, number: int) -> None:
        self._order, self._dice = order, Dice(seed, f"search {number}")
        roomy = [count for count in order.clues if count > 24] if order.clues[0] > 24 else []
        self._fewest = roomy[self._dice.below(min(len(roomy), 8))] if roomy else order.clues[0]
        self._seen: set[str] = set()

    def steps(self) -> Iterator[str | None]:
        """None after each few milliseconds of work, and then the puzzle, unless the search is given up."""
        fresh: list[str] = []
        for fresh in self._onto_pattern() if self._order.pattern else [self._drafts()]:  # noqa: B007
            yield None
        misses: list[tuple[tuple[int, int], int, str, str, bool]] = []
        nearest, fruitless = (81, 0), 0
        while fruitless < _PATIENCE:
            unseen = self._dice.shuffled(dict.fromkeys(line for line in fresh if line not in self._seen))
            chosen = sorted(unseen, key=self._order.clues_off)[: None if self._order.technique else _RATED]
            for line, solution in zip(chosen, solutions_of(chosen), strict=True):
                clues_off = self._order.clues_off(line)
                hardness_off, too_hard = (0, False) if clues_off else self._order.hardness_off(line, solution)
                if (off := (clues_off, hardness_off)) == (0, 0):
                    yield line
                    return
                if off < nearest:
                    nearest, fruitless = off, 0
                self._seen.add(line)
                # Of equals the newest goes first, which leads away from what has been tried.
                heappush(misses, (off, -len(self._seen), line, solution, too_hard))
                yield None
            if not misses:
                return
            fresh, fruitless = self._variations(*heappop(misses)[2:]), fruitless + 1
            yield None

    def _carver(self, size: int) -> Carver:
        return Carver(size, successors(self._order.symmetry), self._fewest)

    def _drafts(self) -> list[str]:
        carver = self._carver(_FIRST_DRAFTS)
        carver.start_from_grids(self._dice.seed(), 0)
        return carve(carver)

    def _trimmed(self, lines: list[str]) -> list[str]:
        if not lines:
            return []
        carver = self._carver(len(lines))
        carver.start_from_puzzles(
            self._dice.seed(), "".join(lines).encode(), "".join(solutions_of(lines)).encode()
        )
        return carve(carver)

    def _variations(self, line: str, solution: str, too_hard: bool) -> list[str]:
        if self._order.pattern:
            return self._redigited(line)
        given = [orbit for orbit in self._order.orbits if line[orbit[0]] != BLANK]
        blank = [orbit for orbit in self._order.orbits if line[orbit[0]] == BLANK]
        # A swap of four givens has so many outcomes that a few places for it are enough.
        places = 2 if self._order.symmetry == "rotate90" else 81
        sifted = (
            sift(
                without(line, gone),
                map(bytes, [gone, *self._dice.shuffled(blank)[:places]]),
                4 if gone[1:] else 1,
                line,
            )
            for gone in self._dice.shuffled(given)[:_REMOVALS]
        )
        swapped = self._dice.shuffled(proper_among(b"".join(sifted)))[:_VARIATIONS]
        helped = [_with_cells(line, orbit, solution) for orbit in self._dice.shuffled(blank)[:_HELPED]]
        # One more given may get round the hard part. Trimmed, it may let others go.
        is_short = 81 - line.count(BLANK) < self._fewest
        return self._trimmed(swapped + helped) + (helped if too_hard or is_short else [])

    def _redigited(self, line: str, tries: int = 4 * _REMOVALS) -> list[str]:
        """Proper puzzles with other digits in one or two of the pattern's cells."""
        pairs = (sorted(self._dice.shuffled(self._order.pattern or ())[:2]) for _ in range(tries))
        return proper_among(b"".join(sift(without(line, pair), [bytes(pair)], 2, _NO_BANS) for pair in pairs))

    def _onto_pattern(self) -> Iterator[list[str]]:
        """Changes one digit at a time towards fewer solutions. Only the last list can hold any puzzles."""
        pattern = self._order.pattern or []
        carver = Carver(1, successors("none"), 81)
        carver.start_from_grids(self._dice.seed(), 0)
        line = without(carve(carver)[0], {*CELLS} - {*pattern})
        count, tried = solve_packed(line.encode(), _MOST_COUNTED, smallest=False)[1][0], {line}
        for _ in range(_PATIENCE // 3):
            if found := [line] if count == 1 else self._redigited(line) if count < 16 else []:
                yield found
                return
            cells = self._dice.shuffled(pattern)[: 2 * _REMOVALS]
            changed = (with_digit(line, cell, digit) for cell in cells for digit in candidates(line, cell))
            others = [other for other in changed if other not in tried]
            counts = solve_packed("".join(others).encode(), min(2 * count, _MOST_COUNTED), smallest=False)[1]
            count, line = min(
                ((n, other) for n, other in zip(counts, others, strict=True) if n), default=(count, line)
            )
            tried.add(line)
            yield []


def _with_cells(line: str, cells: Iterable[int], solution: str) -> str:
    for cell in cells:
        line = with_digit(line, cell, solution[cell])
    return line
