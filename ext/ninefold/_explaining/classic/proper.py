"""Deductions need a proper puzzle: one with exactly one solution."""

from ninefold._board.errors import PuzzleError
from ninefold._solving.packed import solve_packed


def only_solution(line: str) -> str:
    solution, counts = solve_packed(line.encode())
    if counts[0] == 0:
        raise PuzzleError("this puzzle has no solution, so one of its givens must be wrong")
    if counts[0] > 1:
        raise PuzzleError("this puzzle has more than one solution, so logic alone cannot finish it")
    return solution.decode()
