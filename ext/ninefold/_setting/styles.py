"""How to draft a puzzle so that it is likely to have its difficulty, and looks like a published one."""

from math import ceil
from typing import NamedTuple

from ninefold._setting.kinds import KINDS
from ninefold._setting.recipe import Recipe

_LARGEST_FOR_CHILDREN = 6
_SIMPLE = "easy", "medium"
_USUAL_DRAFTS = 4
_MOST_GUESSES = 400
_STUCK = 700  # the resistance of a puzzle that short proofs hardly open
_PROMISING = 60  # and that of one from which a climb may get there
_RICHEST_HARD = 0.6  # richer cages are nearly all pairs
_LARGEST_GUESSED = 100  # cells; without a difficulty, larger boards are carved by propagation alone
# Richness, guesses, and the share of the cells that stay given: simple steps are hard to find in a bare grid.
_BY_DIFFICULTY = {
    None: (0.75, 2, 0),
    "easy": (1, 0, 0.45),
    "medium": (1, 0, 0.3),
    "hard": (0.35, 3, 0),
    "expert": (0.3, 12, 0),
    "extreme": (0, _MOST_GUESSES, 0),
}


class Toughness(NamedTuple):
    """A draft is varied until its `Chisel.resistance` meets `aim`, and dropped if it ends below `least`."""

    moves: int
    aim: int
    least: int
    start: int = 0
    """One that begins below this is dropped at once."""
    patience: int = 12
    """Variations in a row that gain nothing, before a climb ends at its foot. Near the top there are more."""


class Style(NamedTuple):
    richness: float
    """Of the clues, from 0 to 1."""
    guesses: int
    """That may go into showing that a given can be spared."""
    toughness: Toughness | None
    fewest: int
    """Givens."""
    is_bare: bool
    """Whether it has no givens at all."""


def toughness_of(difficulty: str | None, draft: int, is_bare: bool = False) -> Toughness | None:
    """Only an extreme puzzle is seldom met by chance. It is slow to rate, and so has to be promising.

    The kernel's proofs are about twice as long as those that `rate` finds.
    """
    if difficulty == "extreme":
        aim = _STUCK - _STUCK * min(draft, _USUAL_DRAFTS) // (2 * _USUAL_DRAFTS)
        return Toughness(20, aim, aim // 2)
    if difficulty in ("hard", "expert") and draft >= _USUAL_DRAFTS * (1 + 4 * is_bare) and draft % 2:
        return Toughness(4 * (difficulty == "expert") + 3 * (draft % 3), 300, 0)
    return None


def _extreme_among_cages(recipe: Recipe, draft: int) -> Toughness:
    """There the kernel's proofs are longer still.

    One grid of plain cages is cut anew faster than it is improved, so few such drafts climb. Any other is
    seldom stuck at first.
    """
    is_plain = "samurai" not in recipe.kinds and sum(bool(KINDS[name].place) for name in recipe.kinds) == 1
    return Toughness(50, _STUCK, _STUCK // 2, _STUCK if is_plain and draft % 16 < 15 else _PROMISING, 30)


def style_of(recipe: Recipe, cells: int, draft: int) -> Style:
    """A draft mostly fails for being too easy, so the later ones are bolder."""
    is_for_children = recipe.kinds == ("classic",) and recipe.side <= _LARGEST_FOR_CHILDREN
    difficulty = recipe.difficulty or ("easy" if is_for_children else None)
    richness, guesses, share = _BY_DIFFICULTY[difficulty]
    for name in recipe.kinds:
        share *= KINDS[name].need
    if difficulty == "medium":
        guesses = min(draft, _USUAL_DRAFTS)
        share *= 1 - guesses / (_USUAL_DRAFTS + 1)
    if draft > 3 * _USUAL_DRAFTS and difficulty != "easy":
        richness *= draft % 5 / 4
    is_large = cells > _LARGEST_GUESSED
    guesses *= bool(recipe.difficulty) or not is_large
    if recipe.clues[1] < cells:  # few givens take many clues, and close carving
        richness, guesses = (
            max(richness, draft % 3 / 2),
            guesses + 4 * draft * (recipe.difficulty not in _SIMPLE),
        )
    guesses = min(guesses, _MOST_GUESSES * 81 // cells)
    fewest = min(max(share * cells, recipe.clues[0]), recipe.clues[1])
    is_bare = "killer" in recipe.kinds and difficulty != "easy" and not recipe.clues[0]
    if is_bare and is_large:  # large cages would leave it open, or long to prove unique
        richest = _RICHEST_HARD + richness / 2 if difficulty in ("expert", "extreme") else 1
        richness = min(richness + max(recipe.side - 9, 3 * (not difficulty)) / 10, richest)
    if is_bare and difficulty == "extreme":
        return Style(richness, guesses, _extreme_among_cages(recipe, draft), 0, True)
    return Style(richness, guesses, toughness_of(difficulty, draft, is_bare), ceil(fewest), is_bare)


def most_drafts(recipe: Recipe, cells: int) -> int:
    """Before an order is given up. They end a hopeless one on a small board long before the clock does."""
    usual = {"hard": 1000, "expert": 1000, "extreme": 300}.get(recipe.difficulty or "", 2000)
    return usual * (3 if "killer" in recipe.kinds else 1) * 81 // cells * (2 if cells <= 49 else 1)
