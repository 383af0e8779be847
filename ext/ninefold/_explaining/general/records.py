"""Rules written as the records that narrowing.pxd reads."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, islice, pairwise
from typing import Any, NamedTuple

from ninefold._board.plan import Cells
from ninefold._explaining.general.layout import Layout, pairs_of
from ninefold._program import rules as r
from ninefold._program.rules import EITHER_WAY, Equal, Rule, adding, counting
from ninefold._program.tables import Graph, digit_sets

WITHIN, PAIR, DISTINCT, SUM, SETS, PATH, COUNT, SAME, LINK, JOINED, EITHER, LABELLED = range(12)
_ALL = (1 << 30) - 1
_MOST_SETS = 200
_MOST_GROUPS_COMPARED = 6


class Same(NamedTuple):
    """The first half of the cells holds the same digits as the second, each as often."""

    cells: Cells


def terms_of(rule: r.Total) -> dict[int, int]:
    """Each cell once, with its whole weight."""
    terms = dict(zip(rule.cells, rule.weights, strict=True))
    if len(terms) == len(rule.cells) and all(rule.weights):
        return terms
    terms = {}
    for cell, weight in zip(rule.cells, rule.weights, strict=True):
        terms[cell] = terms.get(cell, 0) + weight
    return {cell: weight for cell, weight in terms.items() if weight}


def totals_of(rule: r.EqualSums) -> Iterator[r.Total]:
    """Each group against each other, or if there are many, against the next and the shortest."""
    groups = rule.groups
    pairs: Iterable[tuple[Cells, Cells]] = combinations(groups, 2)
    if len(groups) > _MOST_GROUPS_COMPARED:
        shortest = min(groups, key=len)
        pairs = dict.fromkeys([*pairwise(groups), *((each, shortest) for each in groups if each != shortest)])
    return (adding(first, 0, second) for first, second in pairs)


@lru_cache(4096)
def sets_adding_to(digits: int, size: int, total: int) -> tuple[int, ...] | None:
    """None if there are too many to go through."""
    found = tuple(islice(digit_sets(digits, size, total), _MOST_SETS + 1))
    return found if len(found) <= _MOST_SETS else None


def _record(kind: int, *words: int) -> list[int]:
    return [kind, len(words), *words]


def _renamed(rule: Any, helpers: Sequence[int]) -> Any:
    """With the helpers in place of -1, -2 and so on."""
    if isinstance(rule, r.Either):
        return r.Either(tuple(tuple(_renamed(part, helpers) for part in branch) for branch in rule.branches))
    if isinstance(rule, r.Counted) and (rule.control or 0) < 0:
        rule = rule._replace(control=helpers[~(rule.control or 0)])
    return rule._replace(cells=tuple(helpers[~cell] if cell < 0 else cell for cell in rule.cells))


class Writer:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._board = layout, layout.board
        self.values = layout.board.values[:]
        """A mask for each cell, and then for each helper."""
        self.graphs: dict[Graph, int] = {}
        self.size = layout.board.size

    def write(self, rule: Rule | Same) -> list[int]:
        match rule:
            case r.Total():
                return self._total(rule)
            case r.Related():
                return [word for pair in pairs_of(rule) for word in _record(PAIR, *pair, *rule.table)]
            case r.Within():
                return _record(WITHIN, rule.mask & _ALL, *rule.cells)
            case r.Distinct():
                return _record(DISTINCT, *rule.cells)
            case r.EqualSums():
                return self._all(totals_of(rule))
            case r.OneSetOf():
                return _record(SETS, len(rule.cells), *rule.cells, *rule.sets)
            case r.Spelt():
                return _record(PATH, self.graphs.setdefault(rule.graph, len(self.graphs)), *rule.cells)
            case r.Counted():
                masks, control = (mask & _ALL for mask in rule.masks), rule.control
                body = len(rule.cells), *rule.cells, *masks, *chain.from_iterable(rule.ranges)
                return _record(COUNT, -1 if control is None else control, *body)
            case r.Joined():
                return self._joined(rule)
            case r.Either():
                return self._either(rule)
            case r.Some():
                return self._some(rule)
            case Same():
                return _record(SAME, *rule.cells)
            case r.Regions():
                return _record(LABELLED, *rule.cells)

    def _all(self, rules: Iterable[Rule]) -> list[int]:
        return [word for rule in rules for word in self.write(rule)]

    def _total(self, rule: r.Total) -> list[int]:
        by_weight: dict[int, list[int]] = {}
        for cell, weight in terms_of(rule).items():
            by_weight.setdefault(weight, []).append(cell)
        words, groups = [rule.total], 0
        for weight, cells in by_weight.items():
            has_helpers = max(cells) >= len(self._board.values)
            for group in [[cell] for cell in cells] if has_helpers else self._layout.cliques(cells):
                words += weight, len(group), *group
                groups += 1
        if groups == 1 and len(cells := words[3:]) > 2 and abs(words[1]) == 1:
            sets = sets_adding_to(self._board.values_of(cells), len(cells), rule.total * words[1])
            if sets is not None:
                return _record(SETS, len(cells), *cells, *sets) + _record(SUM, *words)
        return _record(SUM, *words)

    def _joined(self, rule: r.Joined) -> list[int]:
        place_of = {cell: place for place, cell in enumerate(rule.cells)}
        near = ([place_of.get(other, -1) for other in self._board.neighbours(cell)] for cell in rule.cells)
        around = (place for places in near for place in (*places, -1, -1, -1, -1)[:4])
        size = counting(rule.cells, rule.mask, rule.area or 1, rule.area or len(rule.cells))
        return self.write(size) + _record(JOINED, rule.mask, rule.area, len(rule.cells), *rule.cells, *around)

    def _either(self, rule: r.Either) -> list[int]:
        first, cells = len(self.values), r.scope(rule, self._board.size)
        branches = [self._all(branch) for branch in rule.branches]
        variables = [*cells, *range(first, len(self.values))]
        body = (word for branch in branches for word in (len(branch), *branch))
        return _record(EITHER, len(variables), *variables, *body)

    def _some(self, rule: r.Some) -> list[int]:
        helpers, words = range(len(self.values), len(self.values) + len(rule.helpers)), list[int]()
        for helper, variable in zip(rule.helpers, helpers, strict=True):
            self.values.append(EITHER_WAY if isinstance(helper, Equal) else helper)
            words += _record(LINK, *helper, variable) if isinstance(helper, Equal) else ()
        return words + self._all(_renamed(part, helpers) for part in rule.rules)
