"""What each technique is, in words that give nothing away about the position at hand."""

_NAKED = "{0} cells of a row, column or box have only {0} digits between them"
_HIDDEN = "{0} digits have only {0} places between them in a row, column or box"
_FISH = "in {0} rows a digit is confined to the same {0} columns, or the other way round"
_FINNED = "{0}, but for a few extra places (the fin) in one box"
_SECOND_SOLUTION = "would give the puzzle a second solution, so something must prevent it"

MEANINGS = {
    "Wrong Entry": "a digit that you entered is not the right one",
    "Missing Candidate": "a cell's pencil marks leave out the digit that belongs there",
    "Full House": "a row, column or box has only one empty cell",
    "Hidden Single": "a digit has only one place left in a row, column or box",
    "Naked Single": "a cell has only one digit left that fits",
    "Pointing": "a digit's places in a box all lie in one row or column",
    "Claiming": "a digit's places in a row or column all lie in one box",
    "Naked Pair": _NAKED.format("two"),
    "Naked Triple": _NAKED.format("three"),
    "Naked Quad": _NAKED.format("four"),
    "Hidden Pair": _HIDDEN.format("two"),
    "Hidden Triple": _HIDDEN.format("three"),
    "Hidden Quad": _HIDDEN.format("four"),
    "X-Wing": _FISH.format("two"),
    "Swordfish": _FISH.format("three"),
    "Jellyfish": _FISH.format("four"),
    "Finned X-Wing": _FINNED.format(_FISH.format("two")),
    "Finned Swordfish": _FINNED.format(_FISH.format("three")),
    "Finned Jellyfish": _FINNED.format(_FISH.format("four")),
    "Skyscraper": "a digit has two places in each of two parallel lines, and one end of each lines up",
    "Two-String Kite": "a digit's places in a row and in a column each have two ends, and meet in a box",
    "Empty Rectangle": "a digit's places in a box fit in one row and one column, and a line with only two "
    "places for it leads there",
    "XY-Wing": "a cell with two candidates sees two more such cells, and forces a digit into one of them",
    "XYZ-Wing": "a cell with three candidates sees two cells with two of them each, and all share a digit",
    "W-Wing": "two cells have the same two candidates, and cannot both take one of them",
    "Unique Rectangle": f"the same two digits in four cells of two boxes {_SECOND_SOLUTION}",
    "Unique Loop": f"the same two digits around a loop of cells {_SECOND_SOLUTION}",
    "BUG+1": "every empty cell but one has two candidates, and that one must keep the solution unique",
    "BUG": "nearly every empty cell has two candidates, and the few others must keep the solution unique",
    "X-Chain": "a chain of 'if not here, then there' for one digit",
    "Grouped X-Chain": "a chain of 'if not here, then there' for one digit, where 'here' may be a few cells",
    "XY-Chain": "a chain of cells with two candidates each, in which each cell forces the next",
    "Alternating Inference Chain": "a chain of 'if this is false, that is true' that may change digit",
    "ALS-XZ": "two groups of cells each have one digit more than they have cells, and compete for a digit",
    "Contradiction": "none of the patterns applies, so suppose a digit and follow it until something breaks",
    "Nested Contradiction": "suppose a digit and follow it until something breaks, with further suppositions "
    "on the way",
}


def introduce(technique: str) -> str:
    return f"{technique}: {MEANINGS[technique]}."
