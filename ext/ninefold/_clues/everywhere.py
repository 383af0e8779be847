"""Rules that hold all over the grid."""

from collections.abc import Iterator
from functools import lru_cache

from ninefold._board.board import Board
from ninefold._board.digits import mask_of
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue
from ninefold._clues.fields import Cells, Groups, Numbers
from ninefold._clues.lines import entropy_classes, remainder_classes
from ninefold._clues.looks import Tool
from ninefold._clues.pairs import marked, related
from ninefold._program.rules import Counted, Related, Rule, Some, Spelt, Within, counting
from ninefold._program.tables import Graph, equality, graph, relation

_MOST_EXCEPTIONS_NAMED = 3


class _Everywhere(Clue):
    _tool = Tool("switch")


@lru_cache(32)
def _apart(board: Board, *steps: tuple[int, int]) -> Related:
    return related(board.moves(*steps), equality(board.span, False))


class AntiKnight(_Everywhere):
    type, name = "anti_knight", "Anti-knight"
    _words = "cells a knight's move apart differ"

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield _apart(board, (1, 2), (2, 1), (1, -2), (2, -1))


class AntiKing(_Everywhere):
    type, name = "anti_king", "Anti-king"
    _words = "cells a king's move apart differ"

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield _apart(
            board, (1, 1), (1, -1), *[(0, 1), (1, 0)] * (not board.plan.houses or len(board.grids) > 1)
        )


@lru_cache(64)
def _not_so_far_apart(board: Board, digit: int) -> Related:
    steps = [(down, right) for down in range(digit + 1) for right in {digit - down, down - digit}]
    pairs = board.moves(*(step for step in steps if step > (0, 0) and (all(step) or not board.is_square)))
    return related(pairs, relation(board.span, lambda first, second: not first == second == digit))


class AntiTaxicab(_Everywhere):
    type, name = "anti_taxicab", "Anti-taxicab"
    _words = "two cells that hold the digit X are never X steps apart, going along rows and columns"

    def _rules(self, board: Board) -> Iterator[Rule]:
        return (_not_so_far_apart(board, digit) for digit in board.digits)


@lru_cache(32)
def _edges(board: Board) -> dict[tuple[int, ...], None]:
    return dict.fromkeys(board.moves((0, 1), (1, 0)))


class Negative(Clue):
    differences: Numbers = ()
    ratios: Numbers = ()
    sums: Numbers = ()
    except_: Groups = ()
    type, name = "negative", "Negative rule"
    _words = "neighbours avoid the {differences}, {ratios} and {sums}, but for the pairs in {except_}"

    def _check(self, board: Board) -> None:
        if any(len(pair) != 2 for pair in self.except_):
            raise PuzzleError("a pair must hold two numbers")

    def _say(self, board: Board) -> str:
        kinds = {"differ by": self.differences, "have a ratio of": self.ratios, "add to": self.sums}
        bans = " or ".join(f"{verb} {value}" for verb, values in kinds.items() for value in values)
        exceptions = "".join(f"; except {board.names(pair)}" for pair in self.except_)
        exceptions = ", unless they are marked" if len(self.except_) > _MOST_EXCEPTIONS_NAMED else exceptions
        return f"{self.name}: neighbours do not {bans or 'have anything to avoid'}{exceptions}."

    def _rules(self, board: Board) -> Iterator[Rule]:
        edges = _edges(board).copy()
        for one, other in self.except_:
            edges.pop((one, other) if one < other else (other, one), None)
        yield related(edges, marked(board.span, self.differences, self.ratios, self.sums, False))


@lru_cache(32)
def _each_class_in_squares(board: Board, classes: tuple[int, ...]) -> list[Rule]:
    def step(met: int, _: int) -> Iterator[tuple[int, int]]:
        return ((mask, met | 1 << kind) for kind, mask in enumerate(classes))

    all_met = graph(4, 0, step, lambda met: met == 7)
    return [Spelt(square, all_met) for square in board.squares()]


class GlobalEntropy(_Everywhere):
    type, name = "global_entropy", "Global entropy"
    _words = "every 2x2 square holds a low, a middle and a high digit"

    def _rules(self, board: Board) -> list[Rule]:
        return _each_class_in_squares(board, entropy_classes(board.digits))


