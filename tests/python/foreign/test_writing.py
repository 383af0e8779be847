"""What is written reads back with the same meaning, and keeps its words."""

import json
from itertools import islice
from random import Random
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

import ninefold
from boards_of_every_shape import BOARDS, inside_any_of, sample
from clue_samples import KINDS, random_clue, random_sudoku
from decoding import decode, decode_object
from drafts import changed, fits
from meanings import meaning
from ninefold import Layer, PuzzleError, Sudoku, clues
from ninefold._cli import main
from ninefold._formats.foreign import lzstring
from ninefold._formats.foreign.writers import WRITERS
from ninefold._model.document import _IN_VERSION_1

SHADE = Layer("shade", (1, 2), look="shading")
REGION = Layer("region", range(1, 5), look="regions")
TOP_ROWS = "12343412" + "." * 8


def in_fpuzzles(sudoku):
    return lzstring.unpack(ninefold.write(sudoku, "fpuzzles").partition("?load=")[2])


def assert_iss_keeps_the_solutions(sudoku):
    """Of overlapping grids, only the first comes back as the grid."""
    found = decode(ninefold.write(sudoku, "iss")).sudoku
    assert ninefold.count(found) == ninefold.count(sudoku), sudoku
    if len(sudoku.grids) == 1:
        assert (
            ninefold.candidates(found)[: len(sudoku.givens)]
            == ninefold.candidates(sudoku)[: len(sudoku.givens)]
        )


@pytest.mark.parametrize("kind", KINDS)
def test_every_clue_is_written_with_its_meaning(kind):
    random = Random(kind)
    for attempt in range(5):
        sudoku = random_sudoku(random, kind, (4, 6, 9) if attempt else (16,), attempt % 3)
        assert decode(WRITERS["json"](sudoku)).sudoku == sudoku
        found = decode(WRITERS["sudokupad" if attempt % 2 else "fpuzzles"](sudoku))
        assert (
            found.sudoku == sudoku or meaning(found.sudoku) == meaning(sudoku)
        ) and not found.sudoku.unread


@pytest.mark.parametrize("kind", KINDS)
def test_iss_gets_every_clue_on_every_board(kind):
    random = Random(kind)
    for _ in range(3):
        assert_iss_keeps_the_solutions(random_sudoku(random, kind, [4]))
    for name in random.sample(sorted(BOARDS), 3):
        if sudoku := sample(random, name, kind):
            assert_iss_keeps_the_solutions(sudoku)


@pytest.mark.parametrize("kind", sorted(_IN_VERSION_1 - {"windoku"}))
def test_iss_keeps_the_meaning_on_grids_too_large_to_count(kind):
    random = Random(kind)
    for _ in range(3):
        sudoku = random_sudoku(random, kind, [9], 0)
        assert meaning(decode(WRITERS["iss"](sudoku)).sudoku) == meaning(sudoku)


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"connected"}))
def test_iss_gets_every_clue_as_one_of_several_choices(kind):
    random = Random(kind)
    for name in ("from zero", random.choice(["rectangle", "no houses", "twodoku"])):
        if sudoku := sample(random, name, kind, inside_any_of(random, name)):
            assert_iss_keeps_the_solutions(sudoku)


@pytest.mark.parametrize(
    "sudoku",
    [
        Sudoku(
            TOP_ROWS,
            [clues.Chaos(REGION), clues.ChaosCount(0, [REGION[0], REGION[1]])],
            box=None,
            layers=[REGION],
        ),
        Sudoku(
            TOP_ROWS, [clues.Chaos(REGION), clues.ChaosArrow(0, [[REGION[0], REGION[4]]])], layers=[REGION]
        ),
        Sudoku(TOP_ROWS, [clues.Connected(SHADE, [2], 3), clues.Clone([SHADE[0]], [4 + 2])], layers=[SHADE]),
        Sudoku(None, [clues.Doppelganger()], side=4, digits=range(5)),
        Sudoku(TOP_ROWS, [clues.FullRank(range(4), 1, True), clues.FullRank(range(4, 8), 10)]),
        Sudoku(None, [clues.Sandwich(range(4), 2), clues.Sandwich(range(4), 3)], side=4),
        Sudoku(None, [clues.WeightedSum([0, 1, 2], [1000, 100, 1], 1203)], side=4),
        Sudoku(None, [clues.Entropic([0, 1, 0])], side=4),
        Sudoku(None, [clues.Between([0, 1])], side=4),
        Sudoku(None, [clues.Cage([0, 1, 2, 3], 12)], shape=(2, 3), digits=range(1, 7)),
        Sudoku(None, side=4, regions=[[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 12, 13], [10, 15], [11, 14]]),
        Sudoku(
            "1234" + "." * 20,
            [clues.Candidates(range(4, 24), range(1, 7))],
            shape=(6, 4),
            digits=range(1, 9),
            box=(2, 4),
        ),
    ],
)
def test_iss_gets_what_needs_a_board_or_a_way_of_its_own(sudoku):
    assert_iss_keeps_the_solutions(sudoku)


