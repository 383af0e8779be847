"""A whole puzzle: its board, its givens and its clues."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, Literal

from ninefold._board.board import Board, board_of, square_plan
from ninefold._board.classic import BLANK
from ninefold._board.digits import SYMBOLS, Digits, in_words, symbols
from ninefold._board.errors import PuzzleError
from ninefold._board.layers import Layer
from ninefold._board.plan import Box, Cells, Place, Plan, checked_plan, usual_box
from ninefold._clues.cells import Given
from ninefold._clues.clue import Clue
from ninefold._model.givens import as_text, implied_side, loose_values, on_grid
from ninefold._model.words import checked_words
from ninefold._program.rules import Rule
from ninefold._program.tables import TooLargeError

MOST_CLUES = 5000
MOST_CLUE_CELLS = 100_000
_CLASSIC = square_plan(9, (3, 3))


def _placed(constraints: Iterable[Clue], board: Board) -> Iterator[Clue]:
    listed = 0
    for number, clue in enumerate(islice(constraints, MOST_CLUES + 1), 1):
        if number > MOST_CLUES:
            raise PuzzleError(f"a puzzle may have {MOST_CLUES:,} clues, and this has more")
        if not isinstance(clue, Clue):
            raise TypeError(f"constraints are clues from ninefold.clues, not {type(clue).__name__}")
        try:
            placed = clue._placed(board)
        except PuzzleError as error:
            raise PuzzleError(f"clue {number} ({clue.name}): {error}") from None
        if (listed := listed + len(placed._cells())) > MOST_CLUE_CELLS:
            raise PuzzleError(f"the clues of a puzzle may list {MOST_CLUE_CELLS:,} cells in all")
        yield placed


def blamed(clue: Clue, board: Board, error: TooLargeError) -> PuzzleError:
    return PuzzleError(f"{clue.name} at {board.names(clue._cells()[:1]) or 'this size'}: {error}")


def each_rule(clue: Clue, board: Board) -> Iterator[Rule]:
    try:
        yield from clue._rules(board)
    except TooLargeError as error:
        raise blamed(clue, board, error) from None


@dataclass(frozen=True, init=False)
class Sudoku:
    """A puzzle on any board, with any clues. It cannot be changed once it is made.

    `givens` is one character a cell, or numbers flat or in rows. A blank is "." or None, or 0 unless that is
    a digit. They give the `side`, which is otherwise 9; a rectangle has a `shape`, (height, width), instead.
    `digits` run from 1 to the longer side unless they are given. `box` is (height, width), or None for no
    boxes, and `regions` replace the boxes. `grids` is "samurai", "twodoku", "butterfly", or each grid's top
    left corner. Without `houses`, digits may repeat along rows and columns. `layers` are extra cells.

    The rest plays no part in equality. `rules` are the author's own words, and `solution` is the one stored
    with the puzzle. `alphabet` has the character in which answers give each digit. `unread` describes what a
    reader met and could not turn into clues.
    """

    givens: str
    constraints: tuple[Clue, ...]
    shape: tuple[int, int]
    digits: Digits
    box: Box | None
    regions: tuple[Cells, ...] | None
    grids: tuple[Place, ...]
    houses: bool
    layers: tuple[Layer, ...]
    title: str = field(compare=False, repr=False)
    author: str = field(compare=False, repr=False)
    rules: str = field(compare=False, repr=False)
    solution: str | None = field(compare=False, repr=False)
    alphabet: str | None = field(compare=False, repr=False)
    unread: tuple[str, ...] = field(compare=False, repr=False)

    def __init__(
        self,
        givens: str | Iterable[Any] | None = None,
        constraints: Iterable[Clue] = (),
        *,
        side: int | None = None,
        shape: Sequence[int] | None = None,
        digits: Iterable[int] | None = None,
        box: Sequence[int] | Literal["auto"] | None = "auto",
        regions: Iterable[Iterable[int | str]] | None = None,
        grids: str | Sequence[str | Sequence[int]] | None = None,
        houses: bool = True,
        layers: Sequence[Layer] = (),
        title: str = "",
        author: str = "",
        rules: str = "",
        solution: str | Iterable[Any] | None = None,
        alphabet: str | None = None,
        unread: Sequence[str] = (),
    ) -> None:
        values, rows = (None, None) if givens is None else loose_values(givens, "the givens")
        if side is None and shape is None:
            if values is None or grids is not None:
                side = 9
            elif rows and rows[0] != rows[1]:
                raise PuzzleError(
                    f"the givens have {rows[0]} rows of {rows[1]}: for a rectangle, give its shape"
                )
            else:
                side = implied_side(len(values))
        board = board_of(checked_plan(side, shape, digits, box, regions, grids, houses, layers))
        line = BLANK * board.size if values is None else as_text(on_grid(values, rows, board, "the givens"))
        vars(self).update(board.plan._asdict(), givens=line, constraints=tuple(_placed(constraints, board)))
        vars(self).update(
            checked_words(board, solution, alphabet, unread, title=title, author=author, rules=rules),
            _board=board,
        )

    @property
    def side(self) -> int:
        """Of each grid; the longer one of a rectangle."""
        return max(self.shape)

    @property
    def _plan(self) -> Plan:
        return Plan(self.shape, self.digits, self.box, self.regions, self.grids, self.houses, self.layers)

    @cached_property
    def _board(self) -> Board:
        return board_of(self._plan)

    def _replace(self, **changes: Any) -> "Sudoku":
        """With any other arguments, which are checked."""
        return replace(self, **changes)

    def _with(self, **changes: Any) -> "Sudoku":
        """With other `givens` as text, or other `constraints` that are already placed. Nothing is checked."""
        twin = object.__new__(Sudoku)
        vars(twin).update(vars(self), **changes)
        vars(twin)["constraints"] = tuple(twin.constraints)
        vars(twin).pop("_board", None)
        return twin

    @property
    def _is_classic(self) -> bool:
        return not self.constraints and self._plan == _CLASSIC

    @property
    def _kind(self) -> str:
        """What sets it apart from a classic puzzle, as in "a 6x6 puzzle with cage and thermo clues"."""
        types = list(dict.fromkeys(clue.type for clue in self.constraints))
        boxes = "{}x{} boxes".format(*self.box) if self.box else "no boxes"
        extras = {
            f"{len(self.grids)} grids": len(self.grids) > 1,
            f"digits {in_words(self.digits)}": self.digits != tuple(range(1, self.side + 1)),
            "no houses": not self.houses,
            "jigsaw regions": self.regions,
            boxes: self.houses and not self.regions and self.box != usual_box(self.shape, self.side),
            "extra cells": self.layers,
            "something that was not read": self.unread,
            " and ".join(filter(None, [", ".join(types[:-1]), *types[-1:]])) + " clues": types,
        }
        special = " and ".join(words for words, applies in extras.items() if applies)
        return " with ".join(filter(None, ["a {}x{} puzzle".format(*self.shape), special]))

    def _clues(self) -> list[Clue]:
        """The constraints, and then the givens."""
        digits = enumerate(self.givens)
        return [*self.constraints, *(Given(cell, SYMBOLS.index(d)) for cell, d in digits if d != BLANK)]

    def _domains(self) -> list[int]:
        """For each cell, layers included, a mask of its given or else of all that it may hold."""
        board = self._board
        return [*map(board.mask_of_mark.__getitem__, self.givens), *board.values[board.size :]]

    @property
    def _symbols(self) -> str:
        """By value, the character that shows a digit."""
        return self._in_alphabet(SYMBOLS)

    def _in_alphabet(self, text: str) -> str:
        """Digits in our own characters, in the puzzle's."""
        if not self.alphabet or self.layers:
            return text
        return text.translate(str.maketrans(symbols(self.digits), self.alphabet))

    def _from_alphabet(self, text: str) -> str:
        """The other way. Text with characters from outside the alphabet is taken to be in ours already."""
        if self.alphabet and not self.layers:
            for theirs in (text, text.upper(), text.lower()):
                if set("".join(theirs.split())) <= {*self.alphabet, BLANK}:
                    return theirs.translate(str.maketrans(self.alphabet, symbols(self.digits)))
        return text

    def describe(self, clue: Clue) -> str:
        """A clue's rule in words, with its cells named as on this board."""
        words = clue._placed(self._board)._say(self._board)
        start, _, digit = words.rpartition(" ")
        return f"{start} {self._in_alphabet(digit)}" if isinstance(clue, Given) else words

    def _repr_svg_(self) -> str:
        from ninefold import svg

        return svg(self)
