"""Every line is accounted for, and a text is read as the puzzle that it is."""

import json
import re
import textwrap
from random import Random

import pytest
from click.testing import CliRunner

import ninefold
from examples import blocks
from ninefold import PuzzleError, Sudoku, clues, read
from ninefold._cli import main
from steps import ROOT

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
JUNK = ["oops", "ERROR", "########", '""', "#N/A", "NULL", "?", "-", "0", "see above", "TODO", "n/a", "x"]
JUNK += ["[deleted]", "<missing>"]
GRID = "\n".join(textwrap.wrap(LINE, 9))


def found(source, **options):
    return [record.error or record.sudoku for record in read(source, **options)]


@pytest.mark.parametrize("junk", JUNK)
@pytest.mark.parametrize("place", [1, 2, 5])
def test_a_line_among_puzzles_is_a_damaged_record(junk, place):
    lines = [*[LINE] * place, junk, *[LINE] * 3]
    for source in ("\n".join(lines), iter(lines)):
        records = list(read(source))
        assert [record.line for record in records if record.error] == [place + 1]
        assert len(records) == len(lines) and not any(record.label for record in records)


@pytest.mark.parametrize("junk", JUNK)
@pytest.mark.parametrize("puzzle", [{"puzzle": LINE}, {"side": 4, "constraints": []}])
def test_a_line_among_json_lines_is_a_damaged_record(junk, puzzle):
    records = list(read("\n".join([*[json.dumps(puzzle)] * 2, junk, json.dumps(puzzle)])))
    assert [(bool(record.error), record.label) for record in records] == [
        (place == 2, "") for place in range(4)
    ]


def test_a_stray_word_above_a_list_is_no_title():
    for junk in ("oops", "TODO", "########", '""', "?"):
        for source in (f"{junk}\n{LINE}\n{LINE}", iter([junk, LINE, LINE])):
            assert [(bool(record.error), record.label) for record in read(source)] == [
                (1, ""),
                (0, ""),
                (0, ""),
            ]
    for title in ("Monday", "my puzzles", "top95", "2", "---"):
        assert found(f"{title}\n{LINE}\n{LINE}") == [Sudoku(LINE)] * 2
    for text in (
        f"oops\nname,puzzle\na,{LINE}",
        f"oops\n{LINE}",
        f"oops\n{GRID}",
        f"one\n{LINE}\ntwo\n{LINE}",
    ):
        assert set(found(text)) == {Sudoku(LINE)}


def test_the_format_settles_what_a_file_leaves_open():
    text = f"Monday\n{LINE}\n{LINE}\nTuesday\n{LINE}"
    assert [bool(record.error) for record in read(text, format="lines")] == [1, 0, 0, 1, 0]
    assert [record.label for record in read(text, format="text")] == ["Monday", "", "Tuesday"]
    rules = ".Shape~4x4.Cage~3~R1C1~R1C2\n.Cage~7~R1C3~R1C4.AntiKing"
    assert [len(sudoku.constraints) for sudoku in found(rules, format="one")] == [3]
    assert [len(sudoku.constraints) for sudoku in found(rules, format="lines")] == [1, 2]
    result = CliRunner().invoke(main, ["convert", "-", "--format", "text"], text)
    assert (result.exit_code, result.stdout.split()) == (0, [LINE] * 3)


def test_a_text_given_to_solve_is_one_puzzle_however_it_is_broken():
    for width in (1, 3, 10, 30, 80):
        assert ninefold.solve("\n".join(textwrap.wrap(LINE, width))) == ninefold.solve(LINE)
    assert ninefold.solve("1..4..2..\n3..4..1") == ninefold.solve("1..4..2..3..4..1")
    assert ninefold.count(".Shape~4x4.Cage~3~R1C1~R1C2 # first\n.~R1C1_1 # second") == 24
    assert found(f".AntiKing\n{GRID}", format="one") == [Sudoku(LINE, [clues.AntiKing()])]
    assert ninefold.count(".Shape~4x4\n# a note\n\n.Cage~3~R1C1\n~R1C2") == 48


def test_another_encoding_is_an_error_and_never_a_wrong_label():
    text = f"name,puzzle\nJosé Müller,{LINE}\nAnn,{LINE}\n"
    first, second = read(text.encode("cp1252"))
    assert "save it as plain text or CSV in UTF-8" in first.error and second.label == "Ann"
    assert [next(read(text.encode(name))).label for name in ("utf-8-sig", "utf-16")] == ["José Müller"] * 2


CAGES = [clues.Cage([0, 1], 3), clues.Cage([2, 3, 7], 9), clues.Cage([4, 5, 6], 8)]
CAGES += [clues.Cage(range(8, 12), 10), clues.Cage(range(12, 16))]
MAP = "aabb\ncccb\ndddd\neeee\na=3 b=9 c=8\nd=10 e=?"
LISTED = "3 r1c1 r1c2\n9: r1c3, r1c4, r2c4\n8 R2C1 R2C2 R2C3\n10 r3c1 r3c2 r3c3 r3c4\n? r4c1 r4c2 r4c3 r4c4"


