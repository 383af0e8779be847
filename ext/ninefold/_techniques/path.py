"""The order in which hints try the techniques: easiest for a person to spot first."""

from collections.abc import Iterator

from ninefold._techniques.engine import Position
from ninefold._techniques.step import Step
from ninefold._techniques.wording import basics, chains, contradiction, patterns, uniqueness

# A rung of ladder.pxd, and what puts its findings into words.
HINT_ORDER = {
    "full house": basics.full_house,
    "hidden single in a box": basics.hidden_single,
    "hidden single in a line": basics.hidden_single,
    "naked single": basics.naked_single,
    "pointing": basics.locked_candidates,
    "claiming": basics.locked_candidates,
    "naked pair": basics.naked_subset,
    "hidden pair": basics.hidden_subset,
    "naked triple": basics.naked_subset,
    "hidden triple": basics.hidden_subset,
    "naked quad": basics.naked_subset,
    "hidden quad": basics.hidden_subset,
    "x-wing": patterns.fish,
    "swordfish": patterns.fish,
    "jellyfish": patterns.fish,
    # Every Skyscraper is also a pair of Finned X-Wings, so it would never be shown if it came after them.
    "two links": chains.chain,
    "finned x-wing": patterns.fish,
    "two grouped links": chains.chain,
    "xy-wing": patterns.xy_wing,
    "xyz-wing": patterns.xyz_wing,
    "w-wing": patterns.w_wing,
    "finned swordfish": patterns.fish,
    "finned jellyfish": patterns.fish,
    "unique rectangle": uniqueness.deadly_pattern,
    "unique loop": uniqueness.deadly_pattern,
    "bug": uniqueness.deadly_pattern,
    "chain": chains.chain,
    "three grouped links": chains.chain,
    "als-xz": patterns.als_xz,
    "four grouped links": chains.chain,
    "contradiction": contradiction.argument,
    "nested contradiction": contradiction.argument,
}


def next_step(position: Position) -> Step:
    for rung, put_in_words in HINT_ORDER.items():
        if finding := position.simplest(rung):
            return put_in_words(finding, position)
    raise AssertionError("a nested contradiction always applies")


def deductions(position: Position) -> Iterator[Step]:
    while not position.is_solved():
        step = next_step(position)
        yield step
        for candidate in step.placements:
            position.place(candidate)
        for candidate in step.eliminations:
            position.eliminate(candidate)
