"""How to draft a puzzle so that it is likely to have its difficulty, and looks like a published one."""

from math import ceil
from typing import NamedTuple

from ninefold._setting.kinds import KINDS
from ninefold._setting.recipe import Recipe

_LARGEST_FOR_CHILDREN = 6
_LARGEST_BARE_KILLER = 9
_BOLDEST = 4
_LARGEST_GUESSED = 100  # cells; without a difficulty, larger boards are carved by propagation alone
# Richness, guesses, and the share of the cells that stay given: simple steps are hard to find in a bare grid.
_BY_DIFFICULTY = {
    None: (0.75, 8, 0),
    "easy": (1, 0, 0.45),
    "medium": (1, 0, 0.3),
    "hard": (0.35, 3, 0),
    "expert": (0.3, 12, 0),
    "extreme": (0.1, 150, 0),
}


class Style(NamedTuple):
    richness: float
    """Of the clues, from 0 to 1."""
    guesses: int
    """That may go into showing that a given can be spared."""
    fewest: int
    """Givens."""
    is_bare: bool
    """Whether it has no givens at all."""


def style_of(recipe: Recipe, cells: int, draft: int) -> Style:
    """Some clues leave a medium draft too easy, so the later ones are barer."""
    is_for_children = recipe.kinds == ("classic",) and recipe.side <= _LARGEST_FOR_CHILDREN
    richness, guesses, share = _BY_DIFFICULTY[recipe.difficulty or ("easy" if is_for_children else None)]
    for name in recipe.kinds:
        share *= KINDS[name].need
    if recipe.difficulty == "medium":
        share, guesses = share * (1 - min(draft, _BOLDEST) / (_BOLDEST + 1)), min(draft, _BOLDEST)
    guesses *= bool(recipe.difficulty) or cells <= _LARGEST_GUESSED
    fewest = min(max(share * cells, recipe.clues[0]), recipe.clues[1])
    is_small_killer = "killer" in recipe.kinds and recipe.side <= _LARGEST_BARE_KILLER
    return Style(
        richness,
        guesses,
        ceil(fewest),
        is_small_killer and recipe.difficulty != "easy" and not recipe.clues[0],
    )