@pytest.mark.parametrize(
    "cages", [MAP, MAP.upper(), MAP.replace("\na=", "\nTotals: a="), MAP.replace("\na=", "\n\na="), LISTED]
)
def test_a_killer_is_typed_from_paper(cages):
    assert found(cages) == found(f"Killer Sudoku\n{cages}") == [Sudoku(None, CAGES, side=4)]
    givens = "1...\n....\n....\n...."
    assert found(f"{givens}\n\n{cages}") == found(f"{cages}\n\n{givens}") == [Sudoku("1" + "." * 15, CAGES)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MAP.replace(" e=?", ""), "the cage e has no total"),
        (MAP + " f=4", "the cage f is not on the map"),
        (MAP.replace("cccb", "ccb"), "row 2 has 3 cells"),
        ("aabb\ncddb\nceef\nggef", "needs totals such as a=15 below it"),
        (LISTED.replace("? r4c1 r4c2 r4c3 r4c4", "10 4c1 4c2"), "is not a total and its cells"),
        (LISTED.removeprefix("3 "), "not read"),
        (
            f"{GRID}\n" + "111222333\n" * 3 + "144555666\n" + "444555666\n" * 2 + "777888999\n" * 3,
            "1 has 10, 4 has 8",
        ),
        (LISTED + " r1c1", "r1c1 is listed twice"),
        (LISTED + "\n5 r5c", "is not a total and its cells"),
        ("[[1,0,0,0,0,0],[0,0,1,0,0,0]" + ",[0,0,0,0,0,0]" * 4 + "]", "fit boxes 3 tall and 2 wide"),
    ],
)
def test_a_slip_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        ninefold.solve(text)


@pytest.mark.parametrize(
    "text",
    [
        f"{LINE} anti-knight",
        f"./solver -g={LINE} -c=palindrome:r1c1r1c2",
        f"{LINE}\nr1c3 r1c4 = 10",
        f"{LINE} non-consecutive",
        f"{LINE} .AntiKnight",
        f"{GRID}\nthermo r1c3 r2c3",
        f"{GRID}\nDigits may not repeat on the main diagonals.",
        f"Digits increase along thermometers.\n{GRID}",
        json.dumps({"puzzle": LINE, "renban": [[2, 3]]}),
        json.dumps({"puzzle": LINE, "isDiagonal": True}),
        f"puzzle,type\n{LINE},killer",
    ],
)
def test_a_rule_beside_a_classic_line_is_not_dropped(text):
    with pytest.raises(PuzzleError, match="not read"):
        ninefold.solve(text)


def test_a_rule_is_held_against_the_puzzle_that_it_stands_with():
    assert next(read(f"{GRID}\nanti-knight\n\n{GRID}")).error
    rows = [f"{LINE},{'diagonal' if row == 7 else 'classic'}\n" for row in range(10)]
    assert [record.line for record in read("puzzle,type\n" + "".join(rows)) if record.error] == [9]