def test_iss_gets_a_samurai_as_one_grid_and_extra_cells():
    solution = ninefold.solve(Sudoku(grids="samurai")).solution
    sudoku = Sudoku(solution.replace("1", ".").replace("2", "."), grids="samurai")
    assert ".Var~A~other%20grids~288" in ninefold.write(sudoku, "iss")
    assert_iss_keeps_the_solutions(sudoku)


def test_iss_gets_its_own_rules_where_they_fit():
    marks = [clues.Difference([0, 1]), clues.Ratio([1, 7])]
    strict = clues.Negative([1], [2], except_=[[1, 0], [1, 7]])
    sudoku = Sudoku("3" + "." * 35, [*marks, strict, clues.LittleKiller([6, 1], 5)])
    expected = ".Shape~6x6.WhiteDot~R1C1~R1C2.BlackDot~R1C2~R2C2.LittleKiller~5~R1C2.StrictKropki.~R1C1_3"
    assert WRITERS["iss"](sudoku) == expected


def test_iss_keeps_the_words_of_a_rule_and_writes_its_automaton_once():
    words = "adds to 5. No more~"
    lines = [clues.Rule(cells, lambda a, b: a + b == 5, words) for cells in ([0, 1], [9, 10])]
    text = ninefold.write(Sudoku(None, [*lines, clues.AnyOf([clues.Odd([2])], "one is odd")]), "iss")
    found = decode(text).sudoku
    assert text.count(".NFA") == 1 and [clue.text for clue in found.constraints[:2]] == [words, words]
    assert found.rules == "One is odd: r1c3."


@pytest.mark.parametrize("target", WRITERS)
@pytest.mark.parametrize("clue", [clues.Thermo([0, 1]), clues.Sequence([0, 1, 2])])
def test_every_format_keeps_the_words(target, clue):
    words = {
        "title": 'Kīller "🙂"',
        "author": "José",
        "rules": "Good luck!\nHave fun.",
        "unread": ("a ghost",),
    }
    found = decode(ninefold.write(Sudoku(None, [clue], **words), target, site="https://example.org/")).sudoku
    assert {name: getattr(found, name) for name in words} == words


def test_the_author_s_words_follow_the_rules_that_sudokupad_would_not_state():
    sudoku = Sudoku(None, [clues.Negative([1]), clues.Candidates([0], [1, 2])], rules="Good luck!")
    puzzle = in_fpuzzles(sudoku)
    assert "neighbours do not differ by 1" in puzzle["ruleset"] and puzzle["ruleset"].endswith(
        "\n\nGood luck!"
    )
    assert puzzle["grid"][0][0]["centerPencilMarks"] == [1, 2]


def test_a_short_extra_region_is_a_cage_without_a_total():
    puzzle = in_fpuzzles(Sudoku(None, [clues.ExtraRegion([0, 1, 13])]))
    assert puzzle["killercage"] == [{"cells": ["R1C1", "R1C2", "R2C5"]}] and "extraregion" not in puzzle


def test_a_clue_that_f_puzzles_does_not_show_is_also_drawn():
    puzzle = in_fpuzzles(Sudoku(None, [clues.Renban([0, 1]), clues.Whisper([2, 3], 3)]))
    assert puzzle["renban"][0]["lines"] == puzzle["line"][0]["lines"] == [["R1C1", "R1C2"]]
    assert puzzle["ruleset"].startswith("Renban: r1c1, r1c2")
    assert puzzle["line"][1]["fromConstraint"] == "Whispers of 3"  # which Rangsk's script leaves alone


