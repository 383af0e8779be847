"""Every technique, in the order in which hints try them: easiest for a person to spot first.

The rungs that rate are those of Sukaku Explainer 1.15, with its ratings. The others have estimates.
"""

from functools import partial

from ninefold._explaining.classic.technique import Rung, Technique
from ninefold._explaining.classic.wording import (
    basics,
    cases,
    chains,
    colours,
    contradiction,
    patterns,
    sets,
    uniqueness,
)

_hinted = partial(Rung, rates=False)
_rated = partial(Rung, hints=False)

_ADVANCED, _FORCING = "advanced patterns", "forcing chains"

_POINTING = "a digit's places in a box all lie in one row or column"
_CLAIMING = "a digit's places in a row or column all lie in one box"
_NAKED = "{0} cells of a row, column or box have only {0} digits between them"
_HIDDEN = "{0} digits have only {0} places between them in a row, column or box"
_DIRECT = "and that leaves a digit with only one place"
_FISH = "in {0} rows a digit is confined to the same {0} columns, or the other way round"
_FRANKEN = "in {0} rows or boxes a digit is confined to {0} columns or boxes, or the other way round"
_FINNED = ", but for a few extra places (the fin)"
_SECOND_SOLUTION = "would give the puzzle a second solution, so something must prevent it"
_ALIGNED = (
    "every way to fill {0} cells that uses one candidate would leave a cell that sees them with nothing"
)
_SETS = "groups of cells each have one digit more than they have cells"
_SAME_END = "and every case ends the same way"