def test_a_map_of_regions_may_stand_on_either_side():
    colours = "".join(str((cell + 9) % 81 // 27 * 3 + cell % 9 // 3 + 1) for cell in range(81))
    (jigsaw,) = found(f"{LINE}\n{colours}")
    texts = [
        f"{colours}\n{LINE}",
        f"map,puzzle\n{colours},{LINE}",
        json.dumps({"puzzle": LINE, "map": colours}),
    ]
    assert jigsaw.regions and [found(text) for text in texts] == [[jigsaw]] * 3
    assert found(f"{colours}\n{LINE}\n" * 3) == [jigsaw] * 3
    assert found(f"{LINE[1:]}\n{colours}\n{LINE}")[-1] == Sudoku(LINE)


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2), (4, 2), (2, 5), (3, 4), (4, 3), (4, 4)])
@pytest.mark.parametrize("blank", " _")
def test_a_walled_grid_of_any_size(box, blank):
    height, width = box
    side, random = height * width, Random(1)
    table = [
        [((r % height * width + r // height + at) % side + 1) * (random.random() < 0.6) for at in range(side)]
        for r in range(side)
    ]
    table[1] = [0] * side
    styles = [(" ", " | ", lambda digit: str(digit or blank).rjust(len(str(side))))]
    styles += [("", "|", (blank + "123456789ABCDEFG").__getitem__)] * (blank == " ")
    for between, wall, cell in styles:
        rows = [
            wall.join(between.join(map(cell, row[at : at + width])) for at in range(0, side, width))
            for row in table
        ]
        border = "\n" + re.sub("[^|]", "-", rows[0]).replace("|", "+") + "\n"
        text = border.join("\n".join(rows[at : at + height]) for at in range(0, side, height))
        assert found(f"{text}\n\n{text}") == [Sudoku(table, box=box)] * 2


@pytest.mark.parametrize("blank", ["null", "None", "0"])
def test_a_small_list_with_nulls(blank):
    text = "[[1, ., ., 4], [., ., 1, .], [., 1, ., .], [4, ., ., 1]]"
    assert found(text.replace(".", blank)) == [Sudoku("1..4..1..1..4..1")]


def test_a_samurai_is_read_with_or_without_its_gaps():
    samurai = Sudoku("1" + "." * 367 + "2", grids="samurai")
    cell_at = samurai._board.cell_at
    rows = [
        "".join(samurai.givens[cell_at[row, at]] if (row, at) in cell_at else " " for at in range(21))
        for row in range(21)
    ]
    canvas = "\n".join(rows)
    texts = [canvas, canvas.replace(" ", ""), canvas.replace(".", "0").replace(" ", "."), samurai.givens]
    assert [found(text) for text in [*texts, "\n".join(map(" ".join, rows))]] == [[samurai]] * 5


def test_a_rectangle_is_trusted_if_its_size_is_stated():
    rows = "1 . . . | . . . 8\n" + ". . . . | . . . .\n" * 5
    expected = Sudoku("1......8" + "." * 40, shape=(6, 8))
    (stated,), (guessed,) = found(f"6x8\n{rows}"), found(rows)
    assert stated == guessed == expected and not stated.unread and "put 6x8 above" in guessed.unread[0]


def test_digits_from_zero():
    grid = "0.......8\n" + ".........\n" * 8
    expected = Sudoku("0.......8" + "." * 72, [clues.Cage([1, 2], 3)], digits=range(9))
    assert found(f"{grid}3 r1c2 r1c3") == found(f"Digits 0-8\n{grid}\n3 r1c2 r1c3") == [expected]
    empty = Sudoku(None, [clues.Cage([0, 1], 1), clues.Cage([79, 80], 15)], digits=range(9))
    assert found("Digits 0-8\n1 r1c1 r1c2\n15 r9c8 r9c9") == [empty]
    rows = "".join(f"{name * 9}\n" for name in "abcdefghi")
    (whole,) = found(rows + " ".join(f"{name}=36" for name in "abcdefghi"))
    assert whole.digits == tuple(range(9))


@pytest.mark.parametrize("alphabet", ["123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"])
def test_an_answer_is_in_the_alphabet_of_the_puzzle(alphabet):
    full = "".join(alphabet[(row * 4 + row // 4 + at) % 16] for row in range(16) for at in range(16))
    puzzle = "".join("." if cell % 7 == 3 else digit for cell, digit in enumerate(full))
    assert ninefold.solve(puzzle).solution == next(ninefold.solutions(puzzle)) == full
    assert ninefold.solve(ninefold.write(puzzle)).solution == full and not ninefold.violations(puzzle, full)
    step = ninefold.hint(puzzle)
    assert f"Place {full[step.placements[0][0]]} there" in step.why
    assert f"has {alphabet[1]} twice" in ninefold.violations(alphabet[1] + puzzle[1:])[0].text
    assert {*re.findall(r">(\w)</text>", ninefold.svg(puzzle))} == set(alphabet)


def test_the_files_that_were_misread(corpus):
    wrong = {}
    for name, expected in json.loads((corpus / "misread" / "expected.json").read_text()).items():
        text = (corpus / "misread" / name).read_text()
        for how, puzzle in {"as one": text, "as a file": next(read(text))}.items():
            try:
                count, solution = ninefold.count(puzzle), ninefold.solve(puzzle).solution
                is_right = count == expected["count"] and expected["solution"] in (None, solution)
            except PuzzleError:
                is_right = expected["may_refuse"]
            if not is_right:
                wrong[name] = how
    assert wrong == {}


def test_the_grids_and_killers_of_the_manual_are_proper():
    shown = [block.text for block in blocks(ROOT / "docs" / "formats.md") if block.language == "text"]
    assert [ninefold.solve(text).status for text in shown[1:]] == ["unique"] * 3


@pytest.mark.parametrize(
    ("keys", "is_read"),
    [
        ({"box": [2, 3]}, True),
        ({"boxWidth": 3, "boxHeight": 2}, True),
        ({"box": [3, 2]}, False),
        ({"block_size": "3x2"}, False),
        ({"box_cols": 2}, False),
    ],
)
def test_a_key_that_turns_the_boxes_is_not_passed_over(keys, is_read):
    (record,) = ninefold.read(json.dumps({"puzzle": "1......2......3......4......5......6", **keys}))
    assert record.sudoku.box == (2, 3) if is_read else "2 tall and 3 wide" in record.error
