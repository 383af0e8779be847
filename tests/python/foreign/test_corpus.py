import json

import pytest

from decoding import decode, decode_object
from meanings import meaning
from ninefold._formats.foreign.writers import WRITERS


@pytest.fixture(scope="module")
def entries(corpus):
    lines = [
        (corpus / "variants" / name).read_text().splitlines() for name in ("corpus.jsonl", "drafts.jsonl")
    ]
    found = [json.loads(line) for line in lines[0] + lines[1][::5]]
    return [(entry, sudoku := decode_object(entry).sudoku, meaning(sudoku)) for entry in found]


def test_the_published_text_means_what_the_json_does(entries):
    published = [(entry, expected) for entry, _, expected in entries if entry.get("original")]
    assert len(published) > 150
    assert [
        e["id"] for e, expected in published if meaning(decode(e["original"]["text"]).sudoku) != expected
    ] == []


def test_the_iss_string_means_what_the_json_does(entries):
    rewritten = [(entry, expected) for entry, _, expected in entries if entry.get("iss_text")]
    assert len(rewritten) > 150
    assert [e["id"] for e, expected in rewritten if meaning(decode(e["iss_text"]).sudoku) != expected] == []


@pytest.mark.parametrize("target", WRITERS)
def test_what_is_written_reads_back(entries, target):
    for entry, sudoku, expected in entries:
        if target != "iss" or sudoku.side <= 16:
            found = decode(WRITERS[target](sudoku))
            assert found.sudoku == sudoku or meaning(found.sudoku) == expected, entry["id"]
            assert not found.warnings
