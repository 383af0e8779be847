"""New puzzles for the page."""

from ninefold._rating import rate
from ninefold._setting import generate as setting
from ninefold._techniques.step import as_json


def generate(
    count: int = 1, seed: int | None = None, symmetry: str = "none", difficulty: str | None = None
) -> list[dict[str, object]]:
    """Each `puzzle`, with the `value`, `technique` and `label` of its rating."""
    puzzles = setting.generate(count, seed=seed, symmetry=symmetry, difficulty=difficulty)
    return [{"puzzle": puzzle, **as_json(rate(puzzle))} for puzzle in puzzles]
