"""The general techniques, and the order in which they are tried: easiest for a person first."""

from typing import NamedTuple

# Where a reading comes from.
PART, WHOLE, TOTAL, LEFTOVER, TWIN, BOTH = range(6)
_PARTS, _CLUES = 1 << PART, 1 << PART | 1 << WHOLE
_TOTALS, _LEFTOVERS, _TWINS, _BOTH = 1 << TOTAL, 1 << LEFTOVER, 1 << TWIN, 1 << BOTH
# As in finders.pxd and proofs.pxd.
_ANYWHERE, _IN_BOXES, _LAST_CELL, _IN_CLUES = range(4)
_NAKED_SINGLES, _SINGLES, _READINGS, _PATTERNS, _WIDER, _NESTED = range(6)
_ANY_SIZE = 100_000

TRIAL_AND_ERROR = "trial and error"
_NAKED = "{0} cells that see each other have only {0} digits between them"
_HIDDEN = "{0} digits have only {0} places between them in a house"
_FISH = "in {0} rows a digit is confined to the same {0} columns, or the other way round"


class Technique(NamedTuple):
    family: str
    meaning: str
    """It gives nothing away about the position at hand."""

    @property
    def families(self) -> tuple[str, ...]:
        return (self.family, "contradictions") if self.family == TRIAL_AND_ERROR else (self.family,)


TECHNIQUES = {
    "Full House": Technique("singles", "a house, such as a row, column or box, has only one empty cell"),
    "Hidden Single": Technique("singles", "a digit has only one place left in a house, such as a row"),
    "Naked Single": Technique("singles", "a cell has only one digit left that fits"),
    "One Clue": Technique("clues", "one clue, read alone, rules some digits out"),
    "Clue Cases": Technique("clues", "some candidates are in none of the ways to fill one clue"),
    "Required Digit": Technique("clues", "a clue must contain a digit, so cells that see it cannot"),
    "Confined Digit": Technique(
        "clues", "a house can only have a digit within one clue, which limits the clue"
    ),
    "Equal Cells": Technique("clues", "a cell's digit has only one place in a house, so the two are equal"),
    "Two Clues": Technique("clues", "some candidates are in none of the ways to fill two clues together"),
    "Rule of 45": Technique("sums", "a house has a known total, and clues account for nearly all of it"),
    "Leftovers": Technique(
        "sums", "where regions nearly fill some lines, what sticks out matches what is left"
    ),
    "Pointing": Technique("locked candidates", "a cell sees every place that a digit has in a box or region"),
    "Claiming": Technique("locked candidates", "a cell sees every place that a digit has in a line or group"),
    "Naked Pair": Technique("subsets", _NAKED.format("two")),
    "Hidden Pair": Technique("subsets", _HIDDEN.format("two")),
    "Naked Triple": Technique("subsets", _NAKED.format("three")),
    "Hidden Triple": Technique("subsets", _HIDDEN.format("three")),
    "Naked Quad": Technique("subsets", _NAKED.format("four")),
    "Hidden Quad": Technique("subsets", _HIDDEN.format("four")),
    "X-Wing": Technique("fish", _FISH.format("two")),
    "Swordfish": Technique("fish", _FISH.format("three")),
    "Jellyfish": Technique("fish", _FISH.format("four")),
    "Wing": Technique("wings", "a candidate forces one or two cells, which leave a cell or a digit stranded"),
    "Chain": Technique("chains", "a candidate forces a few singles, which end in a clash"),
    "Contradiction": Technique("contradictions", "suppose a digit, and within a few moves something breaks"),
    "Trial and Error": Technique(
        TRIAL_AND_ERROR, "no short argument is at hand, so try a digit until it fails"
    ),
    "Nested Trial and Error": Technique(
        TRIAL_AND_ERROR, "try a digit, and others within that, until it fails"
    ),
    "Exhaustive Search": Technique(
        TRIAL_AND_ERROR, "only trial and error on a computer's scale gets further"
    ),
}


class Rung(NamedTuple):
    """One way to look for a technique. engine.pyx says what the finder makes of `scope` and `size`."""

    rating: float
    technique: str
    finder: str
    scope: int = _ANYWHERE
    size: int = 0

    @property
    def sources(self) -> int:
        """Those of the readings that it looks at."""
        if self.finder == "refuted":
            derived = _TOTALS | _LEFTOVERS | _TWINS | _BOTH * (self.scope == _WIDER)
            return derived * (self.scope >= _PATTERNS)
        return self.scope * (self.finder in ("glance", "cases", "needs", "confined"))


