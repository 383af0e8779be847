"""The public variant puzzles, with the answers that other solvers agree on."""

import json
from itertools import islice

import pytest

import ninefold
from clue_checks import as_digits, is_solution
from ninefold._model.document import from_document, to_document

HARD = pytest.param("hard", marks=pytest.mark.sweep)


def entries(corpus, name, *tiers):
    found = [json.loads(line) for line in (corpus / "variants" / f"{name}.jsonl").read_text().splitlines()]
    chosen = [entry for entry in found if entry["tier"] in tiers]
    assert chosen
    return chosen


@pytest.mark.parametrize("tier", ["regular", HARD, "no-peer"])
def test_counts_and_solutions(corpus, tier):
    for entry in entries(corpus, "corpus", tier):
        status, solution = ninefold.solve(from_document(entry))
        assert status == ["unsolvable", "unique", "multiple"][entry["count"]], entry["id"]
        assert not solution or is_solution(as_digits(solution), entry), entry["id"]
        assert status != "unique" or as_digits(solution) == entry["solution"], entry["id"]


@pytest.mark.parametrize("threads", [1, 2])
def test_the_candidates_and_counts_of_drafts(corpus, threads):
    for entry in entries(corpus, "drafts", "draft-few", "draft-half"):
        sudoku = from_document(entry)
        masks = [sum(1 << d - 1 for d in digits) for digits in ninefold.candidates(sudoku, threads=threads)]
        assert masks == entry["true_candidates"], entry["id"]
        if entry.get("exact_count"):
            assert ninefold.count(sudoku, threads=threads) == entry["exact_count"], entry["id"]


def rule_entries(corpus, name):
    return [json.loads(line) for line in (corpus / "rules" / f"{name}.jsonl").read_text().splitlines()]


def has_a_sandwich_from_zero(sudoku):
    """The sets' own solver misses some fillings of these, so its answers are checked by plain means
    instead."""
    return 0 in sudoku.digits and any(clue.type in ("sandwich", "lunchbox") for clue in sudoku.constraints)


def test_the_exact_counts_of_small_puzzles_with_every_rule(corpus):
    for entry in rule_entries(corpus, "small"):
        sudoku = next(ninefold.read(entry["text"])).sudoku
        if (found := ninefold.count(sudoku)) != entry["count"]:
            assert has_a_sandwich_from_zero(sudoku), entry["text"]
            bare, document = ninefold.solutions(sudoku._with(constraints=())), to_document(sudoku)
            assert found == sum(is_solution(as_digits(grid), document) for grid in bare)


@pytest.mark.parametrize("tier", ["regular", HARD])
def test_published_puzzles_with_every_rule(corpus, tier):
    for entry in (entry for entry in rule_entries(corpus, "published") if entry["tier"] == tier):
        sudoku = next(ninefold.read(entry["text"])).sudoku
        found = [as_digits(grid) for grid in islice(ninefold.solutions(sudoku), 100)]
        size = len(sudoku.givens)
        assert all(is_solution(grid, to_document(sudoku)) for grid in found), entry["id"]
        assert len(found) == 1 or has_a_sandwich_from_zero(sudoku), entry["id"]
        assert not entry["solution"] or entry["solution"][:size] in [grid[:size] for grid in found], entry[
            "id"
        ]
