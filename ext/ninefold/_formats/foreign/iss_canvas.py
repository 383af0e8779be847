"""A board as ISS has it: one grid, groups of extra cells, and one range of values for them all."""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple
from urllib.parse import quote

from ninefold import clues
from ninefold._board.board import Board, Plane
from ninefold._board.digits import digits_in, in_words, mask_of, span
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import Cells, usual_box
from ninefold._clues.clue import Clue
from ninefold._formats.foreign.iss import LARGEST_SIDE
from ninefold._formats.foreign.iss_layers import LACKING
from ninefold._formats.foreign.signs import ISS_PLACES

_MOST_CELLS = 1000


class Item(NamedTuple):
    """One of ISS's rules. An argument that is a sequence, but not text, holds cells."""

    name: str
    arguments: Sequence[int | str | Sequence[int]] = ()
    children: Sequence["Item"] = ()


def item(name: str, *arguments: int | str | Sequence[int]) -> Item:
    return Item(name, arguments)


def encoded(words: str) -> str:
    return quote(words, safe="").replace(".", "%2E").replace("~", "%7E")


def cannot_express(what: str) -> PuzzleError:
    return PuzzleError(f"ISS cannot express {what}")


def _prefix(number: int) -> str:
    """They sort as their numbers do, which is how ISS orders the groups."""
    return "Z" * (number // 25) + ascii_uppercase[number % 25]


class Canvas:
    """Of overlapping grids, the first is ISS's, and the cells of the others are extra ones."""

    def __init__(self, board: Board, certain: Sequence[Clue]) -> None:
        """`certain` are the clues that must hold, some of which bring cells of their own in ISS."""
        self.board, (height, width) = board, board.plan.shape
        if board.side > LARGEST_SIDE:
            raise cannot_express(f"a {height}x{width} grid: its largest is {LARGEST_SIDE}x{LARGEST_SIDE}")
        self.is_one_grid = len(board.grids) == 1
        self.is_sudoku = self.is_one_grid and board.plan.houses
        """Whether ISS allows its rules about the whole grid, and those outside it."""
        chaos = [clue for clue in certain if isinstance(clue, clues.Chaos) and self.is_sudoku]
        self.chaos = next((clue for clue in chaos if 1 < clue._area(board) <= len(board.digits)), None)
        sizes = {len(region) for region in board.regions if len(region) > board.side}
        self.region_size = self.chaos._area(board) if self.chaos else max(sizes, default=board.side)
        self.labels: Cells = self.chaos.cells if self.chaos else ()
        """The cells that number a chaos construction's regions."""
        self.masks = dict(enumerate(board.values))
        self.masks |= dict.fromkeys(self.labels, span(1, board.size // self.region_size))
        lowest = min(1, *(digits_in(mask)[0] for mask in self.masks.values()))
        self.values = tuple(range(lowest, max(self.masks.values()).bit_length()))
        if len(self.values) > LARGEST_SIDE:
            raise cannot_express(f"values {in_words(self.values)}: it has room for {LARGEST_SIDE}")
        self.has_our_digits = self.values == board.digits
        self.has_usual_boxes = bool(board.box) and board.box == usual_box((height, width), self.region_size)
        self.names = {
            board.grids[0].rows[row][column]: f"R{ISS_PLACES[row]}C{ISS_PLACES[column]}"
            for row, column in product(range(height), range(width))
        }
        self.groups = {range(board.size): ""} if self.is_one_grid else {}
        """The prefix of those whose cells have the same neighbours in ISS."""
        self.doppelganger = next((clue for clue in certain if self._is_its_doppelganger(clue)), None)
        self._declared: list[Item] = []
        if others := [cell for cell in range(board.size) if cell not in self.names]:
            self._declare(others, "other grids", str(len(others)))
        for plane in list(board.planes.values())[1:]:
            self._add_layer(plane)

    def _lacking(self) -> dict[str, Plane]:
        planes = {prefix: self.board.planes.get(name) for prefix, name in LACKING.items()}
        return {key: each for key, each in planes.items() if each and len(each.cells) == self.board.side}

    def _is_its_doppelganger(self, clue: Clue) -> bool:
        board, lacking = self.board, tuple(cell for each in self._lacking().values() for cell in each.cells)
        return (
            isinstance(clue, clues.Doppelganger)
            and self.has_our_digits
            and self.region_size == board.side
            and (self.has_usual_boxes or not board.regions)
            and clue.lacking in ((), lacking)
            and list(self._lacking()) == list(LACKING)[: len(self._lacking())]
        )

    def _name(self, cells: Sequence[int], prefix: str) -> None:
        self.names |= {
            cell: f"{prefix}{place if len(cells) > 1 else ''}" for place, cell in enumerate(cells, 1)
        }
        if len(self.names) > _MOST_CELLS:
            raise cannot_express(f"a puzzle that needs more than {_MOST_CELLS:,} cells")

    def _declare(self, cells: Sequence[int], label: str, size: str) -> str:
        prefix = _prefix(len(self._declared))
        self._declared.append(item("Var", prefix, encoded(label), size))
        self._name(cells, f"V{prefix}")
        return f"V{prefix}"

    def _add_layer(self, plane: Plane) -> None:
        assert plane.layer
        own = {each.cells: prefix for prefix, each in self._lacking().items()}
        if plane.cells.start in self.labels:
            self._name(plane.cells, "CC")
        elif self.doppelganger and plane.cells.start in self.doppelganger._cells():
            self._name(plane.cells, own[plane.cells])
        else:
            height, width = (max(along) + 1 for along in zip(*plane.cell_at, strict=True))
            is_whole = height * width == len(plane.cells) and width <= LARGEST_SIDE
            is_run = isinstance(plane.layer.shape, int) and self.is_one_grid
            size = f"{height}x{width}" if is_whole and not is_run else str(len(plane.cells))
            prefix = self._declare(plane.cells, plane.layer.name, size)
            self.groups |= {plane.cells: prefix} if is_whole or is_run else {}

    def helpers(self, masks: Sequence[int], width: int = 0) -> range:
        """New extra cells, in rows of a `width` if it matters. The rules must leave them no choice."""
        if any(mask & ~mask_of(self.values) for mask in masks):
            raise cannot_express("this with so few digits")
        cells = range(len(self.masks), len(self.masks) + len(masks))
        self.masks |= dict(zip(cells, masks, strict=True))
        size = f"{len(cells) // width}x{width}" if width else str(len(cells))
        self.groups[cells] = self._declare(cells, f"helper {_prefix(len(self._declared))}", size)
        return cells

    def pieces(self) -> list[Cells]:
        """The regions that make a Jigsaw. ISS would take the rest for one more, if it had the size."""
        board = self.board
        found = [region for region in board.regions if len(region) == self.region_size >= board.side]
        is_fit = not board.side <= board.size - len(found) * self.region_size <= len(self.values)
        return found if is_fit and self.is_sudoku and not self.has_usual_boxes else []

    def _shape(self) -> Iterator[Item]:
        board, low, high = self.board, self.values[0], self.values[-1]
        values = "" if self.values == tuple(range(1, board.side + 1)) else f"{low}-{high}"
        kind = [values, "Raw"] if not board.plan.houses else [values] * bool(values)
        if kind or board.plan.shape != (9, 9):
            yield item("Shape", "{}x{}".format(*board.plan.shape), *kind)

    def layout(self) -> Iterator[Item]:
        """Everything but the clues and what each cell may hold."""
        board, pieces, first = self.board, self.pieces(), self.board.grids[0]
        yield from self._shape()
        stated = {*first.rows, *first.columns, *pieces} if board.plan.houses else set()
        if board.plan.houses:
            yield from [item("RegionSize", self.region_size)] * (self.region_size != board.side)
            if self.has_usual_boxes:
                stated.update(first.regions)
            elif usual_box(board.plan.shape, self.region_size):
                yield item("NoBoxes")
        if pieces:
            colours = {cell: ISS_PLACES[place] for place, piece in enumerate(pieces) for cell in piece}
            yield item("Jigsaw", "".join(colours.get(cell, "0") for cell in range(board.size)))
        yield from self._declared
        yield from (item("AllDifferent", cells) for _, cells in board.houses if cells not in stated)

    def allowing(self, masks: dict[int, int]) -> Item:
        if not self.values[0] and any(cell in self.labels for cell in masks):
            raise cannot_express("a rule about the numbers of regions, with digits from 0")
        values = mask_of(self.values)
        words = ([self.names[cell], *map(str, digits_in(mask & values))] for cell, mask in masks.items())
        return item("", *map("_".join, words))

    def text(self, rule: Item) -> str:
        words = [rule.name]
        for part in rule.arguments:
            words += [str(part)] if isinstance(part, int | str) else map(self.names.__getitem__, part)
        inner = "".join(map(self.text, rule.children)) + ".End" * (rule.name in ("And", "Or"))
        return f".{'~'.join(words)}{inner}"