RUNGS = (
    Rung(1.0, "Full House", "hidden", _LAST_CELL),
    Rung(1.2, "Hidden Single", "hidden", _IN_BOXES),
    Rung(1.3, "Naked Single", "naked", _IN_CLUES),
    Rung(1.3, "One Clue", "glance", _PARTS, 1),
    Rung(1.4, "One Clue", "glance", _PARTS, 2),
    Rung(1.5, "Hidden Single", "hidden"),
    Rung(1.5, "One Clue", "glance", _PARTS, 3),
    Rung(2.0, "One Clue", "glance", _PARTS, 5),
    Rung(2.3, "Naked Single", "naked"),
    Rung(2.4, "One Clue", "glance", _PARTS, _ANY_SIZE),
    Rung(2.5, "Clue Cases", "cases", _CLUES, 3),
    Rung(2.6, "Pointing", "pointing", _IN_BOXES),
    Rung(2.7, "Rule of 45", "glance", _TOTALS, 1),
    Rung(2.7, "Required Digit", "needs", _CLUES, 4),
    Rung(2.8, "Claiming", "pointing"),
    Rung(3.0, "Naked Pair", "subset", size=2),
    Rung(3.1, "Rule of 45", "glance", _TOTALS, 2),
    Rung(3.1, "Leftovers", "glance", _LEFTOVERS, 6),
    Rung(3.2, "X-Wing", "fish", size=2),
    Rung(3.3, "Clue Cases", "cases", _CLUES, 5),
    Rung(3.3, "Equal Cells", "glance", _TWINS, 2),
    Rung(3.4, "Hidden Pair", "hidden subset", size=2),
    Rung(3.5, "Confined Digit", "confined", _CLUES, 5),
    Rung(3.6, "Naked Triple", "subset", size=3),
    Rung(3.7, "Rule of 45", "glance", _TOTALS, 4),
    Rung(3.8, "Swordfish", "fish", size=3),
    Rung(3.9, "Leftovers", "glance", _LEFTOVERS, _ANY_SIZE),
    Rung(4.0, "Hidden Triple", "hidden subset", size=3),
    Rung(4.0, "Clue Cases", "cases", _CLUES, _ANY_SIZE),
    Rung(4.1, "Required Digit", "needs", _CLUES, _ANY_SIZE),
    Rung(4.1, "Wing", "refuted", _SINGLES, 3),
    Rung(4.2, "Rule of 45", "cases", _TOTALS, 4),
    Rung(4.3, "Confined Digit", "confined", _CLUES, _ANY_SIZE),
    Rung(4.3, "Wing", "refuted", _NAKED_SINGLES, 4),
    Rung(4.5, "Required Digit", "needs", _TOTALS, 4),
    Rung(4.6, "Two Clues", "cases", _BOTH, 4),
    Rung(4.8, "Rule of 45", "glance", _TOTALS, _ANY_SIZE),
    Rung(4.9, "Chain", "refuted", _SINGLES, 4),
    Rung(5.0, "Naked Quad", "subset", size=4),
    Rung(5.2, "Jellyfish", "fish", size=4),
    Rung(5.3, "Rule of 45", "cases", _TOTALS, 7),
    Rung(5.4, "Hidden Quad", "hidden subset", size=4),
    Rung(5.5, "Confined Digit", "confined", _TOTALS, 6),
    Rung(5.6, "Two Clues", "cases", _BOTH, 6),
    Rung(5.8, "Chain", "refuted", _SINGLES, 5),
    Rung(6.0, "Contradiction", "refuted", _PATTERNS, 4),
    Rung(6.2, "Chain", "refuted", _SINGLES, 6),
    Rung(6.5, "Contradiction", "refuted", _PATTERNS, 6),
    Rung(6.8, "Chain", "refuted", _SINGLES, 8),
    Rung(7.0, "Contradiction", "refuted", _PATTERNS, 8),
    Rung(7.0, "Contradiction", "refuted", _READINGS, 8),
    Rung(7.1, "Two Clues", "cases", _BOTH, _ANY_SIZE),
    Rung(7.2, "Contradiction", "refuted", _WIDER, 8),
    Rung(7.5, "Trial and Error", "refuted", _PATTERNS, 10),
    Rung(7.9, "Trial and Error", "refuted", _PATTERNS, 13),
    Rung(8.3, "Trial and Error", "refuted", _PATTERNS, 18),
    Rung(8.7, "Trial and Error", "refuted", _PATTERNS, 26),
    Rung(9.1, "Trial and Error", "refuted", _PATTERNS, 60),
    Rung(9.7, "Nested Trial and Error", "refuted", _NESTED, 200),
    Rung(11.0, "Exhaustive Search", "searched"),
)
