"""The rules that a setter defines in ISS: tables of pairs, automata and regular expressions."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from urllib.parse import unquote

from ninefold import clues
from ninefold._board.board import Board
from ninefold._clues.clue import Clue
from ninefold._formats.foreign import iss_automata, pair_tables, shapes
from ninefold._formats.foreign.iss_arguments import Arguments, Context, Reader, first_of


def _named_lines(arguments: Arguments) -> Iterator[tuple[str, list[str]]]:
    """An empty argument starts another line, and so does a name after an underscore."""
    name = ""
    for is_break, words in groupby(arguments, lambda word: word[:1] in ("", "_")):
        if is_break:
            name = [name, *(unquote(word[1:]) for word in words if word)][-1]
        else:
            yield name, list(words)


def _pairs(every_two: bool, is_old: bool, context: Context, arguments: Arguments) -> Iterator[Clue]:
    key = first_of(arguments).translate(str.maketrans("-_", "_-")) if is_old else first_of(arguments)
    digits, bind = context.board.digits, pair_tables.among if every_two else pair_tables.along
    allowed = pair_tables.unpack(digits, key)
    for _, names in _named_lines(arguments[1:]):
        yield from bind(digits, allowed, context.cells(names))


def area_look(board: Board, cells: Sequence[int]) -> str:
    """For a rule that ISS only outlines: a cage if its cells are in one piece."""
    if max(cells, default=board.size) >= board.size:
        return "none"
    pieces = shapes.joined([cell, *set(cells).intersection(board.neighbours(cell))] for cell in cells)
    return "cage" if len(pieces) == 1 else "dots"


def _look(board: Board, cells: Sequence[int]) -> str:
    """A line only where the cells make one."""
    steps = pairwise(board.places[cell] for cell in cells)
    is_line = max(cells, default=0) < board.size and all(
        abs(a - c) <= 1 >= abs(b - d) for (a, b), (c, d) in steps
    )
    return "line" if is_line else area_look(board, cells)


def _automaton(context: Context, arguments: Arguments) -> Iterator[Clue]:
    for name, names in _named_lines(arguments[1:]):
        segments = context.segments(names)
        states = iss_automata.read(arguments[0], context.board.digits, list(map(len, segments)))
        cells = [cell for segment in segments for cell in segment]
        yield clues.Automaton(cells, states, name, _look(context.board, cells))


def _regex(context: Context, arguments: Arguments) -> Iterator[Clue]:
    written = first_of(arguments)
    pattern = unquote(written) if "%" in written else iss_automata.decoded(written).decode("latin-1")
    for _, names in _named_lines(arguments[1:]):
        yield clues.Regex(cells := context.cells(names), pattern, look=_look(context.board, cells))


RULES: dict[str, Reader] = {
    "Pair": partial(_pairs, False, False),
    "PairX": partial(_pairs, True, False),
    "Binary": partial(_pairs, False, True),
    "BinaryX": partial(_pairs, True, True),
    "NFA": _automaton,
    "Regex": _regex,
}
