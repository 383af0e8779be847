"""Helpers that say whether two cells are equal, and the regions that a search finds by means of them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from ninefold._board.digits import digits_in, span
from ninefold._board.plan import Cells
from ninefold._program.program import CHOICE, FOLLOWER, REGIONS, UNGUARDED, Program
from ninefold._program.rules import EITHER_WAY, IS_NO, IS_YES, Equal, Regions
from ninefold._program.tables import Graph, graph


@lru_cache(32)
def _says_equal(values: int) -> Graph:
    """Over two cells and then their link."""

    def step(state: int, place: int) -> Iterator[tuple[int, int]]:
        if place == 0:
            yield from ((1 << value, 1 << value) for value in digits_in(values))
        else:
            yield from ((state, IS_YES), (values ^ state, IS_NO)) if place == 1 else ((state, 0),)

    return graph(3, 0, step)


@lru_cache(32)
def first_seen_in_order(length: int, count: int) -> Graph:
    def step(highest: int, _: int) -> Iterator[tuple[int, int]]:
        yield span(1, highest), highest
        yield from [(2 << highest, highest + 1)] * (highest < count)

    return graph(length, 0, step, lambda highest: highest == count)


class Links:
    """Between the labels of regions, links are what the search works on, and the labels merely follow."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._variables: dict[Equal, int] = {}

    def variable(self, link: Equal) -> int:
        key = Equal(*sorted(link))
        if key not in self._variables:
            self._variables[key] = self._program.variable(IS_YES if key[0] == key[1] else EITHER_WAY, CHOICE)
        return self._variables[key]

    def leave(self, cells: Cells) -> bool:
        """Whether a link ties one of a layer's cells to a cell outside it."""
        inside = range(cells[0], cells[-1] + 1)
        return any((one in inside) != (other in inside) for one, other in self._variables)

    def add_regions(self, rule: Regions, guard: int, labels_are_read: bool) -> None:
        """After every other rule, so that it knows of all links."""
        program, board, first = self._program, self._program.board, rule.cells[0]
        for cell, other in board.moves((0, 1), (1, 0)):
            self.variable(Equal(first + cell, first + other))
        links = {
            key: var for key, var in self._variables.items() if first <= key[0] < key[1] <= rule.cells[-1]
        }
        lists: list[list[int]] = [[] for _ in range(2 * board.size)]
        for key, variable in links.items():
            one, other = key[0] - first, key[1] - first
            distance = sum(abs(a - b) for a, b in zip(board.places[one], board.places[other], strict=True))
            lists[2 * one + (distance > 1)] += other, variable
            lists[2 * other + (distance > 1)] += one, variable
        starts = [0]
        for entries in lists:
            starts.append(starts[-1] + len(entries) // 2)
        words = (*range(board.size), *links.values(), *rule.cells, *starts, *chain.from_iterable(lists))
        program.add(REGIONS, guard, (rule.area, board.size, len(links), *words))
        if labels_are_read:
            program.spell(rule.cells, first_seen_in_order(board.size, board.size // rule.area), guard)
        elif guard == UNGUARDED:
            program.roles[first : first + board.size] = [FOLLOWER] * board.size

    def finish(self) -> None:
        program = self._program
        for (one, other), variable in self._variables.items():
            if one != other and program.roles[one] != FOLLOWER:
                says = _says_equal(program.board.values_of((one, other)))
                program.spell((one, other, variable), says, UNGUARDED)