class GlobalModular(_Everywhere):
    type, name = "global_modular", "Global modular"
    _words = "every 2x2 square holds each of the three remainders modulo 3"

    def _rules(self, board: Board) -> list[Rule]:
        return _each_class_in_squares(board, remainder_classes(board.digits, 3))


def _middle(board: Board) -> int:
    return board.digits[(len(board.digits) - 1) // 2]


@lru_cache(32)
def _flatmates(board: Board, has_above: bool, has_below: bool) -> Graph:
    """Over a cell, and then those above and below it."""
    middle = 1 << _middle(board)
    mates = [middle ^ board.mask, *[1 << board.digits[0]] * has_above, *[1 << board.digits[-1]] * has_below]

    def step(is_content: bool, place: int) -> Iterator[tuple[int, bool]]:
        yield from ((mates[place], True), (board.mask ^ mates[place], is_content))

    return graph(len(mates), False, step, bool)


@lru_cache(32)
def _all_flatmates(board: Board) -> list[Rule]:
    columns = ((cell, board.step(cell, -1, 0), board.step(cell, 1, 0)) for cell in range(board.size))
    return [
        Spelt(
            tuple(cell for cell in cells if cell is not None),
            _flatmates(board, cells[1] is not None, cells[2] is not None),
        )
        for cells in columns
    ]


class DutchFlatmates(_Everywhere):
    type, name = "dutch_flatmates", "Dutch flatmates"
    _words = "every {middle} has a {lowest} just above it or a {highest} just below it"

    def _terms(self, board: Board) -> dict[str, str]:
        return super()._terms(board) | {"middle": str(_middle(board))}

    def _rules(self, board: Board) -> list[Rule]:
        return _all_flatmates(board)


@lru_cache(32)
def _all_differ_at_zero(digits: int, length: int) -> Graph:
    def step(used: int | None, place: int) -> Iterator[tuple[int, int | None]]:
        if not place:
            yield from ((1, 0), (digits, None))
        elif used is None:
            yield digits, None
        else:
            yield from ((1 << d & digits & ~used, used | 1 << d) for d in range(digits.bit_length()))

    return graph(length, None, step)


@lru_cache(8)
def _doppelganger(board: Board, lacking: tuple[int, ...]) -> Rule:
    """The digit that each house lacks is in its cell of `lacking`, or else in a helper."""
    digits = board.digits[1:]
    lacks = {house.cells: lacking[at] if lacking else ~at for at, house in enumerate(board.houses)}
    rules: list[Rule] = [Within(lacking, mask_of(digits))]
    for cells, helper in lacks.items():
        rules.append(counting(cells, 1, 1, 1))
        for digit in digits:
            ranges = tuple((0, 0) if lacked == digit else (1, 1) for lacked in range(board.span.bit_length()))
            rules.append(Counted(cells, (1 << digit,) * len(cells), ranges, helper))
    for houses in filter(None, (board.rows, board.columns, board.regions)):
        rules += (counting(tuple(map(lacks.__getitem__, houses)), 1 << digit, 1, 1) for digit in digits)
    for cell in range(board.size):
        helpers = [helper for cells, helper in lacks.items() if cell in cells]
        rules.append(Spelt((cell, *helpers), _all_differ_at_zero(mask_of(digits), 1 + len(helpers))))
    return Some((mask_of(digits),) * (len(lacks) - len(lacking)), tuple(rules))


class Doppelganger(_Everywhere):
    lacking: Cells = ()
    """If any, a cell for the digit that each row lacks, and then each column and box."""
    type, name = "doppelganger", "Doppelganger"
    _words = (
        "each row, column and box holds a 0 and lacks one other digit; no two of a kind lack the same one,"
        " and nor do those that meet at a 0"
    )

    def _check(self, board: Board) -> None:
        sizes = {len(house.cells) for house in board.houses}
        is_fit = board.plan.houses and board.size == board.side**2 and len(board.regions) in (0, board.side)
        if not is_fit or sizes != {board.side} or board.digits != tuple(range(board.side + 1)):
            raise PuzzleError("it needs one square grid, with the digits from 0 to its side")
        if len(self.lacking) not in (0, len(board.houses)):
            raise PuzzleError(f"it needs a cell for each of the {len(board.houses)} houses, or for none")

    def _rules(self, board: Board) -> Iterator[Rule]:
        yield _doppelganger(board.with_houses(True), self.lacking)
