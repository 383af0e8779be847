"""Random puzzles with every type of clue. They make sense, but need not have a solution."""

from functools import lru_cache
from math import isqrt

from ninefold import PuzzleError, clues
from ninefold._board.board import Board, square_board
from ninefold._board.plan import default_box
from ninefold._model.document import TYPES
from ninefold._model.sudoku import Sudoku

NEED_THEIR_OWN_BOARD = {"chaos", "doppelganger"}
KINDS = sorted(TYPES.keys() - NEED_THEIR_OWN_BOARD)
"""Those that fit a plain square grid."""
WHOLE_GRID = [kind for kind in KINDS if not TYPES[kind]._kinds or kind in ("negative", "connected")]
LOCAL_KINDS = [kind for kind in KINDS if kind not in WHOLE_GRID]
_PATTERNS = [
    ".*1.*",
    "[12].*[^1]",
    "(.[13])*.?",
    "(1|2.|3..)+",
    "[2-4]{2,}.?",
    ".{1,2}(3|41?)*.",
    "(1?2?)*[34]+.*",
]

_squares = lru_cache(Board.squares)


def _walk(random, grid, length):
    cells = [random.randrange(grid.size)]
    while len(cells) < length:
        ahead = [cell for cell in grid.neighbours(cells[-1]) if cell not in cells]
        cells.append(random.choice(ahead or [cell for cell in range(grid.size) if cell not in cells]))
    return cells


def _rule(random, line, grid):
    modulus, weights = random.randint(2, 4), random.choices(range(1, 4), k=len(line))
    cells = [*line[:-1], random.choice(line)]
    return clues.Rule(
        cells,
        lambda *digits: sum(map(int.__mul__, weights, digits)) % modulus == 0,
        digits=range(grid.span.bit_length()),
    )


def _inner_clues(random, grid):
    def fits(clue):
        try:
            return clue._placed(grid)
        except PuzzleError:
            return None

    kinds = random.choices([kind for kind in LOCAL_KINDS if "_of" not in kind or random.random() < 0.5], k=3)
    return list(filter(fits, (random_clue(random, kind, grid) for kind in kinds)))[: random.randint(1, 3)]


def random_clue(random, kind, grid):
    """Mostly as a setter would draw it, and sometimes with scattered cells, which may be a layer's."""
    side, make = grid.side, TYPES[kind]
    if kind in ("automaton", "any_of", "all_of"):
        return (
            _rule(random, _walk(random, grid, 3), grid)
            if kind == "automaton"
            else make(_inner_clues(random, grid))
        )
    length = random.randint(3, 4)
    cells = _walk(random, grid, 6) if random.random() < 0.8 else random.sample(range(len(grid.values)), 6)
    line, digit = cells[:length], random.choice(grid.digits)
    house = random.choice(grid.rows + grid.columns)[:: random.choice([1, -1])]
    start, way = random.choice(grid.rows[0]), random.choice([1, -1])
    slant = [cell for step in range(side) if (cell := grid.step(start, step, way * step)) is not None]
    digits = random.sample(grid.digits, random.randint(1, 3))
    total = sum(random.choices(grid.digits, k=length))
    pill, flag = random.choice([1, 1, 2]), random.random() < 0.5
    arguments = {
        **dict.fromkeys(["difference", "ratio"], (cells[:2], random.randint(1, 3))),
        **dict.fromkeys(["whisper", "lockout", "modular"], (line, random.choice([2, 3, side // 2]))),
        **dict.fromkeys(["skyscraper", "hidden_skyscraper", "numbered_room"], (house, digit)),
        **dict.fromkeys(["sandwich", "x_sum"], (house, random.randint(0, 2 * side))),
        **dict.fromkeys(["lunchbox", "rellik"], (line, random.randint(0, side + 2))),
        **dict.fromkeys(["equal_sum", "same_values"], ([cells[:2], cells[2:4], cells[4:]][: 2 + flag],)),
        "given": (cells[0], digit),
        "candidates": (line[:2], digits),
        "quadruple": (random.choice([*_squares(grid), line]), random.choices(grid.digits, k=2)),
        "diagonal": (slant,),
        "cage": (line, random.choice([total, None])),
        "sum": (line, total),
        "sum_line": (cells, random.randint(side, side + 3), flag),
        "weighted_sum": (line, random.choices([-2, -1, 1, 3], k=length), random.randint(-2, side)),
        "little_killer": (slant[::way], len(slant) * digit),
        "arrow": (cells[:pill], cells[pill:][: length - 1 + pill]),
        "xv": (cells[:2], random.choice([5, 10, digit + 2])),
        "greater": (cells[:2],),
        "pair": (cells[:2], [random.choices(grid.digits, k=2) for _ in range(2 * side)]),
        "clone": (cells[:2], cells[2:4]),
        "full_rank": (house, random.randint(1, 4 * side), flag),
        "contains": (cells, random.choices(grid.digits, k=3), flag),
        "look_and_say": (cells, [(random.randint(0, 2), each) for each in digits[:2]]),
        "count": random.choice(
            [(cells, digits, 1, 2), (cells, digits, None, 1), (cells, digits, None, None, cells[0])]
        ),
        "count_distinct": (random.choice(cells), line),
        "connected": random.choice(
            [(range(grid.size), grid.digits[1:]), (cells, digits), (cells, digits, 2)]
        ),
        "chaos_count": (cells[0], cells[1:], int(flag)),
        "chaos_arrow": (cells[0], [cells[1:4], [cells[1], *cells[4:]]], int(flag)),
        "regex": (line, random.choice(_PATTERNS)),
        "doppelganger": (),
        "negative": random.choice(
            [([1],), ([], [2]), ([], [], [5, 10]), ([3], [], [], [cells[:2]]), ([1], [2], [], [cells[:2]])]
        ),
    }
    return make(*arguments.get(kind, (line,) if make._kinds else ()))


def random_sudoku(random, kind, sides=(4, 6, 9), others=2, kinds=KINDS):
    """A clue of this kind and up to `others` more, in boxes, boxes on their side, a jigsaw or neither."""
    side = random.choice([side for side in sides if kind != "windoku" or isqrt(side) ** 2 == side])
    box = default_box(side) or (1, side)
    jigsaw = [[(cell + side) % side**2 for cell in region] for region in square_board(side, box).regions]
    layouts = [{}, {}, {"box": box[::-1]}, {"regions": jigsaw}, {"box": None}] if box[0] > 1 else [{}]
    layout = random.choice(layouts[:4] if kind in ("disjoint", "region_sum") else layouts)
    grid = Sudoku(side=side, **layout)._board
    unfit = {"windoku", *(() if grid.regions else ("disjoint", "region_sum"))}
    kinds = [kind, *random.sample(sorted(set(kinds) - unfit), random.randint(0, others))]
    givens = [0] * grid.size
    givens[random.randrange(grid.size)] = random.randint(0, side)
    return Sudoku(givens, [random_clue(random, kind, grid) for kind in kinds], **layout)