@pytest.mark.parametrize(
    ("clue", "drawing", "sentence"),
    [
        (clues.Sum([0, 40], 9), "cage", "Sum: r1c1, r5c5 add to 9"),
        (clues.Lockout([0, 1, 2], 3), "rectangle", "differ by 3 or more"),
        (clues.Sequence([0, 1, 2]), "line", "r1c1, r1c2, r1c3 go up or down"),
        (clues.NumberedRoom(range(9), 4), "text", "the Xth of r1c1"),
        (clues.CountingCircles([0, 10]), "circle", "one of r1c1, r2c2 says how many"),
        (clues.Pair([0, 1], [(1, 5), (2, 7)]), "text", "1-5, 2-7"),
        (clues.Rule([0, 1], int.__lt__, "rising", "shading"), "rectangle", "Rising: r1c1, r1c2"),
        (clues.Negative([3]), "cage", "do not differ by 3"),
        (clues.Candidates([0], []), "cage", "r1c1 can only be"),
    ],
)
def test_a_rule_that_f_puzzles_cannot_hold_is_drawn_and_stated_and_never_dropped(clue, drawing, sentence):
    puzzle = in_fpuzzles(sudoku := Sudoku(None, [clue]))
    assert puzzle[drawing] and sentence in puzzle["ruleset"]
    assert decode_object(puzzle).sudoku == sudoku
    puzzle["grid"][8][8] = {"value": 1, "given": True}
    edited = decode_object(puzzle)
    assert edited.sudoku.givens.endswith("1") and not edited.sudoku.constraints
    with pytest.raises(PuzzleError, match="only as drawings and words"):
        ninefold.count(edited, 2)


def test_every_clue_of_a_large_puzzle_gets_its_sentence():
    lines = [clues.Renban(pair) for pair in islice(Sudoku(side=16)._board.moves((0, 1)), 230)]
    assert in_fpuzzles(Sudoku(None, lines, side=16))["ruleset"].count("Renban:") == 230


@pytest.mark.parametrize("name", ["from zero", "rectangle", "spare digits", "digits with gaps", "layers"])
def test_sudokupad_gets_other_boards_of_one_grid(name):
    random = Random(name)
    for kind in KINDS:
        clue = random_clue(random, kind, BOARDS[name]._board)
        if fits(clue, BOARDS[name]):
            sudoku = changed(BOARDS[name], None, [clue])
            link = ninefold.write(sudoku, "sudokupad")
            puzzle = lzstring.unpack(unquote(link.partition("fpuzzles")[2]))
            assert (len(puzzle["grid"]), len(puzzle["grid"][0])) == sudoku.shape
            assert decode(link).sudoku == sudoku


def test_f_puzzles_is_told_of_layers():
    sudoku = Sudoku(None, [clues.Connected(SHADE, [2]), clues.Odd([SHADE[0]])], layers=[SHADE])
    puzzle = in_fpuzzles(sudoku)
    assert "Shade some cells" in puzzle["ruleset"] and "odd" not in puzzle
    assert decode_object(puzzle).sudoku == sudoku


@pytest.mark.parametrize(
    ("target", "sudoku", "cause"),
    [
        ("fpuzzles", Sudoku(shape=(4, 6)), "a 4x6 puzzle"),
        ("sudokupad", Sudoku(grids="twodoku"), "2 grids"),
        ("iss", Sudoku(side=25), "25x25"),
        ("iss", Sudoku(side=16, digits=range(17)), "values from 0 to 16"),
        ("iss", Sudoku(layers=[Layer("many", (1, 2), 1000)]), "1,000 cells"),
        (
            "iss",
            Sudoku(None, [clues.AnyOf([clues.Connected("grid", [1]), clues.Odd([0])])]),
            "choices. Connected",
        ),
    ],
)
def test_what_a_format_cannot_express_is_refused_by_name(target, sudoku, cause):
    with pytest.raises(PuzzleError, match=f"cannot express .*{cause}"):
        WRITERS[target](sudoku)


@pytest.mark.parametrize("target", WRITERS)
def test_convert_writes_every_format(target):
    sudoku = Sudoku(TOP_ROWS, [clues.Thermo([8, 12])])
    options = ["--to", target, "--site", "https://example.org/"]
    result = CliRunner().invoke(main, ["convert", "-", *options], ninefold.write(sudoku))
    assert result.exit_code == 0 and decode(result.stdout).sudoku == sudoku
    assert result.stdout.startswith("https://example.org/#ninefold=2") == (target == "link")


def rules_corpus(corpus, name):
    return [json.loads(line) for line in (corpus / "rules" / name).read_text().splitlines()]


@pytest.mark.sweep
def test_the_small_puzzles_keep_their_counts_through_iss(corpus):
    for entry in rules_corpus(corpus, "small.jsonl"):
        found = ninefold.count(ninefold.write(entry["text"], "iss"))
        assert found == entry["count"] or found == ninefold.count(entry["text"]), entry["text"]
