"""Seeded boards of every kind."""

import csv
import random

from oracle import ANTI_BRUTE_FORCE, INKALA, LEETCODE, solutions

# From Peter Norvig's "Solving Every Sudoku Puzzle": one with no solution and one with very many.
# Both stall a search that guesses at cells.
NORVIG_IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
NORVIG_HARD = ".....6....59.....82....8....45........3........6..3.54...325..6.................."
EMPTY = "." * 81
PROPER = [LEETCODE, INKALA, ANTI_BRUTE_FORCE]
GRIDS = [next(solutions(puzzle)) for puzzle in PROPER]


def disguised(board, rng):
    """The same puzzle relabelled, perhaps transposed, with its bands, stacks, rows and columns shuffled."""
    labels = dict(zip("123456789", rng.sample("123456789", 9), strict=True))
    rows, columns = (
        [3 * third + line for third in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = rng.choice([(9, 1), (1, 9)])
    return "".join(labels.get(board[down * row + across * column], ".") for row in rows for column in columns)


def changed(board, cell, digit):
    return board[:cell] + digit + board[cell + 1 :]


def thinned(rng, givens):
    kept = rng.sample(range(81), givens)
    return "".join(digit if cell in kept else "." for cell, digit in enumerate(rng.choice(GRIDS)))


def mistyped(board, rng):
    return changed(board, rng.randrange(81), rng.choice("123456789"))


def one_given_short(board, rng):
    return changed(board, rng.choice([cell for cell, digit in enumerate(board) if digit != "."]), ".")


KINDS = {
    "full": lambda rng: rng.choice(GRIDS),
    "full and wrong": lambda rng: mistyped(rng.choice(GRIDS), rng),
    "proper": lambda rng: rng.choice(PROPER),
    "proper but for a typo": lambda rng: mistyped(rng.choice(PROPER), rng),
    "a given short": lambda rng: one_given_short(rng.choice([LEETCODE, INKALA]), rng),
    "dense": lambda rng: thinned(rng, rng.randint(30, 80)),
    "dense with a typo": lambda rng: mistyped(thinned(rng, rng.randint(24, 60)), rng),
    "sparse": lambda rng: thinned(rng, rng.randint(0, 29)),
    "noise": lambda rng: "".join(rng.choice("123456789" + "." * 50) for _ in range(81)),
}


def of_every_kind(size, seed=0):
    rng, kinds = random.Random(seed), list(KINDS.values())
    return [disguised(kinds[place % len(kinds)](rng), rng) for place in range(size)]


def known_counts(corpus):
    """The corpus boards, each with its count and whether that is only a lower bound."""
    with (corpus / "boards.tsv").open() as table:
        rows = [(row["puzzle"], row["count"]) for row in csv.DictReader(table, delimiter="\t")]
    rows += [line.split(":")[:2] for line in (corpus / "tdoku_counts.txt").read_text().split()]
    return [(board, int(count.removeprefix(">=")), count.startswith(">=")) for board, count in rows]
