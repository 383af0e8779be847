"""What each of ISS's named rules means: from its arguments to our clues."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ninefold import clues
from ninefold._board.board import Board
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue
from ninefold._formats.foreign import iss_layers, iss_own, shapes
from ninefold._formats.foreign.checks import number
from ninefold._formats.foreign.iss_arguments import Arguments, Context, Reader, digits_of, first_of, ray_from

FLAGS = {
    "AntiKnight": clues.AntiKnight(),
    "AntiKing": clues.AntiKing(),
    "AntiTaxicab": clues.AntiTaxicab(),
    "DutchFlatmates": clues.DutchFlatmates(),
    "GlobalEntropy": clues.GlobalEntropy(),
    "GlobalMod": clues.GlobalModular(),
}
LINES: dict[str, Callable[[Sequence[int]], Clue]] = {
    "Thermo": clues.Thermo,
    "Renban": clues.Renban,
    "Palindrome": clues.Palindrome,
    "Between": clues.Between,
    "Zipper": clues.Zipper,
    "Entropic": clues.Entropic,
    "DoubleArrow": clues.DoubleArrow,
    "AllDifferent": clues.ExtraRegion,
    "CountingCircles": clues.CountingCircles,
    "EqualityCage": clues.EqualityCage,
    "ValueIndexing": clues.ValueIndex,
}
MEASURED_LINES = {
    "Whisper": clues.Whisper,
    "Lockout": clues.Lockout,
    "Modular": clues.Modular,
    "Lunchbox": clues.Lunchbox,
    "RellikCage": clues.Rellik,
}
MARKS: dict[str, Callable[[Sequence[int]], Clue]] = {
    "WhiteDot": clues.Difference,
    "BlackDot": clues.Ratio,
    "X": partial(clues.XV, value=10),
    "V": partial(clues.XV, value=5),
    "GreaterThan": clues.Greater,
}
BOTH_ENDS = {
    "XSum": clues.XSum,
    "Skyscraper": clues.Skyscraper,
    "HiddenSkyscraper": clues.HiddenSkyscraper,
    "NumberedRoom": clues.NumberedRoom,
    "FullRank": clues.FullRank,
}
NEGATIVES = ("AntiConsecutive", "StrictKropki", "StrictXV")


def _givens(context: Context, arguments: Arguments) -> Iterator[Clue]:
    for name, *digits in (argument.split("_") for argument in arguments):
        cell = context.cell(name)
        what = f"the digit in {context.board.name(cell)}"
        yield clues.Candidates([cell], sorted({number(digit, what) for digit in digits}))


def _flag(clue: Clue, context: Context, arguments: Arguments) -> Iterator[Clue]:
    yield clue


def _line(make: Callable[[Sequence[int]], Clue], context: Context, arguments: Arguments) -> Iterator[Clue]:
    cells = context.cells(arguments)
    yield make(list(dict.fromkeys(cells)) if make is clues.ExtraRegion else cells)


def _measured(
    make: Callable[[Sequence[int], int], Clue], context: Context, arguments: Arguments
) -> Iterator[Clue]:
    if make is clues.Whisper and first_of(arguments)[:1].isalpha():
        arguments = ["5", *arguments]
    yield make(*context.number_first(arguments))


def _marks(make: Callable[[Sequence[int]], Clue], context: Context, arguments: Arguments) -> Iterator[Clue]:
    """Any two neighbours in the list are bound, the earlier one first."""
    order = {cell: place for place, cell in enumerate(dict.fromkeys(context.cells(arguments)))}
    pairs = [(a, b) for a in order for b in context.board.neighbours(a) if order.get(b, -1) > order[a]]
    if not pairs:
        raise PuzzleError("no two of its cells are neighbours")
    return map(make, pairs)


def _cage(context: Context, arguments: Arguments) -> Iterator[Clue]:
    """A cell that is listed twice counts twice in the total."""
    cells, total = context.number_first(arguments)
    distinct = list(dict.fromkeys(cells))
    yield clues.Cage(distinct, total if total and distinct == cells else None)
    if total and distinct != cells:
        yield clues.Sum(cells, total)


def _sum(context: Context, arguments: Arguments) -> Iterator[Clue]:
    """`TOTAL_=_1_-10` gives each cell a weight."""
    written, _, factors = first_of(arguments).partition("_=_")
    cells, total = context.cells(arguments[1:]), number(written, "the total")
    weights = [number(factor, "a weight") for factor in factors.split("_")] if factors else [1] * len(cells)
    if len(weights) != len(cells):
        raise PuzzleError("it needs one weight for each cell")
    terms = sorted(zip(weights, cells, strict=True), key=lambda term: min(term[0], 1))
    taken = [weight for weight, _ in terms if weight != 1]
    added = [cell for weight, cell in terms if weight == 1]
    if not taken and total >= 0:
        yield clues.Sum(added, total)
    elif added and not total and taken == [-100, -10, -1][-len(taken) :]:
        yield clues.Arrow([cell for _, cell in terms[: len(taken)]], added)
    else:
        yield clues.WeightedSum(cells, weights, total)


def _sum_line(context: Context, arguments: Arguments) -> Iterator[Clue]:
    is_loop = list(arguments[-1:]) == ["LOOP"]
    yield clues.SumLine(*context.number_first(arguments[: len(arguments) - is_loop]), is_loop)


def _arrow(context: Context, arguments: Arguments) -> Iterator[Clue]:
    cells = context.cells(arguments)
    yield clues.Arrow(cells[:1], cells[1:])


def _pill_arrow(context: Context, arguments: Arguments) -> Iterator[Clue]:
    cells, size = context.number_first(arguments)
    if size not in (2, 3):
        raise PuzzleError("a pill has 2 or 3 cells")
    pill, digits = sorted(cells[:size]), context.board.digits
    yield clues.Arrow(pill, cells[size:])
    if digits[-1] > 9:
        yield clues.Candidates(pill[1:], range(digits[0], 10))


def _region_sum(context: Context, arguments: Arguments) -> Iterator[Clue]:
    if iss_layers.REGION_LAYER in context.board.planes:
        raise PuzzleError("it has no meaning in a chaos construction")
    if context.board.regions:
        yield clues.RegionSum(context.cells(arguments))


def _diagonal(context: Context, arguments: Arguments) -> Iterator[Clue]:
    if first_of(arguments) not in ("1", "+1", "-1") or context.board.height != context.board.width:
        raise PuzzleError("its direction must be 1 or -1, and the grid square")
    yield clues.Diagonal(shapes.diagonal(context.board.side, arguments[0] != "-1"))


def _disjoint(context: Context, arguments: Arguments) -> Iterator[Clue]:
    """The places are those in the usual boxes, whatever the regions."""
    if context.boxes and tuple(context.boxes) == context.board.regions:
        yield clues.Disjoint()
    else:
        yield from map(clues.ExtraRegion, zip(*context.boxes, strict=True))


def _windoku(context: Context, arguments: Arguments) -> Iterator[Clue]:
    board = context.board
    if board.height != board.width:
        raise PuzzleError("it needs a square grid")
    if context.boxes:
        height, width = (at + 1 for at in board.places[context.boxes[0][-1]])
        if height == width and height * width == board.side:
            yield clues.Windoku()
        else:
            yield from map(clues.ExtraRegion, shapes.windows(board.side, height, width))


def _quad(context: Context, arguments: Arguments) -> Iterator[Clue]:
    corner = context.cell(first_of(arguments))
    cells = [context.board.step(corner, down, right) for down in (0, 1) for right in (0, 1)]
    if None in cells:
        raise PuzzleError(f"its square from {context.board.name(corner)} reaches outside the grid")
    yield clues.Quadruple(cells, [number(digit, "a digit") for digit in arguments[1:]])


def _contain(exactly: bool, context: Context, arguments: Arguments) -> Iterator[Clue]:
    digits, cells = digits_of(first_of(arguments)), context.cells(arguments[1:])
    is_quadruple = not exactly and len(set(cells)) == len(cells) <= 4
    yield clues.Quadruple(cells, digits) if is_quadruple else clues.Contains(cells, digits, exactly)


def _look_and_say(context: Context, arguments: Arguments) -> Iterator[Clue]:
    digits = [number(mark, "each of its digits") for mark in first_of(arguments)]
    if len(digits) % 2:
        raise PuzzleError("it needs pairs of a count and a digit")
    yield clues.LookAndSay(context.cells(arguments[1:]), list(zip(digits[::2], digits[1::2], strict=True)))


def _count_distinct(context: Context, arguments: Arguments) -> Iterator[Clue]:
    yield clues.CountDistinct(context.cell(first_of(arguments)), context.cells(arguments[1:]))


def _same_values(context: Context, arguments: Arguments) -> Iterator[Clue]:
    cells, sets = context.number_first(arguments)
    if sets < 1 or len(cells) % min(sets, len(cells) or 1):
        raise PuzzleError(f"{len(cells)} cells do not make {sets} sets of one size")
    if (size := len(cells) // sets) > 1:
        yield clues.SameValues([cells[start : start + size] for start in range(0, len(cells), size)])
    elif len(distinct := list(dict.fromkeys(cells))) > 1:
        yield clues.Clone(distinct[:-1], distinct[1:])


def _same_in_houses(context: Context, arguments: Arguments) -> Iterator[Clue]:
    houses = dict.fromkeys([*(house.cells for house in context.board.houses), *context.pieces])
    if (size := max(map(len, houses), default=0)) not in (0, len(context.board.digits)):
        yield clues.SameValues([cells for cells in houses if len(cells) == size])


def _equal_sum(context: Context, arguments: Arguments) -> Iterator[Clue]:
    yield clues.EqualSum(context.segments(arguments))


def _house(board: Board, name: str) -> Sequence[int]:
    lines = {"R": board.rows, "C": board.columns}.get(name[:1].upper(), ())
    if name[1:] not in map(str, range(1, len(lines) + 1)):
        raise PuzzleError(f"{name!r:.40} does not name a row or column")
    return lines[int(name[1:]) - 1]


def _sandwich(context: Context, arguments: Arguments) -> Iterator[Clue]:
    yield clues.Sandwich(
        _house(context.board, "".join(arguments[1:])), number(first_of(arguments), "the total")
    )


def _both_ends(
    make: Callable[[Sequence[int], int], Clue], context: Context, arguments: Arguments
) -> Iterator[Clue]:
    line = _house(context.board, first_of(arguments))
    if len(arguments) > 3:
        raise PuzzleError("a line has only two ends")
    make = partial(clues.FullRank, ties=context.ties) if make is clues.FullRank else make
    for cells, value in zip((line, line[::-1]), arguments[1:], strict=False):
        if value:
            yield make(cells, number(value, "the value"))


def _ties(context: Context, arguments: Arguments) -> Iterator[Clue]:
    if first_of(arguments) not in ("none", "only-unclued", "any"):
        raise PuzzleError("it must be none, only-unclued or any")
    yield from [clues.DistinctLines()] * (arguments[0] == "none")


def little_killers(board: Board) -> dict[int, list[int]]:
    """Each diagonal by its first cell. Those from an edge all run one way, turning with the edge."""
    starts = [
        *((cell, 1, 1) for cell in board.columns[0][:-1]),
        *((cell, -1, -1) for cell in board.columns[-1][1:-1]),
        *((cell, 1, -1) for cell in board.rows[0][1:]),
        *((cell, -1, 1) for cell in board.rows[-1][1:-1]),
    ]
    found: dict[frozenset[int], list[int]] = {}
    for cell, down, right in starts:
        line = ray_from(board, cell, down, right)
        found.setdefault(frozenset(line), line)
    return {line[0]: line for line in found.values()}


def _little_killer(context: Context, arguments: Arguments) -> Iterator[Clue]:
    cells, total = context.number_first(arguments)
    if len(cells) != 1 or not (line := little_killers(context.board).get(cells[0])):
        raise PuzzleError("it needs one cell at the edge, where a diagonal starts")
    yield clues.LittleKiller(line, total)


def _indexing(context: Context, arguments: Arguments) -> Iterator[Clue]:
    if first_of(arguments) not in ("R", "C"):
        raise PuzzleError("its first argument must be R or C")
    yield (clues.RowIndex if arguments[0] == "R" else clues.ColumnIndex)(context.cells(arguments[1:]))


RULES: dict[str, Reader] = {
    **{name: partial(_flag, clue) for name, clue in FLAGS.items()},
    **{name: partial(_line, make) for name, make in LINES.items()},
    **{name: partial(_measured, make) for name, make in MEASURED_LINES.items()},
    **{name: partial(_marks, make) for name, make in MARKS.items()},
    **{name: partial(_both_ends, make) for name, make in BOTH_ENDS.items()},
    **iss_own.RULES,
    **iss_layers.RULES,
    "": _givens,
    "Given": _givens,
    "Cage": _cage,
    "Sum": _sum,
    "SumLine": _sum_line,
    "Arrow": _arrow,
    "PillArrow": _pill_arrow,
    "RegionSumLine": _region_sum,
    "Diagonal": _diagonal,
    "DisjointSets": _disjoint,
    "Windoku": _windoku,
    "Quad": _quad,
    "ContainAtLeast": partial(_contain, False),
    "ContainExact": partial(_contain, True),
    "LookAndSay": _look_and_say,
    "CountDistinct": _count_distinct,
    "SameValues": _same_values,
    "RegionSameValues": _same_in_houses,
    "EqualSum": _equal_sum,
    "Sandwich": _sandwich,
    "FullRankTies": _ties,
    "LittleKiller": _little_killer,
    "Indexing": _indexing,
    "AntiConsecutive": partial(_flag, clues.Negative(differences=[1])),
}


def negative(name: str, marks: Sequence[Clue]) -> Clue:
    """`marks` are the dots, Xs and Vs that were written as such."""
    if name == "AntiConsecutive":
        return clues.Negative(differences=[1])
    if name == "StrictXV":
        return shapes.no_other_sums(marks)
    dots = [mark.cells for mark in marks if isinstance(mark, clues.Difference | clues.Ratio)]
    return clues.Negative(differences=[1], ratios=[2], except_=dots)
