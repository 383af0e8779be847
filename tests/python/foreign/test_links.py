"""The packed data of links, in every wrapping."""

import json
from random import Random
from urllib.parse import quote

import pytest

from decoding import decode, fpuzzles, maker
from ninefold import PuzzleError
from ninefold import clues as c
from ninefold._formats.foreign import lzstring
from ninefold._model.sudoku import Sudoku

KNIGHT = fpuzzles(4, [{"value": 3, "given": True}, {"value": 2}], antiknight=True, title="Small")
DATA = lzstring.pack(KNIGHT)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(KNIGHT, indent=2),
        DATA,
        f"https://www.f-puzzles.com/?load={DATA}",
        f"f-puzzles.com/?load={DATA.replace('+', ' ')}",
        f"https://f-puzzles.com/?load={quote(DATA, safe='')}&x=1",
        f"https://sudokupad.app/fpuzzles{quote(DATA)}?setting-nogrid=1",
        f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{DATA}",
        f"https://app.crackingthecryptic.com/sudoku/fpuz{DATA}",
        f"fpuzzles{DATA}",
    ],
)
def test_f_puzzles_data_is_found_in_every_wrapping(text):
    assert (decode(text).sudoku, decode(text).label) == (Sudoku("3" + "." * 15, [c.AntiKnight()]), "Small")


def test_data_packed_by_the_lz_string_library_unpacks():
    assert lzstring.unpack("N4IgLglmA2CmIC4QDsCXgagkLwbghPZAGhAENEBtARjwqsoF0BfIA===") == {
        "title": "né€🙂",
        "a": [1, 1, 1, 1, 1],
    }


def test_squeezed_slashes_are_put_back():
    puzzles = [{"a": Random(seed).choices(range(9), k=400)} for seed in (761, 1612)]
    squeezed = [(data, puzzle) for puzzle in puzzles if "//" in (data := lzstring.pack(puzzle))]
    assert squeezed
    assert all(lzstring.unpack(data.replace("//", "/")) == puzzle for data, puzzle in squeezed)


def test_a_sudokumaker_link_holds_givens_and_a_title():
    puzzle = maker(cells=[{"given": True, "value": 5}, {"value": 4}], name="Five")
    link = "https://sudokumaker.app/?puzzle=" + quote(lzstring.pack(puzzle).replace("/", "-").rstrip("="))
    assert (decode(link).sudoku, decode(link).label) == (Sudoku("5" + "." * 80), "Five")


def test_data_that_unpacks_without_end_is_stopped(monkeypatch):
    monkeypatch.setattr(lzstring, "LONGEST_TEXT", 1000)
    with pytest.raises(PuzzleError, match="more than 1,000 characters"):
        decode(lzstring.pack({"title": "a" * 1000}))
