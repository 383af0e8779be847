"""Variants and other sizes, wherever a classic puzzle may stand."""

import csv
import io
import json
from random import Random

import numpy as np
import pytest

from decoding import decode_object
from meanings import meaning
from ninefold import PuzzleError, read
from ninefold import clues as c
from ninefold._board.digits import SYMBOLS
from ninefold._board.plan import default_box
from ninefold._bridge import formats as page
from ninefold._formats.foreign import lzstring
from ninefold._formats.foreign.writers import WRITERS
from ninefold._formats.values import from_value
from ninefold._model.document import to_document
from ninefold._model.sudoku import Sudoku

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
CLASSIC = Sudoku(LINE)
THERMO = Sudoku(LINE, [c.Thermo([2, 3]), c.Cage([10, 11], 9)])
KILLER = Sudoku(None, [c.Cage(range(start, start + 9), 45) for start in range(0, 81, 9)])
SUKAKU = Sudoku(None, [c.Candidates([0], [1, 3])])
MAP = "".join(str(((cell + 9) % 81) // 27 * 3 + cell % 9 // 3 + 1) for cell in range(81))
JIGSAW = Sudoku(LINE, regions=[[cell for cell in range(81) if MAP[cell] == colour] for colour in set(MAP)])
LINK = WRITERS["fpuzzles"](THERMO)
DRAWN = lzstring.pack({"size": 9, "grid": [[{}] * 9] * 9, "line": [{"lines": [["R1C1", "R1C2"]]}]})


def plain(side):
    """About half of a full grid."""
    height, width = default_box(side) or (1, side)
    random, cells = Random(side), [divmod(cell, side) for cell in range(side * side)]
    full = [(row % height * width + row // height + column) % side + 1 for row, column in cells]
    return Sudoku([digit * (random.random() < 0.55) for digit in full])


def rows(cells, side):
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def numbers(sudoku):
    return [max(0, SYMBOLS.find(mark)) for mark in sudoku.givens]


def found(source):
    return [record.error or record.sudoku for record in read(source)]


ONE_LINE = {
    "link": (LINK, THERMO),
    "data": (LINK.partition("=")[2], THERMO),
    "iss": (WRITERS["iss"](THERMO), THERMO),
    "short iss": (".AntiKnight.AntiKing", Sudoku(None, [c.AntiKnight(), c.AntiKing()])),
    "classic iss": (WRITERS["iss"](CLASSIC), CLASSIC),
    "pointers": ("j<<<<<<<<" * 9, KILLER),
    "numbers": ("3x3::k:" + "".join(f"{45 * 256 + cell // 9}:" for cell in range(81)), KILLER),
    "sukaku": ("1.3......" + "123456789" * 80, SUKAKU),
    **{f"{side}x{side}": (plain(side).givens, plain(side)) for side in (4, 5, 6, 8, 12, 16, 25)},
}
SEVERAL_LINES = {
    "json": (json.dumps(to_document(THERMO), indent=1), THERMO),
    "f-puzzles json": (json.dumps(lzstring.unpack(LINK.partition("=")[2]), indent=1), THERMO),
    "indented iss": (
        WRITERS["iss"](THERMO).replace(".Cage", "\n  .Cage").replace("~R5", "\n~R5"),
        THERMO,
    ),
    "iss rules": (WRITERS["iss"](THERMO).replace(".", "\n.").strip(), THERMO),
    "killer rows": ("j<<<<<<<<\n" * 8 + "j<<<<<<<<", KILLER),
    "sukaku rows": ("\n".join(map(" ".join, rows(rows(ONE_LINE["sukaku"][0], 9), 9))), SUKAKU),
    "jigsaw": (f"{LINE}\n{MAP}", JIGSAW),
    "jigsaw beside": (f"{LINE} {MAP}", JIGSAW),
    "jigsaw in letters": (f"{LINE}\n{MAP.translate(str.maketrans('123456789', 'ABCDEFGHI'))}", JIGSAW),
    "drawn boxes": (
        "+--+--+--+\n|16|..|..|\n" + "|..|..|..|\n" * 5 + "+--+--+--+",
        Sudoku("16" + "." * 34, box=(3, 2)),
    ),
    **{
        f"{side}x{side} {style}": (write(plain(side), side), plain(side))
        for side in (4, 6, 10, 16, 25)
        for style, write in {
            "rows": lambda sudoku, side: "\n".join(rows(sudoku.givens, side)),
            "numbers": lambda sudoku, side: "\n".join(
                " ".join(map(str, r)) for r in rows(numbers(sudoku), side)
            ),
            "sheet": lambda sudoku, side: "\n".join(
                ",".join(str(digit or "") for digit in row) for row in rows(numbers(sudoku), side)
            ),
            "lists": lambda sudoku, side: json.dumps(rows(numbers(sudoku), side)),
            "flat list": lambda sudoku, side: json.dumps(numbers(sudoku)),
            "strings": lambda sudoku, side: json.dumps(rows(sudoku.givens, side)),
        }.items()
    },
}
FORMS = ONE_LINE | SEVERAL_LINES


@pytest.mark.parametrize("form", FORMS)
def test_a_form_alone_titled_and_among_classics(form):
    text, sudoku = FORMS[form]
    assert found(text) == [sudoku]
    assert [(record.label, record.sudoku) for record in read(f"Monday\n{text}\n")] == [("Monday", sudoku)]
    if "jigsaw" in form:  # a classic line is answered at once, so its map must come in the same piece
        assert found(f"{text}\n" * 9) == [sudoku] * 9
        return
    assert found(text.split("\n")) == [sudoku]
    classics = f"{LINE}\n" * 5
    expected = [sudoku, *[CLASSIC] * 5, sudoku, sudoku, *[CLASSIC] * 5]
    assert found(f"{text}\n{classics}{text}\n\n{text}\n{classics}") == expected


def test_every_form_on_a_line_of_its_own():
    texts, expected = zip(*(pair for pair in ONE_LINE.values() for _ in range(20)), strict=True)
    assert found("\n".join(texts)) == list(expected)


@pytest.mark.parametrize("layout", ["csv", "tsv", "no header", "json list", "json objects", "json lines"])
def test_every_form_as_a_cell(layout):
    cells = [
        (LINE, CLASSIC),
        *ONE_LINE.values(),
        *[(WRITERS["json"](THERMO), THERMO)] * (layout != "no header"),
    ]
    named = [{"name": f"Round {place}", "puzzle": text} for place, (text, _) in enumerate(cells)]
    out = io.StringIO()
    writer = csv.DictWriter(out, ["name", "puzzle"], delimiter="\t" if layout == "tsv" else ",")
    writer.writerows([{"name": "name", "puzzle": "puzzle"}] * (layout != "no header") + named)
    text = {
        "json list": json.dumps([text for text, _ in cells]),
        "json objects": json.dumps(named, indent=1),
        "json lines": "\n".join(map(json.dumps, named)),
    }.get(layout, out.getvalue())
    assert found(text) == [sudoku for _, sudoku in cells]
    assert layout == "json list" or [record.label for record in read(text)] == [row["name"] for row in named]


def test_objects_in_a_list_and_one_a_line():
    objects = [
        to_document(THERMO),
        {"puzzle": LINE},
        {"title": "Killer Sudoku", "puzzle": to_document(KILLER)},
    ]
    for text in (json.dumps(objects), json.dumps(objects, indent=1), "\n".join(map(json.dumps, objects))):
        assert found(text) == [THERMO, CLASSIC, KILLER]


def test_the_corpus_reads_as_it_is_and_from_its_published_texts(corpus):
    path = corpus / "variants" / "corpus.jsonl"
    entries = list(map(json.loads, path.read_text().splitlines()))
    assert found(path) == [decode_object(entry).sudoku for entry in entries]
    published = [entry for entry in entries if entry["original"]]
    read_back = found("\n\n".join(entry["original"]["text"] for entry in published))
    for entry, sudoku in zip(published, read_back, strict=True):
        assert meaning(sudoku) == meaning(decode_object(entry).sudoku), entry["id"]
    assert len(found("\n".join(entry["iss_text"] or LINE for entry in entries))) == len(entries)


@pytest.mark.parametrize("side", [4, 6, 16, 25])
def test_python_values(side):
    sudoku = plain(side)
    array = np.array(rows(numbers(sudoku), side))
    values = [array, array.astype(float), array.ravel(), array.tolist(), rows(sudoku.givens, side)]
    values += [[[digit or None for digit in row] for row in array.tolist()], to_document(sudoku)]
    assert [from_value(value).sudoku for value in values] == [sudoku] * len(values)


def test_a_variant_is_never_a_classic_puzzle():
    (record,) = read(LINK)
    assert (record.error, record._variant) == (None, THERMO)
    with pytest.raises(PuzzleError, match="thermo and cage clues"):
        _ = record.puzzle
    (record,) = read(WRITERS["fpuzzles"](CLASSIC._with(title="Plain")))
    assert (record.puzzle, record._variant, record.label) == (LINE, None, "Plain")


def test_text_beside_a_link_is_its_label():
    texts = [
        f"Day 1: {LINK}",
        f"{LINK} Day 1",
        f"[Day 1]({LINK})",
        f'"Day 1","{LINK}"',
        LINK.replace("+", " "),
    ]
    assert [(r.sudoku, "Day 1" in r.label) for text in texts for r in read(text)] == [(THERMO, True)] * 4 + [
        (THERMO, False)
    ]


def test_a_title_that_names_a_variant_refuses_only_bare_givens():
    assert found(f"Killer Sudoku\n{LINK}") == [THERMO]
    for givens in (LINE, plain(6).givens):
        assert (
            "'killer sudoku' marks a variant whose rules were not read"
            in found(f"Killer Sudoku\n{givens}")[0]
        )


def test_a_classic_line_of_any_other_length_is_never_silently_a_puzzle():
    sparse = "000000010400000000020000000000050407008000300001090000300400200050100000000806000"
    for line in (LINE, sparse, sparse.replace("0", "."), "1..2..3.4" + "." * 72):
        for length in (16, 25, 36, 49, 64, 100, 144, 256, 324, 648, 729):
            cut = (line * 9)[:length]
            for place in (0, 1, 5):
                records = list(read([LINE] * place + [cut] + [LINE] * 3))
                assert len(records) == place + 4 and (records[place].error or records[place].warnings), cut
            assert next(read(json.dumps([cut, LINE, LINE]))).error or line.startswith("1..2")


def test_what_only_looks_like_another_size_is_left_alone():
    numbered = "\n".join(
        [
            ",1,2,3,4,5,6,7,8,9",
            *(f"{name}," + ",".join(row) for name, row in zip("ABCDEFGHI", rows(LINE, 9), strict=True)),
        ]
    )
    texts = [
        numbered,
        f"2024\n{LINE}",
        f"Made by the generator with the seed 2024010112000000\n{LINE}",
        f"{'-' * 16}\n{LINE}\n{'_' * 36}",
        "\n".join([*rows(LINE, 9), "." * 16]),
        f"id,puzzle\n0000000000000012,{LINE}",
        json.dumps({"line": LINE, "counts": [0, 1, 0, 0] * 4, "times": ["1.00", "2.00", "3.00", "4.00"]}),
        f"https://tinyurl.com/abc\n{LINE}",
    ]
    assert [found(text) for text in texts] == [[CLASSIC]] * len(texts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://tinyurl.com/abc", "export it"),
        ("https://sudokupad.app/abc123", "export it"),
        (".Cage~9~R1C1,R1C2.Thermo~R2C1~R2C2", "does not name a cell"),
        ("1 . . 4\n. 7 . .\n. . . .\n. . . .", "r2c2 is '7'"),
        ("\n".join(rows(plain(16).givens[:100] + plain(16).givens[101:], 16)), "row 16 has 15 cells, not 16"),
        ("AAABBBCCC" * 3 + "DDDEEEFFF" * 3 + "GGGHHHIII" * 3, "map of regions"),
        ('{"side": 4, "fog": true, "givens": null}', "'fog'"),
    ],
)
def test_a_fault_is_named(text, cause):
    (error,) = found(text)
    assert cause in error


def test_the_page_gets_a_variant_with_its_rules_and_warnings():
    assert page.paste(LINK)["variant"]["constraints"]
    assert "drawings that no clue states" in page.paste(DRAWN)["variant"]["warnings"][0]
    value, _ = page.feed(f"{LINE}\n{plain(16).givens}\n".encode(), 1, first=True, last=True)
    assert list(value["details"]) == [1] and value["details"][1]["variant"]["side"] == 16
