"""Which of a clue's rules the digits on a board break, and which digits they leave for the blanks.

A clue is judged alone, with no help from houses or other clues. On a full board the judgement is exact. With
blanks, it finds only what no way of filling them would mend.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ninefold._board.board import Board
from ninefold._board.plan import Cells
from ninefold._board.repeats import repeats
from ninefold._kernels.general import Search
from ninefold._program.lowering import lower
from ninefold._program.rules import Distinct, OneSetOf, Related, Rule, Within, scope

Filling = Sequence[int | None]
"""The value of each cell, or None for a blank."""

_PATIENCE = 300  # nodes, beyond one for each cell


def _mask(board: Board, filling: Filling, cell: int) -> int:
    return board.values[cell] if (value := filling[cell]) is None else 1 << value


def _partners(rule: Related, board: Board, filling: Filling) -> Iterator[tuple[int, int, int, int]]:
    """For each pair with a value in it: both cells, and the mask that each is left with."""
    for one, other in zip(rule.cells[::2], rule.cells[1::2], strict=True):
        if filling[one] is not None or filling[other] is not None:
            firsts, seconds = _mask(board, filling, one), _mask(board, filling, other)
            left = [0, 0]
            for value, row in enumerate(rule.table):
                if firsts >> value & 1 and row & seconds:
                    left = [left[0] | 1 << value, left[1] | row & seconds]
            yield one, other, left[0], left[1]


def _start(board: Board, rules: tuple[Rule, ...], masks: dict[int, int]) -> Search:
    """The cells that the rules do not read are given a value, so that nothing is guessed there."""
    domains = [masks.get(cell, mask & -mask) for cell, mask in enumerate(board.values)]
    return Search(lower(board, rules, domains, houses=False), 1)


@lru_cache(8192)
def _judged(
    board: Board, rules: tuple[Rule, ...], cells: Cells, masks: tuple[int, ...]
) -> tuple[int, ...] | None:
    """The masks that the rules leave to the cells, or None if they cannot hold."""
    search = _start(board, rules, dict(zip(cells, masks, strict=True)))
    left = search.propagate()
    if left is None or (search.run(_PATIENCE + len(cells)) and not search.count):
        return None
    return tuple(left[cell] for cell in cells)


def _by_search(
    rules: Sequence[Rule], board: Board, filling: Filling
) -> Iterator[tuple[Cells, Sequence[int] | None]]:
    """For each rule that is more than a look-up and has a value in it: its cells, and what they are left
    with."""
    differing = tuple(rule for rule in rules if isinstance(rule, Distinct))
    for rule in rules:
        if not isinstance(rule, Within | Distinct | Related):
            cells = scope(rule, board.size)
            if any(filling[cell] is not None for cell in cells):
                beside = (each for each in differing if set(each.cells) <= set(cells))
                masks = tuple(_mask(board, filling, cell) for cell in cells)
                yield cells, _judged(board, (rule, *beside), cells, masks)


def breaches(rules: Sequence[Rule], board: Board, filling: Filling) -> list[Cells]:
    """The filled cells of each part of the rules that is broken. A plain fault hides any subtler one."""
    found: list[Cells] = []
    for rule in rules:
        if isinstance(rule, Within):
            filled = (cell for cell in rule.cells if filling[cell] is not None)
            found += ((cell,) for cell in filled if not _mask(board, filling, cell) & rule.mask)
        elif isinstance(rule, Distinct | OneSetOf):
            found += repeats(rule.cells, filling, None)
        elif isinstance(rule, Related):
            found += ((one, other) for one, other, left, _ in _partners(rule, board, filling) if not left)
    found = found or [cells for cells, left in _by_search(rules, board, filling) if left is None]
    return list(dict.fromkeys(tuple(sorted({c for c in cells if filling[c] is not None})) for cells in found))


def narrow(rules: Sequence[Rule], board: Board, filling: Filling, masks: list[int]) -> None:
    """Takes from the masks each value that the rules would not allow. A rule that is broken takes none."""
    for rule in rules:
        if isinstance(rule, Within):
            for cell in rule.cells:
                masks[cell] &= rule.mask
        elif isinstance(rule, Distinct):
            taken = sum({1 << value for cell in rule.cells if (value := filling[cell]) is not None})
            for cell in rule.cells:
                masks[cell] &= ~taken
        elif isinstance(rule, Related):
            for one, other, firsts, seconds in _partners(rule, board, filling):
                masks[one] &= firsts or -1
                masks[other] &= seconds or -1
    for cells, left in _by_search(rules, board, filling):
        for cell, mask in zip(cells, left or (), strict=False):
            masks[cell] &= mask
