"""What every type of clue has in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, dataclass_transform

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, in_words
from ninefold._board.errors import PuzzleError
from ninefold._board.plan import MOST_CELLS
from ninefold._clues.fields import Cells, Kind, Number
from ninefold._clues.looks import Look, Tool
from ninefold._program.rules import Rule

_LARGEST_VALUE = 1_000_000


def at_least(count: int) -> range:
    return range(count, MOST_CELLS + 1)


@dataclass_transform(frozen_default=True, eq_default=False)
@dataclass(frozen=True, eq=False)
class Clue:
    """A rule beyond rows, columns and regions. A cell is a number from 0, or a name such as "r1c1"."""

    type: ClassVar[str]
    """Its name in JSON."""
    name: ClassVar[str]
    """Its name for people."""
    _words: ClassVar[str]
    """The rest of the sentence that states it, with its fields in braces."""
    _look: ClassVar[Look] = Look()
    _tool: ClassVar[Tool | None] = None
    _sizes: ClassVar[range] = at_least(1)
    _revisits: ClassVar[bool] = False
    """Whether `cells` may list a cell twice."""
    _least_value: ClassVar[int] = 0
    _kinds: ClassVar[dict[str, Kind]] = {}

    def __init_subclass__(cls) -> None:
        annotations = cls.__annotations__.items()
        if own := {name: hint.__metadata__[0] for name, hint in annotations if hasattr(hint, "__metadata__")}:
            cls._kinds = cls._kinds | own
            dataclass(frozen=True, eq=False)(cls)
        if "_words" in vars(cls) and "name" in vars(cls):
            cls.__doc__ = f"{cls.name}: {cls._words.replace('{', '`').replace('}', '`')}."

    def __post_init__(self) -> None:
        fields = vars(self)
        for name, kind in self._kinds.items():
            fields[name] = kind.clean(fields[name], f"the {name.rstrip('_')}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clue) and self.type == other.type and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.type, *vars(self).values()))

    def _with(self, **changes: Any) -> Self:
        twin = object.__new__(self.__class__)
        vars(twin).update(vars(self), **changes)
        return twin

    def _placed(self, board: Board) -> Self:
        """With numbers for its cells. Raises PuzzleError unless it makes sense here, though it need not
        hold."""
        fields = vars(self)
        moved = {name: kind.placed(fields[name], board) for name, kind in self._kinds.items() if kind.placed}
        placed = self if all(moved[name] is fields[name] for name in moved) else self._with(**moved)
        placed._check(board)
        return placed

    def _cells(self) -> list[int]:
        """Every cell that it names."""
        return [cell for name, kind in self._kinds.items() for cell in kind.cells(vars(self)[name])]

    def _check(self, board: Board) -> None:
        fields = vars(self)
        if (cells := fields.get("cells")) is not None:
            if len(cells) not in self._sizes:
                low, high = self._sizes[0], self._sizes[-1]
                wanted = low if low == high else f"{low} to {high}"
                raise PuzzleError(f"the number of cells must be {wanted}, not {len(cells)}")
            if not self._revisits and len(set(cells)) < len(cells):
                raise PuzzleError(f"{board.name(max(cells, key=cells.count))} is listed twice")
        if fields.get("value") is not None and not self._least_value <= fields["value"] <= _LARGEST_VALUE:
            limits = f"{self._least_value:,} to {_LARGEST_VALUE:,}"
            raise PuzzleError(f"the value must be from {limits}, not {fields['value']}")

    def _terms(self, board: Board) -> dict[str, str]:
        """What the braces in its words and its look stand for."""
        said = {name: kind.say(vars(self)[name], board) for name, kind in self._kinds.items()}
        return {"name": self.name, "lowest": str(board.digits[0]), "highest": str(board.digits[-1]), **said}

    def _say(self, board: Board) -> str:
        return f"{self.name}: {self._words.format_map(self._terms(board))}."

    def _drawn_as(self) -> Look:
        return self._look

    def _rules(self, board: Board) -> Iterable[Rule]:
        """What it demands. Where the board has houses, the rules may count on them."""
        raise NotImplementedError


class OnCells(Clue):
    cells: Cells


class WithValue(OnCells):
    value: Number


def check_digits(digits: Iterable[int], board: Board) -> None:
    allowed = digits_in(board.span)
    for digit in digits:
        if digit not in allowed:
            raise PuzzleError(f"{digit} is not a digit {in_words(allowed)}")
