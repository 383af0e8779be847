"""Whether two puzzles of any kind are the same to a solver.

A puzzle is taken as a graph of its rules, in which cells have no names, and nor have digits if the rules only
compare them. Its form is the least listing of that graph that refining colours and singling out cells gives.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import islice

from ninefold._board.board import Board
from ninefold._board.digits import digits_in, mask_of
from ninefold._model.sudoku import Sudoku, each_rule
from ninefold._program import rules as r
from ninefold._program.tables import Relation, equality, relation

_Link = tuple[str, Sequence[int], Sequence[int]]
"""What a rule says, its vertices, and the part that each plays in it."""

# Only a grid that is nearly empty or nearly full, with no clues, can have more. Some of its twins are then
# missed, but a form is always a whole listing, so different puzzles never share one.
_MOST_LISTINGS = 64


def _parts(sudoku: Sudoku) -> Iterator[r.Rule]:
    board = sudoku._board
    yield from (r.Distinct(house.cells) for house in board.houses)
    for rule in (rule for clue in sudoku.constraints for rule in each_rule(clue, board)):
        if isinstance(rule, r.Related):
            yield from (r.Related(rule.cells[at : at + 2], rule.table) for at in range(0, len(rule.cells), 2))
        else:
            yield rule


def _only_compares(rule: r.Rule, board: Board) -> bool:
    tables = equality(board.span), equality(board.span, False)
    return isinstance(rule, r.Distinct) or (isinstance(rule, r.Related) and rule.table in tables)


def has_free_digits(sudoku: Sudoku) -> bool:
    """Whether the digits can be renamed in any way."""
    return not sudoku.layers and all(_only_compares(rule, sudoku._board) for rule in _parts(sudoku))


def _flipped(mask: int, ends: int) -> int:
    return mask_of(ends - digit for digit in digits_in(mask) if digit <= ends)


@lru_cache(256)
def _table(table: Relation, values: int, ends: int, is_turned: bool) -> Relation:
    def allows(*pair: int) -> bool:
        first, second = (ends - digit if ends else digit for digit in pair[:: -1 if is_turned else 1])
        return first < len(table) and bool(table[first] >> second & 1)

    return relation(values, allows)


def _link(rule: r.Rule, board: Board, ends: int) -> _Link | None:
    """With `ends`, each digit d is read as `ends` - d; and it is None for a rule that cannot be so read."""
    match rule:
        case r.Distinct(cells):
            return "differ", cells, [0] * len(cells)
        case r.Related(cells, table):
            ways = [_table(table, board.span, ends, is_turned) for is_turned in (False, True)]
            return f"pair {min(ways)}", cells, [way != min(ways) for way in ways]
        case r.Total(cells, weights, total):
            return f"total {ends * sum(weights) - total if ends else total}", cells, weights
        case r.Within(cells, mask):
            return f"within {_flipped(mask, ends) if ends else mask}", cells, [0] * len(cells)
        case r.OneSetOf(cells, sets):
            return (
                f"sets {sorted(_flipped(each, ends) if ends else each for each in sets)}",
                cells,
                [0] * len(cells),
            )
        case r.Spelt(cells, graph) if not ends:
            return f"spelt {blake2b(graph).hexdigest()}", cells, range(len(cells))
        case r.Counted(cells, masks, ranges, None) if not ends:
            return f"counted {ranges}", cells, masks
        case r.EqualSums(groups) if not ends:
            return "equal sums", sum(groups, ()), [at for at, group in enumerate(groups) for _ in group]
    # Any other rule is taken with the names of its cells, which holds them in place.
    scope = r.scope(rule, board.size)
    return None if ends else (f"{rule} {board.plan}", scope, range(len(scope)))


def _ranks(items: Sequence[object]) -> list[int]:
    rank_of = {item: rank for rank, item in enumerate(sorted(set(items)))}  # type: ignore[type-var]
    return [rank_of[item] for item in items]


def _listings(colours: list[int], links: Sequence[_Link]) -> Iterator[list[tuple[object, ...]]]:
    while True:
        said = [
            (what, *sorted(zip(roles, map(colours.__getitem__, on), strict=True)))
            for what, on, roles in links
        ]
        seen: list[list[tuple[int, int]]] = [[] for _ in colours]
        for rank, (_, on, roles) in zip(_ranks(said), links, strict=True):
            for vertex, role in zip(on, roles, strict=True):
                seen[vertex].append((rank, role))
        finer = _ranks([(colour, *sorted(near)) for colour, near in zip(colours, seen, strict=True)])
        if finer == colours:
            break
        colours = finer
    shared = [(count, colour) for colour, count in Counter(colours).items() if count > 1]
    if not shared:
        yield sorted(set(said))
    for vertex in (at for at, colour in enumerate(colours) if shared and colour == min(shared)[1]):
        yield from _listings(_ranks([(colour, at != vertex) for at, colour in enumerate(colours)]), links)


def _first_colours(count: int, links: Sequence[_Link]) -> list[int]:
    """Vertices that have just the same parts in the same rules can trade places, so any order will do."""
    parts = [Counter[object]() for _ in range(count)]
    for number, (what, on, roles) in enumerate(links):
        for vertex, role in zip(on, roles, strict=True):
            parts[vertex][number if len(on) > 1 else what, role] += 1
    twins, colours = Counter[object](), []
    for each in (frozenset(own.items()) for own in parts):
        colours.append(twins[each])
        twins[each] += 1
    return colours


def _forms(sudoku: Sudoku) -> Iterator[bytes]:
    board, rules, domains = sudoku._board, set(_parts(sudoku)), sudoku._domains()
    is_free, cells = has_free_digits(sudoku), len(domains)
    ends = board.digits[0] + board.digits[-1]
    can_flip = not (is_free or sudoku.layers) and _flipped(board.mask, ends) == board.mask
    for flip in (0, ends)[: 1 + can_flip]:
        links: list[_Link | None] = [_link(rule, board, flip) for rule in rules]
        named: dict[int, int] = {}
        for cell, mask in enumerate(domains):
            if is_free and mask != board.mask:
                links.append(("given", (cell, named.setdefault(mask, cells + len(named))), (0, 1)))
            else:
                links.append((f"holds {_flipped(mask, flip) if flip else mask}", (cell,), (0,)))
        if None not in links:
            found = [*filter(None, links)]
            colours = _first_colours(cells + len(named), found)
            for listing in islice(_listings(colours, found), _MOST_LISTINGS):
                yield blake2b(repr((board.digits, listing)).encode(), digest_size=20).digest()


def form_of(sudoku: Sudoku) -> bytes:
    """Puzzles that have the same one are equivalent."""
    return min(_forms(sudoku))
