"""Rules as data in ISS's most general types, for the clues that it has no name for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ninefold._board.digits import digits_in, mask_of
from ninefold._board.plan import Cells
from ninefold._clues.automata import from_moves
from ninefold._formats.foreign import iss_automata, pair_tables
from ninefold._formats.foreign.iss import LARGEST_SIDE
from ninefold._formats.foreign.iss_canvas import Canvas, Item, cannot_express, encoded, item
from ninefold._program import rules as r
from ninefold._program.tables import Graph, Moves, edges_of, graph

NEVER = Item("Or")
_HEAVIEST = 100


def any_of(branches: Iterable[Sequence[Item]]) -> Item:
    return Item("Or", (), [each[0] if len(each) == 1 else Item("And", (), each) for each in branches])


def segments(groups: Iterable[Sequence[int]]) -> list[str | Sequence[int]]:
    return [part for group in groups for part in ("-", group)][1:]


@lru_cache(64)
def _as_moves(layered: Graph) -> Moves:
    nodes = range(memoryview(layered).cast("i")[0])
    moves = ((source, mask, target) for source, target, _, mask in edges_of(layered))
    return from_moves(moves, [node == 1 for node in nodes])


@lru_cache(64)
def _adding(masks: tuple[int, ...], weights: tuple[int, ...], total: int) -> Graph:
    def step(so_far: int, place: int) -> Iterator[tuple[int, int]]:
        return ((1 << digit, so_far + weights[place] * digit) for digit in digits_in(masks[place]))

    return graph(len(masks), 0, step, total.__eq__)


@lru_cache(64)
def _counting(
    values: int, masks: tuple[int, ...], ranges: tuple[tuple[int, int], ...], control: bool
) -> Graph:
    """Any control comes last."""

    def step(count: int, place: int) -> Iterator[tuple[int, int]]:
        if place < len(masks):
            yield from ((values & masks[place], count + 1), (values & ~masks[place], count))
        else:
            yield values & mask_of(at for at, (low, high) in enumerate(ranges) if low <= count <= high), 0

    return graph(
        len(masks) + control, 0, step, lambda count: control or ranges[0][0] <= count <= ranges[0][1]
    )


@lru_cache(16)
def _says_if_equal(values: int) -> Graph:
    def step(state: int, place: int) -> Iterator[tuple[int, int]]:
        if place == 1:
            yield from ((1 << state, r.IS_YES), (values ^ 1 << state, r.IS_NO))
        else:
            yield from [(state, 0)] if place else ((1 << digit, digit) for digit in digits_in(values))

    return graph(3, 0, step)


class Plain:
    """`name` is what ISS shows for a table or an automaton. `definitions` must hold even outside any Or."""

    def __init__(self, canvas: Canvas, negates_sums: bool) -> None:
        self.negates_sums = negates_sums
        self._canvas, self._values = canvas, mask_of(canvas.values)
        self.name = ""
        self.definitions: list[Item] = []

    def table(self, allowed: pair_tables.Table, cells: Sequence[int], kind: str = "Pair") -> Item:
        return item(kind, pair_tables.pack(self._canvas.values, allowed), f"_{encoded(self.name)}", cells)

    def automaton(self, moves: Moves, cells: Sequence[int]) -> Item:
        packed = iss_automata.write(moves, self._canvas.values)
        return item("NFA", packed, f"_{encoded(self.name)}", cells) if packed else NEVER

    def _spelt(self, cells: Sequence[int], layered: Graph) -> Item:
        return self.automaton(_as_moves(layered), cells)

    def _related(self, rule: r.Related) -> Iterator[Item]:
        rows = dict(enumerate(rule.table))
        allowed = pair_tables.table(self._canvas.values, lambda a, b: bool(rows.get(a, 0) >> b & 1))
        lines: list[list[int]] = []
        for first, second in zip(rule.cells[::2], rule.cells[1::2], strict=True):
            if first == second:
                yield self._canvas.allowing({first: mask_of(a for a, b in allowed if a == b)})
            elif lines and lines[-1][-1] == first and second not in lines[-1]:
                lines[-1].append(second)
            else:
                lines.append([first, second])
        yield from (self.table(allowed, line) for line in lines)

    def _total(self, cells: Cells, weights: Sequence[int], total: int) -> Iterator[Item]:
        merged = Counter[int]()
        for cell, weight in zip(cells, weights, strict=True):
            merged[cell] += weight
        terms = {cell: weight for cell, weight in merged.items() if weight}
        if self.negates_sums and set(terms.values()) == {1}:
            terms, total = dict.fromkeys(terms, -1), -total
        if not terms:
            yield from [NEVER] * bool(total)
        elif max(map(abs, terms.values())) > _HEAVIEST:
            masks = tuple(self._canvas.masks[cell] for cell in terms)
            yield self._spelt(list(terms), _adding(masks, tuple(terms.values()), total))
        else:
            factors = "" if set(terms.values()) == {1} else f"_=_{'_'.join(map(str, terms.values()))}"
            yield item("Sum", f"{total}{factors}", list(terms))

    def _joined(self, rule: r.Joined) -> Iterator[Item]:
        """Only a whole group can be connected, so for a part of one, a new group marks its cells."""
        canvas, board, digits = self._canvas, self._canvas.board, digits_in(rule.mask & self._values)
        group = next((cells for cells in canvas.groups if sorted(rule.cells) == list(cells)), None)
        if not digits:
            yield NEVER
            return
        if group is None or len(group) == 1:
            rows, columns = zip(*(board.places[cell] for cell in rule.cells), strict=True)
            top, left, width = min(rows), min(columns), max(2, max(columns) - min(columns) + 1)
            if width > LARGEST_SIDE or len({board.plane_of(cell).cells for cell in rule.cells}) > 1:
                raise cannot_express(f"connected cells in several layers, or over {LARGEST_SIDE} columns")
            places = [(row - top) * width + column - left for row, column in zip(rows, columns, strict=True)]
            size = (max(rows) - top + 1) * width
            group = canvas.helpers([r.EITHER_WAY if at in places else r.IS_NO for at in range(size)], width)
            says = pair_tables.table(canvas.values, lambda a, b: b == (r.YES if a in digits else r.NO))
            yield from (self.table(says, (c, group[at])) for c, at in zip(rule.cells, places, strict=True))
            digits = (r.YES,)
        area = [rule.area] if rule.area else []
        yield item("ConnectedValues", canvas.groups[group], "_".join(map(str, digits)), *area)

    def _some(self, rule: r.Some, is_optional: bool) -> Iterator[Item]:
        if is_optional and not all(isinstance(helper, r.Equal) for helper in rule.helpers):
            raise cannot_express("this as one of several choices")
        masks = [r.EITHER_WAY if isinstance(helper, r.Equal) else helper for helper in rule.helpers]
        helpers = self._canvas.helpers(masks) if masks else ()
        for helper, cell in zip(rule.helpers, helpers, strict=True):
            if isinstance(helper, r.Equal):
                self.definitions.append(self._spelt((*helper, cell), _says_if_equal(self._values)))
        for inner in rule.rules:
            assert isinstance(inner, r.Within | r.Total | r.Spelt | r.Counted)
            moved = inner._replace(cells=tuple(helpers[~c] if c < 0 else c for c in inner.cells))
            if isinstance(moved, r.Counted) and moved.control is not None and moved.control < 0:
                moved = moved._replace(control=helpers[~moved.control])
            yield from self.items(moved, is_optional)

    def items(self, rule: r.Rule, is_optional: bool) -> Iterator[Item]:
        """A rule that `is_optional` is inside an Or."""
        match rule:
            case r.Within(cells, mask):
                yield from [self._canvas.allowing(dict.fromkeys(cells, mask))] if cells else ()
            case r.Distinct(cells):
                yield from [item("AllDifferent", cells)] * (len(cells) > 1)
            case r.Related():
                yield from self._related(rule)
            case r.Total(cells, weights, total):
                yield from self._total(cells, weights, total)
            case r.EqualSums(groups):
                for one, other in pairwise(groups):
                    yield from self._total(*r.adding(one, 0, other))
            case r.OneSetOf(cells, sets):
                yield from self.items(r.Distinct(cells), is_optional)
                yield any_of([self._canvas.allowing(dict.fromkeys(cells, mask))] for mask in sets)
            case r.Spelt(cells, layered):
                yield self._spelt(cells, layered)
            case r.Counted((), _, ranges, None):
                yield from [NEVER] * (ranges[0][0] > 0)
            case r.Counted(cells, masks, ranges, control):
                last = () if control is None else (control,)
                yield self._spelt(cells + last, _counting(self._values, masks, ranges, bool(last)))
            case r.Either(branches):
                yield any_of(
                    [each for part in branch for each in self.items(part, True)] for branch in branches
                )
            case r.Some():
                yield from self._some(rule, is_optional)
            case r.Joined() if not is_optional:
                yield from self._joined(rule)
            case _:
                raise cannot_express(
                    "this as one of several choices" if is_optional else "this on this board"
                )
