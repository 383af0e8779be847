"""The general kernel takes the same course in the wheel as natively, node for node."""

import json
from random import Random

import pytest

from clue_samples import KINDS
from drafts import draft
from in_wheel import in_wheel
from ninefold._model.document import to_document
from variant_task import perform


def untimed(solve, puzzle, task):
    return solve(puzzle, task, 600) | {"seconds": None}


def test_random_drafts_of_every_type(shared_backend_page):
    wheel, random = in_wheel(shared_backend_page, perform), Random(5)
    for kind in KINDS:
        for side, task in [(4 if kind == "windoku" else 6, "candidates"), (9, "count")]:
            puzzle = to_document(draft(random, kind, side, 6, side * side * 3 // 4)[0])
            assert untimed(wheel, puzzle, task) == untimed(perform, puzzle, task), kind


@pytest.mark.parametrize("tier", ["regular", pytest.param("hard", marks=pytest.mark.sweep)])
def test_the_public_puzzles_from_json_and_as_published(shared_backend_page, corpus, tier):
    wheel = in_wheel(shared_backend_page, perform)
    entries = map(json.loads, (corpus / "variants" / "corpus.jsonl").read_text().splitlines())
    for entry in (entry for entry in entries if entry["tier"] == tier):
        found = untimed(wheel, entry, "count")
        published = wheel(entry["original"]["text"], "count", 600) if entry["original"] else found
        assert found == untimed(perform, entry, "count"), entry["id"]
        assert found["count"] == published["count"] == entry["count"], entry["id"]
        assert entry["count"] != 1 or found["solution"] == published["solution"] == entry["solution"]


def test_the_candidates_of_public_drafts(shared_backend_page, corpus):
    wheel = in_wheel(shared_backend_page, perform)
    for entry in map(json.loads, (corpus / "variants" / "drafts.jsonl").read_text().splitlines()):
        assert wheel(entry, "candidates", 600)["candidates"] == entry["true_candidates"], entry["id"]