TECHNIQUES = (
    Technique(
        "Full House",
        "singles",
        "a row, column or box has only one empty cell",
        basics.full_house,
        Rung(1.0, "full_houses"),
    ),
    Technique(
        "Hidden Single",
        "singles",
        "a digit has only one place left in a row, column or box",
        basics.hidden_single,
        Rung(1.2, "singles_in_boxes"),
        Rung(1.5, "singles_in_lines"),
    ),
    Technique(
        "Direct Pointing",
        "locked candidates",
        f"{_POINTING}, {_DIRECT}",
        basics.direct_locked_candidates,
        _rated(1.7, "direct_pointing"),
    ),
    Technique(
        "Direct Claiming",
        "locked candidates",
        f"{_CLAIMING}, {_DIRECT}",
        basics.direct_locked_candidates,
        _rated(1.9, "direct_claiming"),
    ),
    Technique(
        "Direct Hidden Pair",
        "subsets",
        f"{_HIDDEN.format('two')}, {_DIRECT}",
        basics.direct_hidden_subset,
        _rated(2.0, "direct_hidden_subsets", 2),
    ),
    Technique(
        "Naked Single",
        "singles",
        "a cell has only one digit left that fits",
        basics.naked_single,
        Rung(2.3, "naked_singles"),
    ),
    Technique(
        "Direct Hidden Triple",
        "subsets",
        f"{_HIDDEN.format('three')}, {_DIRECT}",
        basics.direct_hidden_subset,
        _rated(2.5, "direct_hidden_subsets", 3),
    ),
    Technique("Pointing", "locked candidates", _POINTING, basics.locked_candidates, Rung(2.6, "pointing")),
    Technique("Claiming", "locked candidates", _CLAIMING, basics.locked_candidates, Rung(2.8, "claiming")),
    Technique(
        "Naked Pair", "subsets", _NAKED.format("two"), basics.naked_subset, Rung(3.0, "naked_subsets", 2)
    ),
    Technique(
        "Hidden Pair", "subsets", _HIDDEN.format("two"), basics.hidden_subset, Rung(3.4, "hidden_subsets", 2)
    ),
    Technique(
        "Naked Triple", "subsets", _NAKED.format("three"), basics.naked_subset, Rung(3.6, "naked_subsets", 3)
    ),
    Technique(
        "Hidden Triple",
        "subsets",
        _HIDDEN.format("three"),
        basics.hidden_subset,
        Rung(4.0, "hidden_subsets", 3),
    ),
    Technique(
        "Naked Quad", "subsets", _NAKED.format("four"), basics.naked_subset, Rung(5.0, "naked_subsets", 4)
    ),
    Technique(
        "Hidden Quad", "subsets", _HIDDEN.format("four"), basics.hidden_subset, Rung(5.4, "hidden_subsets", 4)
    ),
    Technique("X-Wing", "fish", _FISH.format("two"), patterns.fish, Rung(3.2, "plain_fish", 2)),
    Technique("Swordfish", "fish", _FISH.format("three"), patterns.fish, Rung(3.8, "plain_fish", 3)),
    Technique("Jellyfish", "fish", _FISH.format("four"), patterns.fish, Rung(5.2, "plain_fish", 4)),
    # Every Skyscraper is also a pair of Finned X-Wings, so it would never be shown if it came after them.
    Technique(
        "Skyscraper",
        "turbot fish",
        "a digit has two places in each of two parallel lines, and one end of each lines up",
        chains.chain,
        Rung(4.0, "skyscrapers"),
    ),
    Technique(
        "Two-String Kite",
        "turbot fish",
        "a digit's places in a row and in a column each have two ends, and meet in a box",
        chains.chain,
        Rung(4.1, "kites", turn=4.0),
    ),
    Technique(
        "Empty Rectangle",
        "turbot fish",
        "a digit's places in a box fit in one row and one column, and a line with only two places for it "
        "leads there",
        chains.chain,
        Rung(4.1, "empty_rectangles", turn=4.0),
    ),
    Technique(
        "Finned X-Wing", "fish", _FISH.format("two") + _FINNED, patterns.fish, _hinted(4.3, "finned_fish", 2)
    ),
    Technique(
        "XY-Wing",
        "wings",
        "a cell with two candidates sees two more such cells, and forces a digit into one of them",
        patterns.xy_wing,
        Rung(4.2, "pivot_wings", 2),
    ),
    Technique(
        "XYZ-Wing",
        "wings",
        "a cell with three candidates sees two cells with two of them each, and all share a digit",
        patterns.xyz_wing,
        Rung(4.4, "pivot_wings", 3),
    ),
    Technique(
        "Remote Pair",
        "chains",
        "cells with the same two candidates form a chain, along which the two digits take turns",
        colours.remote_pair,
        _hinted(4.4, "remote_pairs"),
    ),
    Technique(
        "W-Wing",
        "wings",
        "two cells have the same two candidates, and cannot both take one of them",
        patterns.w_wing,
        _hinted(4.4, "w_wings"),
    ),
    Technique(
        "Unique Rectangle",
        "uniqueness",
        f"the same two digits in four cells of two boxes {_SECOND_SOLUTION}",
        uniqueness.deadly_pattern,
        _rated(4.5, "whole_rectangles"),
        _hinted(4.5, "unique_rectangles"),
        _hinted(4.6, "diagonal_rectangles"),
    ),
    Technique(
        "Hidden Rectangle",
        "uniqueness",
        f"a candidate would force two digits into four cells of two boxes, which {_SECOND_SOLUTION}",
        uniqueness.hidden_rectangle,
        _hinted(4.7, "hidden_rectangles"),
    ),
    Technique(
        "Avoidable Rectangle",
        "uniqueness",
        f"two digits in four cells of two boxes, some solved but none given, {_SECOND_SOLUTION}",
        uniqueness.avoidable_rectangle,
        _hinted(4.7, "avoidable_rectangles"),
    ),
    Technique(
        "Unique Loop",
        "uniqueness",
        f"the same two digits around a loop of cells {_SECOND_SOLUTION}",
        uniqueness.deadly_pattern,
        Rung(4.6, "unique_loops", turn=4.5),
    ),
    Technique(
        "BUG+1",
        "uniqueness",
        "every empty cell but one has two candidates, and that one must keep the solution unique",
        uniqueness.deadly_pattern,
        Rung(5.6, "graves_but_one"),
    ),
    Technique(
        "BUG",
        "uniqueness",
        "nearly every empty cell has two candidates, and the few others must keep the solution unique",
        uniqueness.deadly_pattern,
        Rung(5.7, "graves_but_several", turn=5.6),
    ),
    Technique(
        "Simple Colouring",
        "colouring",
        "where a digit has two places in a unit they take opposite colours, and one colour is true",
        colours.simple,
        _hinted(5.4, "simple_colours"),
    ),
    Technique(
        "Finned Swordfish",
        "fish",
        _FISH.format("three") + _FINNED,
        patterns.fish,
        _hinted(5.7, "finned_fish", 3),
    ),
    Technique(
        "Finned Jellyfish",
        "fish",
        _FISH.format("four") + _FINNED,
        patterns.fish,
        _hinted(6.1, "finned_fish", 4),
    ),
    Technique(
        "Multi-Colouring",
        "colouring",
        "a digit's places form two clusters of two colours each, and the clusters touch",
        colours.multiple,
        _hinted(5.8, "multiple_colours"),
        contest=_ADVANCED,
    ),
    Technique(
        "X-Chain",
        "chains",
        "a chain of 'if not here, then there' for one digit",
        chains.chain,
        _rated(4.1, "short_x_chains", 2, turn=4.0),
        _rated(5.4, "short_x_chains", 3),
        Rung(6.5, "x_chains"),
        contest=_ADVANCED,
    ),
    Technique(
        "XY-Chain",
        "chains",
        "a chain of cells with two candidates each, in which each cell forces the next",
        chains.chain,
        Rung(6.5, "xy_chains"),
        contest=_ADVANCED,
    ),
    Technique(
        "Grouped X-Chain",
        "chains",
        "a chain of 'if not here, then there' for one digit, where 'here' may be a few cells",
        chains.chain,
        _rated(4.3, "short_grouped_x_chains", 2, turn=4.0),
        _rated(5.7, "short_grouped_x_chains", 3, turn=5.4),
        _hinted(6.8, "grouped_x_chains"),
        contest=_ADVANCED,
    ),
    Technique(
        "Alternating Inference Chain",
        "chains",
        "a chain of 'if this is false, that is true' that may change digit",
        chains.chain,
        Rung(7.0, "alternating_chains", turn=6.5),
        contest=_ADVANCED,
    ),
    Technique(
        "Sue de Coq",
        "almost locked sets",
        "cells where a line meets a box, with a few more in each, need every digit that they have",
        sets.sue_de_coq,
        _hinted(6.4, "sue_de_coq"),
        contest=_ADVANCED,
    ),
    Technique(
        "ALS-XZ",
        "almost locked sets",
        "two groups of cells each have one digit more than they have cells, and compete for a digit",
        sets.als_xz,
        _rated(5.5, "als_wings", 3),
        _rated(6.2, "als_wings", 4),
        _hinted(7.0, "als_xz"),
        contest=_ADVANCED,
    ),
    Technique(
        "Aligned Pair Exclusion",
        "aligned exclusion",
        _ALIGNED.format("two"),
        sets.aligned_exclusion,
        Rung(6.2, "aligned_exclusions", 2, turn=6.3),
        contest=_ADVANCED,
    ),
    Technique(
        "ALS-XY-Wing",
        "almost locked sets",
        f"three {_SETS}, and the middle one competes with both others",
        chains.chain,
        _hinted(7.4, "als_xy_wings"),
        contest=_ADVANCED,
    ),
    Technique(
        "ALS Chain",
        "almost locked sets, chains",
        f"four or more {_SETS}, and each competes with the next",
        chains.chain,
        _hinted(7.6, "als_chains"),
        contest=_ADVANCED,
    ),
    Technique(
        "Grouped Chain",
        "chains",
        "a chain of 'if this is false, that is true' in which a few cells may act as one",
        chains.chain,
        _hinted(7.3, "grouped_chains"),
        _hinted(7.6, "chains_through_sets"),
        contest=_ADVANCED,
    ),
    Technique(
        "Franken Swordfish",
        "fish",
        _FRANKEN.format("three"),
        patterns.fish,
        _hinted(7.2, "franken_fish", 3),
        contest=_ADVANCED,
    ),
    Technique(
        "Franken Jellyfish",
        "fish",
        _FRANKEN.format("four"),
        patterns.fish,
        _hinted(7.5, "franken_fish", 4),
        contest=_ADVANCED,
    ),
    Technique(
        "Finned Franken X-Wing",
        "fish",
        _FRANKEN.format("two") + _FINNED,
        patterns.fish,
        _hinted(6.8, "finned_franken_fish", 2),
        contest=_ADVANCED,
    ),
    Technique(
        "Finned Franken Swordfish",
        "fish",
        _FRANKEN.format("three") + _FINNED,
        patterns.fish,
        _hinted(7.4, "finned_franken_fish", 3),
        contest=_ADVANCED,
    ),
    Technique(
        "Finned Franken Jellyfish",
        "fish",
        _FRANKEN.format("four") + _FINNED,
        patterns.fish,
        _hinted(7.7, "finned_franken_fish", 4),
        contest=_ADVANCED,
    ),
    Technique(
        "Death Blossom",
        "almost locked sets",
        f"each candidate of one cell takes a digit from a group that can spare only one, {_SAME_END}",
        cases.death_blossom,
        _hinted(7.8, "death_blossoms"),
        contest=_ADVANCED,
    ),
    Technique(
        "Aligned Triple Exclusion",
        "aligned exclusion",
        _ALIGNED.format("three"),
        sets.aligned_exclusion,
        Rung(7.5, "aligned_exclusions", 3),
        contest=_ADVANCED,
    ),
    Technique(
        "Cell Forcing Chain",
        "forcing chains, chains",
        f"each candidate of one cell starts a chain, {_SAME_END}",
        cases.forcing_chain,
        Rung(8.0, "cell_forcing_chains"),
        contest=_FORCING,
    ),
    Technique(
        "Region Forcing Chain",
        "forcing chains, chains",
        f"each place for a digit in a row, column or box starts a chain, {_SAME_END}",
        cases.forcing_chain,
        Rung(8.0, "region_forcing_chains"),
        contest=_FORCING,
    ),
    Technique(
        "Contradiction",
        "contradictions",
        "no pattern is at hand, so suppose a digit and follow it until something breaks",
        contradiction.argument,
        _rated(7.5, "contradictions_on_one_digit", turn=7.6),
        Rung(8.5, "contradictions"),
    ),
    # Sudoku Explainer nests in other ways. The three rated rungs are fitted to its ratings of the hardest.
    Technique(
        "Nested Contradiction",
        "contradictions",
        "suppose a digit and follow it until something breaks, with further suppositions on the way",
        contradiction.argument,
        _rated(9.1, "lightly_nested_contradictions", 8),
        _rated(9.9, "lightly_nested_contradictions", 12),
        _rated(10.1, "nested_contradictions"),
        _hinted(9.1, "nested_contradictions"),
    ),
)
BY_NAME = {technique.name: technique for technique in TECHNIQUES}
