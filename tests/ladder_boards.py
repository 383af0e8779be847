"""Boards of every kind that even the naive backtracker, or interpreted Python, finishes quickly."""

import random

from oracle import LEETCODE, solutions

SOLVED = next(solutions(LEETCODE))


def damaged(rng):
    """A solved grid with up to 52 blanks, and sometimes a changed digit, which may or may not clash."""
    cells = list(SOLVED)
    for cell in rng.sample(range(81), rng.randint(0, 52)):
        cells[cell] = rng.choice(".0")
    if rng.random() < 0.4:
        cells[rng.randrange(81)] = rng.choice("123456789")
    return "".join(cells)


def sample(size):
    rng = random.Random(9)
    return [SOLVED, SOLVED[1] + SOLVED[1:], LEETCODE, *(damaged(rng) for _ in range(size - 3))]


def expected(board, limit):
    found = sorted(solutions(board))
    return (found[0] if found else board), min(len(found), limit)
