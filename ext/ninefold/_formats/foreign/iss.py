"""Reads the constraint strings of Interactive Sudoku Solver (ISS), such as `.Cage~10~R1C1~R1C2.~R5C5_7`.

This has their nesting, their board and their extra cells. iss_rules.py has the rules.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote

from ninefold import clues
from ninefold._board.board import Board, board_of
from ninefold._board.digits import in_words
from ninefold._board.errors import PuzzleError
from ninefold._board.layers import GRID, Layer
from ninefold._board.plan import Cells, Plan, checked_plan, usual_box
from ninefold._clues.clue import Clue
from ninefold._formats.foreign.checks import TOO_LARGE, number, unsupported, within
from ninefold._formats.foreign.draft import Decoded, areas
from ninefold._formats.foreign.iss_arguments import Context
from ninefold._formats.foreign.iss_layers import LACKING, REGION_LAYER
from ninefold._formats.foreign.iss_own import area_look
from ninefold._formats.foreign.iss_rules import MARKS, RULES, negative
from ninefold._formats.foreign.pair_tables import BASE_64
from ninefold._formats.foreign.signs import ISS_PLACES
from ninefold._model.sudoku import MOST_CLUE_CELLS, Sudoku

LARGEST_SIDE = 16
_NESTING = ("And", "Or", "Replicate", "Container")
_STRICT = ("StrictKropki", "StrictXV")
_ABOUT_THE_BOARD = ("Shape", "NoBoxes", "Jigsaw", "RegionSize", "Var", *_STRICT)
_SHAPE = re.compile(r"([0-9]{1,2})x([0-9]{1,2})(?:~(?:(?:([01])-)?([0-9]{1,2}))?)?(?:~(Sudoku|Raw))?")
_DEEPEST = 32


class _Node(NamedTuple):
    name: str
    arguments: list[str]
    children: list["_Node"]


def _parsed(text: str) -> tuple[_Node, dict[str, list[list[str]]]]:
    """The tree, and the arguments of all rules by their name."""
    stack, by_name = [_Node("And", [], [])], dict[str, list[list[str]]]()
    for name, *arguments in (part.split("~") for part in "".join(text.split()).split(".")[1:]):
        if name == "End":
            if len(stack) == 1:
                raise PuzzleError("it has an End that closes nothing")
            stack.pop()
            continue
        if name not in RULES and name not in (*_NESTING, *_ABOUT_THE_BOARD, "SearchPriority"):
            raise unsupported(f"the rule {name!r:.40}")
        if (name in _ABOUT_THE_BOARD and any(node.name == "Or" for node in stack)) or len(stack) > _DEEPEST:
            raise PuzzleError(f"{name} cannot be nested there")
        by_name.setdefault(name, []).append(arguments)
        stack[-1].children.append(node := _Node(name, arguments, []))
        stack += [node] * (name in _NESTING)
    if len(stack) > 1:
        raise PuzzleError(f"its {stack[-1].name} has no End")
    _refuse_replaced(stack[0].children)
    return stack[0], by_name


def _refuse_replaced(nodes: Sequence[_Node]) -> None:
    """Of two such clues in one place ISS keeps the last, where other programs keep both."""
    values: dict[tuple[str, str, int], list[str]] = {}
    for name, arguments, _ in nodes:
        if name in ("Sandwich", "LittleKiller", "Quad"):
            place, value = (arguments[:1], arguments[1:])[:: 1 if name == "Quad" else -1]
            stated = {0: value}
        elif name in ("XSum", "Skyscraper", "HiddenSkyscraper", "NumberedRoom", "FullRank"):
            place, stated = arguments[:1], {end: [value] for end, value in enumerate(arguments[1:]) if value}
        else:
            continue
        for end, value in stated.items():
            if values.setdefault((name, where := "".join(place).upper(), end), value) != value:
                raise PuzzleError(
                    f"it has two {name} clues at {where:.20}, and ISS keeps the last; delete one"
                )


def _only(by_name: dict[str, list[list[str]]], name: str, usual: str) -> str:
    if len(given := {"~".join(arguments) or usual for arguments in by_name.get(name, ())}) > 1:
        raise PuzzleError(f"it has more than one {name}")
    return min(given, default=usual)


def _bare_plan(written: str) -> Plan:
    if not (found := _SHAPE.fullmatch(written)):
        raise unsupported(f"the Shape {written!r:.40}")
    shape = int(found[1]), int(found[2])
    digits = range(int(found[3] or 1), int(found[4] or max(shape)) + 1)
    return checked_plan(None, shape, digits, None, None, None, found[5] != "Raw", ())


def _pieces(layouts: Sequence[list[str]], cells: int, size: int) -> Iterator[Cells]:
    """One area of another size is what is left over."""
    for layout in ("".join(arguments[-1:]) for arguments in layouts):
        if len(layout) != cells:
            raise PuzzleError(f"Jigsaw: its layout has {len(layout)} cells, not {cells}")
        pieces = [tuple(area) for area in areas(layout) if len(area) == size]
        if len(pieces) < len(set(layout)) - 1:
            raise PuzzleError(f"Jigsaw: its regions must have {size} cells each")
        yield from pieces


def _layers(by_name: dict[str, list[list[str]]], plan: Plan, region_size: int) -> dict[str, Layer]:
    """By the prefix of their cells' names."""
    layers, cells = {}, plan.shape[0] * plan.shape[1]
    if "ChaosConstruction" in by_name:
        layers["CC"] = Layer(REGION_LAYER, range(1, max(1, cells // region_size) + 1), look="regions")
    if "Doppelganger" in by_name:
        has_boxes = "NoBoxes" not in by_name and usual_box(plan.shape, region_size)
        kinds = list(LACKING.items())[: 3 if has_boxes else 2]
        layers |= {prefix: Layer(name, plan.digits[1:] or (1,), plan.shape[0]) for prefix, name in kinds}
    for prefix, label, size in sorted([*arguments, "", "", ""][:3] for arguments in by_name.get("Var", ())):
        found = re.fullmatch(r"(?:([1-9][0-9]{0,3})x)?([1-9][0-9]{0,3})", size or "1")
        if not found or not re.fullmatch("[A-Z]{1,20}", prefix) or f"V{prefix}" in layers:
            raise PuzzleError("Var: it needs a prefix of its own in capitals, a label and a size")
        shape = (int(found[1]), int(found[2])) if found[1] else int(found[2])
        name = "_".join(unquote(label).split())
        taken = {GRID, REGION_LAYER, *(each.name.lower() for each in layers.values())}
        is_fit = re.fullmatch(r"(?!V[A-Z]+$)[A-Za-z_]{1,30}", name) and name.lower() not in taken
        own_shape = None if shape in (cells, plan.shape) else shape
        layers[f"V{prefix}"] = Layer(name if is_fit else f"V{prefix}", plan.digits, own_shape)
    return layers


class _Reading:
    def __init__(self, context: Context, prefixes: Sequence[str]) -> None:
        board = self._board = context.board
        self._context, self._listed = context, 0
        self.marks: list[Clue] = []
        self.has_optional_marks = False
        self._numbers = {
            f"r{ISS_PLACES[row]}c{ISS_PLACES[column]}": cell for (row, column), cell in board.cell_at.items()
        }
        for prefix, (_, cells, _) in zip(prefixes, list(board.planes.values())[1:], strict=True):
            self._numbers |= {f"{prefix.lower()}{cell - cells.start + 1}": cell for cell in cells}
            self._numbers |= {prefix.lower(): cells[0]} if len(cells) == 1 else {}

    def _cell(self, name: str, shift: tuple[int, int] = (0, 0)) -> int:
        self._spend()
        if (cell := self._numbers.get(name.lower())) is None:
            if re.fullmatch("r[1-9a-g]c[1-9a-g]", name.lower()):
                place = "r{}c{}".format(*(ISS_PLACES.index(mark) + 1 for mark in name.lower()[1::2]))
                raise PuzzleError(f"{place} is outside the {self._board.height}x{self._board.width} grid")
            raise PuzzleError(f"{name!r:.40} does not name a cell")
        if (moved := self._board.step(cell, *shift) if any(shift) else cell) is None:
            raise PuzzleError(f"a copy of {name} falls outside the grid")
        return moved

    def _spend(self) -> None:
        self._listed += 1
        if self._listed > 2 * MOST_CLUE_CELLS:
            raise PuzzleError(TOO_LARGE)

    def _shifts(self, arguments: Sequence[str]) -> Iterator[tuple[int, int]]:
        """A bit for each cell from the origin on, six to a character and lowest first."""
        targets, name = [*arguments, "", ""][:2]
        origin, places = self._cell(name or "R1C1"), self._board.places
        for offset in range(6 * len(targets)):
            if (sextet := BASE_64.find(targets[offset // 6])) >> offset % 6 & 1:
                if sextet < 0 or origin + offset not in self._board.plane_of(origin).cells:
                    raise PuzzleError("Replicate: its targets are not cells of its origin's grid")
                (top, left), (row, column) = places[origin], places[origin + offset]
                yield row - top, column - left

    def clues(
        self, node: _Node, shift: tuple[int, int] = (0, 0), is_optional: bool = False
    ) -> Iterator[Clue]:
        self._spend()
        if node.name == "Or":
            branches = [list(self.clues(child, shift, True)) for child in node.children]
            choice = clues.AnyOf([each[0] if len(each) == 1 else clues.AllOf(each) for each in branches])
            is_small = len(set(cells := choice._cells())) < self._board.side  # or it would hide the grid
            yield choice._with(look=area_look(self._board, cells)) if is_small else choice
        elif node.name in _NESTING:
            for down, right in self._shifts(node.arguments) if node.name == "Replicate" else [(0, 0)]:
                for child in node.children:
                    yield from self.clues(child, (shift[0] + down, shift[1] + right), is_optional)
        elif node.name in RULES:
            context = self._context._replace(cell=lambda name: self._cell(name, shift))
            with within(node.name or "givens"):
                found = list(RULES[node.name](context, node.arguments))
            self.marks += found if node.name in MARKS else ()
            self.has_optional_marks |= is_optional and node.name in MARKS
            yield from found


def _with_givens(found: Sequence[Clue], board: Board, **layout: Any) -> Sudoku:
    """A cell that is left with one digit becomes a given. A layer keeps only the values that it can hold."""
    left = [set(board.digits if cell < board.size else range(26)) for cell in range(len(board.values))]
    for clue in found:
        if isinstance(clue, clues.Candidates):
            if stray := set(clue.values).difference(board.digits):
                place = board.name(clue.cells[0])
                raise PuzzleError(
                    f"{place} holds {min(stray)}, which is not a digit {in_words(board.digits)}"
                )
            for cell in clue.cells:
                left[cell].intersection_update(clue.values)
    rest, layers = [clue for clue in found if not isinstance(clue, clues.Candidates)], []
    for layer, cells, _ in board.planes.values():
        values = set(layer.values if layer else board.digits)
        if layer and layer.look != "regions":
            values = values.intersection(set().union(*left[cells.start : cells.stop])) or values
            is_shading = len(values) == 2 and not layer.shape
            layer = Layer(layer.name, values, layer.shape, "shading" if is_shading else "digits")
        layers += [layer] if layer else []
        loose = (cell for cell in cells if not left[cell] >= values and (layer or len(left[cell]) != 1))
        rest += (clues.Candidates([cell], sorted(left[cell] & values)) for cell in loose)
    givens = [min(digits) if len(digits) == 1 else None for digits in left[: board.size]]
    return Sudoku(givens, rest, layers=layers, **layout)


def read(text: str) -> Decoded:
    if text.count("~") + text.count(".") > 2 * MOST_CLUE_CELLS:
        raise PuzzleError(TOO_LARGE)
    root, by_name = _parsed(text)
    plan = _bare_plan(_only(by_name, "Shape", "9x9"))
    if max(plan.shape) > LARGEST_SIDE:
        raise PuzzleError(f"its largest grid is {LARGEST_SIDE}x{LARGEST_SIDE}")
    size = number(_only(by_name, "RegionSize", str(max(plan.shape))), "RegionSize")
    if not 0 < size <= len(plan.digits) and "RegionSize" in by_name:
        raise PuzzleError(f"RegionSize must be from 1 to {len(plan.digits)}, the number of digits")
    boxes = board_of(plan._replace(box=usual_box(plan.shape, size))).regions if plan.houses else ()
    pieces = list(_pieces(by_name.get("Jigsaw", ()), plan.shape[0] * plan.shape[1], size))
    # Without NoBoxes, the pieces come on top of the boxes.
    has_boxes, has_one_map = boxes and "NoBoxes" not in by_name, len(by_name.get("Jigsaw", ())) == 1
    regions = boxes if has_boxes else pieces if has_one_map else []
    layers = _layers(by_name, plan, size)
    layout: dict[str, Any] = {
        "shape": plan.shape,
        "digits": plan.digits,
        "box": None,
        "regions": regions,
        "houses": plan.houses,
    }
    board = board_of(checked_plan(side=None, grids=None, layers=list(layers.values()), **layout))
    ties = _only(by_name, "FullRankTies", "") == "any"
    reading = _Reading(Context(board, boxes, size, pieces, ties, board.cell), list(layers))
    found: list[Clue] = [clues.ExtraRegion(piece) for piece in pieces if regions is not pieces]
    found += reading.clues(root)
    for name in (name for name in _STRICT if name in by_name):
        if reading.has_optional_marks:
            raise PuzzleError(f"{name} has no meaning with dots, Xs or Vs inside an Or")
        found.append(negative(name, reading.marks))
    return Decoded(_with_givens(found, board, **layout))
