from random import Random

import pytest

import oracle
import puzzles as sets
from mining import climb, mean_nodes, random_disguise, signature
from ninefold import generate, minimize, rate, solve_many
from steps import ROOT


def bundled(name):
    return (ROOT / "puzzles" / f"{name}.txt").read_text().splitlines()


@pytest.mark.parametrize("name", sets.SETS)
def test_each_set_is_proper_and_holds_no_puzzle_twice_even_in_disguise(name):
    lines = bundled(name)
    assert len({signature(line) for line in lines}) == len(lines) > 0.9 * sets.SIZE
    assert {result.status for result in solve_many(lines)} == {"unique"}
    assert all(oracle.count(line) == 1 for line in lines[:3])


@pytest.mark.parametrize("name", ["easy", "minimal"])
def test_the_seed_remakes_the_set(name):
    assert sets.SETS[name](sets.SEED) == bundled(name)


def test_the_classics_are_named():
    boards, names = zip(*(row.split("\t") for row in bundled("classics")), strict=True)
    assert boards == (oracle.LEETCODE, oracle.INKALA, oracle.ANTI_BRUTE_FORCE)
    assert all(names)


def test_the_hard_set_is_minimal_and_hard_for_people():
    for line in bundled("hard")[:10]:
        assert minimize(line) == line
        assert rate(line).label == "extreme"


def test_the_hard_set_needs_at_least_half_the_guesses_of_the_hardest_known(corpus):
    random = Random(1)
    known = (corpus / "bench" / "hard11.txt").read_text().split()
    for lines in (bundled("hard"), [random_disguise(random)(line) for line in bundled("hard")]):
        assert 2 * (mean_nodes(lines, "sliced") - 1) >= mean_nodes(known, "sliced") - 1


def test_a_disguise_changes_the_text_and_not_the_puzzle():
    random = Random(2)
    for line in bundled("minimal")[:20]:
        disguised = random_disguise(random)(line)
        assert disguised != line
        assert (signature(disguised), rate(disguised)) == (signature(line), rate(line))


def test_a_climb_is_repeatable_and_gains_height():
    starts = generate(20, seed=4)
    found = climb(starts, 4, Random(3))
    assert found == climb(starts, 4, Random(3))
    assert rate(found[0]).value > max(rate(line).value for line in starts)
