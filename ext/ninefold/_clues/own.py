"""Rules of one's own. A user's function runs when its clue is made, and the clue keeps only data."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Annotated, Any, TypeAlias

from ninefold._board.board import Board
from ninefold._board.checks import PLACE
from ninefold._board.digits import Digits, as_digits, digits_in, in_words, mask_of
from ninefold._board.errors import PuzzleError
from ninefold._clues.automata import States, as_states, minimal, tabulated
from ninefold._clues.clue import Clue
from ninefold._clues.fields import CELLS, Cells, Kind, Text, several
from ninefold._clues.looks import Look
from ninefold._clues.patterns import matching, parsed
from ninefold._program import rules
from ninefold._program.tables import MOST_MOVES, TooLargeError, explore, unrolled

LOOKS = ("line", "cage", "dots", "shading", "none")
_USUAL_DIGITS = range(1, 10)
_DEEPEST = 10


class Own(Clue):
    """It has its author's `text`, and a `look` out of LOOKS."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if vars(self)["look"] not in LOOKS:
            raise PuzzleError(f"the look must be one of {', '.join(LOOKS)}, not {vars(self)['look']!r:.40}")

    def _say(self, board: Board) -> str:
        if not (text := vars(self)["text"].strip().rstrip(".")):
            return super()._say(board)
        return f"{text[0].upper()}{text[1:]}: {board.names(list(dict.fromkeys(self._cells())))}."

    def _drawn_as(self) -> Look:
        return Look(f"own_{vars(self)['look']}")


class Automaton(Own):
    cells: Cells
    states: Annotated[States, Kind(as_states)]
    text: Text = ""
    look: Text = "line"
    source: Text = ""
    """The code that it was made from on the page. It is only ever text."""
    type, name = "automaton", "Rule"
    _words = "{cells} follow a rule of the setter's own"
    _revisits = True

    def _check(self, board: Board) -> None:
        super()._check(board)
        made_for = self.states.made_for * (len(self.cells) if len(self.states.made_for) == 1 else 1)
        if len(made_for) != len(self.cells):
            raise PuzzleError(f"it was made for {len(made_for)} cells, not {len(self.cells)}")
        for cell, mask in zip(self.cells, made_for, strict=True):
            if board.values[cell] & ~mask:
                made, held = (in_words(digits_in(each)) for each in (mask, board.values[cell]))
                cure = "pass digits=" if cell < board.size else 'name a layer\'s cell as in layer["r1c1"]'
                raise PuzzleError(
                    f"it was made for digits {made}, and {board.name(cell)} holds one {held}: {cure}"
                )

    def _rules(self, board: Board) -> Iterator[rules.Rule]:
        yield rules.Spelt(self.cells, unrolled(self.states.moves, len(self.cells)))


def _values(cells: Sequence[Any], digits: Iterable[int]) -> list[Digits]:
    names = (cell for cell in cells if isinstance(cell, str))
    if not cells or any(name.isidentifier() and not PLACE.fullmatch(name) for name in names):
        raise PuzzleError("a rule of one's own must list its cells")
    usual = as_digits(digits, "the digits")
    return [getattr(cell, "values", usual) for cell in cells]


class Rule(Automaton):
    """The digits of `cells`, as arguments in that order, satisfy `predicate`.

    It is called now, once for each way to fill them with `digits`. A layer's cell has its own values.
    """

    def __init__(
        self,
        cells: Cells,
        predicate: Callable[..., object],
        text: str = "",
        look: str = "line",
        *,
        digits: Iterable[int] = _USUAL_DIGITS,
    ) -> None:
        values = _values(cells := CELLS.clean(cells, "the cells"), digits)
        super().__init__(cells, minimal(tabulated(predicate, values), list(map(mask_of, values))), text, look)


class Machine(Automaton):
    """From `start`, `step(state, digit)` takes the digits of `cells` in turn, and `accept(state)` the last
    state.

    `step` returns None to reject. Both are called now, once for each state that can be reached at each place.
    """

    def __init__(
        self,
        cells: Cells,
        start: Hashable,
        step: Callable[[Any, int], Hashable | None],
        accept: Callable[[Any], object] = lambda _: True,
        text: str = "",
        look: str = "line",
        *,
        digits: Iterable[int] = _USUAL_DIGITS,
    ) -> None:
        values = _values(cells := CELLS.clean(cells, "the cells"), digits)

        def onward(state: Hashable, place: int) -> Iterator[tuple[int, Hashable]]:
            return ((1 << digit, then) for digit in values[place] if (then := step(state, digit)) is not None)

        try:
            moves = explore(len(cells), start, onward, accept)
        except TooLargeError:
            raise TooLargeError(
                f"this Machine has over {MOST_MOVES:,} moves: keep less in its state, return None as soon as"
                " it cannot succeed, or split it into shorter ones"
            ) from None
        super().__init__(cells, minimal(moves, list(map(mask_of, values))), text, look)


class Regex(Own):
    cells: Cells
    pattern: Text
    text: Text = ""
    look: Text = "line"
    type, name = "regex", "Pattern"
    _words = "the digits of {cells} match {pattern}"
    _revisits = True

    def __post_init__(self) -> None:
        super().__post_init__()
        parsed(self.pattern)

    def _rules(self, board: Board) -> Iterator[rules.Rule]:
        try:
            yield rules.Spelt(
                self.cells, matching(self.pattern, board.values_of(self.cells), len(self.cells))
            )
        except TooLargeError:
            raise TooLargeError(
                f"the pattern {self.pattern!r:.40} needs too many states: split the line"
            ) from None


def _depth(clue: Clue) -> int:
    return 1 + max(map(_depth, clue.clues), default=0) if isinstance(clue, Combined) else 0


def _inner_clue(value: Any, what: str) -> Clue:
    if not isinstance(value, Clue):
        raise TypeError(f"{what} must be a clue from ninefold.clues, not {type(value).__name__}")
    if _depth(value) >= _DEEPEST:
        raise PuzzleError(f"clues may be nested {_DEEPEST} deep")
    return value


_CLUE = Kind(
    _inner_clue,
    lambda clue, board: f"({clue._say(board)[:-1]})",
    lambda clue, board: clue._placed(board),
    lambda clue: clue._cells(),
)
_Clues: TypeAlias = Annotated[Sequence[Clue], several(_CLUE, ", ")]


class Combined(Own):
    clues: _Clues
    text: Text = ""
    look: Text = "none"


class AllOf(Combined):
    type, name = "all_of", "All of these"
    _words = "{clues}"

    def _rules(self, board: Board) -> Iterator[rules.Rule]:
        return (rule for clue in self.clues for rule in clue._rules(board))


class AnyOf(Combined):
    type, name = "any_of", "At least one of these"
    _words = "{clues}"

    def _rules(self, board: Board) -> Iterator[rules.Rule]:
        yield rules.Either(tuple(tuple(clue._rules(board)) for clue in self.clues))
