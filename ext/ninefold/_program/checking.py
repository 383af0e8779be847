"""Which of a clue's rules the digits on a board break, and which digits they leave for the blanks.

A clue is judged alone, with no help from houses or other clues. On a full board the judgement is exact. With
blanks, it finds only what no way of filling them would mend.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, mask_of
from ninefold._board.plan import Cells, Plan
from ninefold._board.repeats import repeats
from ninefold._kernels.general import Search
from ninefold._program.lowering import lower
from ninefold._program.rules import Distinct, OneSetOf, Related, Rule, Within, needs_places, renumbered, scope

Filling = Sequence[int | None]
"""The value of each cell, or None for a blank."""

_PATIENCE = 300  # nodes, beyond one for each cell


def _partners(rule: Related, board: Board, filling: Filling) -> Iterator[tuple[int, int, int, int]]:
    """For each pair with a value in it: both cells, and the mask that each is left with."""
    for one, other in zip(rule.cells[::2], rule.cells[1::2], strict=True):
        first, second = filling[one], filling[other]
        if first is not None:
            seconds = board.values[other] if second is None else 1 << second
            seconds &= rule.table[first] if first < len(rule.table) else 0
            yield one, other, seconds and 1 << first, seconds
        elif second is not None:
            firsts = board.values[one] & _before(rule.table, second)
            yield one, other, firsts, firsts and 1 << second


@lru_cache(1024)
def _before(table: tuple[int, ...], second: int) -> int:
    return mask_of(first for first, row in enumerate(table) if row >> second & 1)


@lru_cache(64)
def _loose_cells(values: int, count: int) -> Board:
    return Board(Plan((1, count or 1), digits_in(values), None, houses=False))


@lru_cache(8192)
def _judged(
    board: Board, rules: tuple[Rule, ...], cells: Cells, masks: tuple[int, ...]
) -> tuple[int, ...] | None:
    """The masks that the rules leave to the cells, or None if they cannot hold."""
    domains = [mask & -mask for mask in board.values]  # so that nothing is guessed in the other cells
    for cell, mask in zip(cells, masks, strict=True):
        domains[cell] = mask
    search = Search(lower(board, rules, domains, houses=False), 1)
    if (left := search.propagate()) is None:
        return None
    while not (has_ended := search.run(_PATIENCE + len(cells))):
        if any(mask.bit_count() > 1 for mask in masks):
            break
    return None if has_ended and not search.count else tuple(left[cell] for cell in cells)


class _Part:
    """Rules that one search judges together."""

    def __init__(self, rules: tuple[Rule, ...], board: Board) -> None:
        self._rules, self._board = rules, board
        self.cells = tuple(dict.fromkeys(chain.from_iterable(scope(rule, board.size) for rule in rules)))

    @cached_property
    def _alone(self) -> tuple[Board, tuple[Rule, ...], Cells]:
        """If it is small, on a board of just its cells. Its searches are then shared with parts like it."""
        if 2 * len(self.cells) > self._board.size or any(map(needs_places, self._rules)):
            return self._board, self._rules, self.cells
        numbers = {cell: number for number, cell in enumerate(self.cells)}
        rules = tuple(renumbered(rule, numbers) for rule in self._rules)
        return _loose_cells(self._board.span, len(numbers)), rules, tuple(numbers.values())

    def left(self, filling: Filling) -> tuple[int, ...] | None:
        """A mask for each of its cells; or () if all are blank; or None if it is broken."""
        if self.cells and all(filling[cell] is None for cell in self.cells):
            return ()
        values = self._board.values
        masks = (values[cell] if (value := filling[cell]) is None else 1 << value for cell in self.cells)
        return _judged(*self._alone, tuple(masks))

    def culprits(self, filling: Filling) -> Cells:
        """Filled cells that break it, none of which can be spared for that."""
        kept = [cell for cell in self.cells if filling[cell] is not None]
        size = len(kept)
        while size := size // 2:
            for some in [set(kept[at : at + size]) for at in range(0, len(kept), size)]:
                fewer = [None if cell in some else value for cell, value in enumerate(filling)]
                if self.left(fewer) is None:
                    filling, kept = fewer, [cell for cell in kept if cell not in some]
        return tuple(kept)


class Checks:
    """`as_one`, the rules are also judged together, so that 5, a blank and 3 break a thermometer."""

    def __init__(self, rules: Sequence[Rule], board: Board, as_one: bool = False) -> None:
        self._rules, self._board, self._as_one = tuple(rules), board, as_one

    @cached_property
    def _parts(self) -> list[_Part]:
        """Each rule that is more than a look-up, with those that make some of its cells differ."""
        differing: dict[int, list[Distinct]] = {}
        for rule in self._rules:
            if isinstance(rule, Distinct):
                differing.setdefault(rule.cells[0], []).append(rule)
        parts = []
        for rule in self._rules:
            if not isinstance(rule, Within | Distinct | Related):
                cells = set(scope(rule, self._board.size) if differing else ())
                near = (each for cell in cells for each in differing.get(cell, ()))
                beside = (each for each in near if cells.issuperset(each.cells))
                parts.append(_Part((rule, *beside), self._board))
        return parts

    @cached_property
    def _whole(self) -> _Part | None:
        is_chain = any(isinstance(rule, Related) and len(rule.cells) > 2 for rule in self._rules)
        return _Part(self._rules, self._board) if self._as_one and (is_chain or self._rules[1:]) else None

    def _plain_breaches(self, filling: Filling) -> Iterator[Cells]:
        for rule in self._rules:
            if isinstance(rule, Within):
                filled = ((cell, value) for cell in rule.cells if (value := filling[cell]) is not None)
                yield from ((cell,) for cell, value in filled if not rule.mask >> value & 1)
            elif isinstance(rule, Distinct | OneSetOf):
                yield from repeats(rule.cells, filling, None)
            elif isinstance(rule, Related):
                pairs = _partners(rule, self._board, filling)
                yield from ((one, other) for one, other, left, _ in pairs if not left)

    def _subtle_breaches(self, filling: Filling) -> list[Cells]:
        whole = self._whole
        has_blanks = whole and any(filling[cell] is None for cell in whole.cells)
        if whole and has_blanks and whole.left(filling) is not None:
            return []
        found = [part.cells for part in self._parts if part.left(filling) is None]
        return [whole.culprits(filling)] if whole and has_blanks and not found else found

    def breaches(self, filling: Filling) -> list[Cells]:
        """The filled cells of each part of the rules that is broken. A plain fault hides any subtler one."""
        if not (found := list(self._plain_breaches(filling)) or self._subtle_breaches(filling)):
            return []
        filled = ({cell for cell in cells if filling[cell] is not None} for cells in found)
        return list(dict.fromkeys(tuple(sorted(cells)) for cells in filled))

    def narrow(self, filling: Filling, masks: list[int]) -> None:
        """Takes from the masks each value that a rule would not allow. One that is broken takes none."""
        for rule in self._rules:
            if isinstance(rule, Within):
                for cell in rule.cells:
                    masks[cell] &= rule.mask
            elif isinstance(rule, Distinct):
                taken = mask_of(value for cell in rule.cells if (value := filling[cell]) is not None)
                for cell in rule.cells:
                    masks[cell] &= ~taken
            elif isinstance(rule, Related):
                for one, other, firsts, seconds in _partners(rule, self._board, filling):
                    masks[one] &= firsts or -1
                    masks[other] &= seconds or -1
        for part in self._parts:
            for cell, mask in zip(part.cells, part.left(filling) or (), strict=False):
                masks[cell] &= mask
