"""Puzzles from photos and screenshots."""

import io
import json
import math
import struct
from random import Random

import pytest
from click.testing import CliRunner
from PIL import Image, ImageFilter, ImageOps

import ninefold
import oracle
from ninefold._cli import main
from ninefold._formats.pictures import pixels_of
from ninefold._vision.choosing import choose
from ninefold._vision.proving import text_of
from ninefold._vision.reading import read_pixels
from screenshots import STYLES, screenshot
from training import pen

PUZZLE = oracle.LEETCODE
PLAIN = Image.open(io.BytesIO(screenshot(PUZZLE, STYLES["plain"], None, Random(1)).file)).convert("RGB")


def saved(image, form="PNG", **options):
    image.save(file := io.BytesIO(), form, **options)
    return file.getvalue()


@pytest.mark.parametrize("style", STYLES)
def test_a_screenshot_gives_its_givens_and_its_entries_with_their_mistakes(style):
    file, entries = screenshot(PUZZLE, STYLES[style], None, Random(style), mistakes=len(style) % 3)
    (record,) = ninefold.read(file)
    assert [*map(max, record.puzzle, record.entries)] == [*map(max, PUZZLE, entries)]
    # The cursor may hide the shade of a given.
    of_other_kind = [cell for cell in range(81) if record.puzzle[cell] != PUZZLE[cell]]
    assert of_other_kind == list(record.doubtful if STYLES[style].under_givens else ())


@pytest.mark.parametrize("angle", [12, 90, 170, 265])
def test_a_photo_may_be_turned_tilted_and_blurred(angle):
    width, height = PLAIN.size
    corners = (-40, -30, -140, height + 20, width + 120, height + 60, width + 30, -10)
    tilted = PLAIN.transform(
        PLAIN.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR, fillcolor="grey"
    )
    photo = tilted.rotate(angle, Image.Resampling.BILINEAR, True, fillcolor="grey").filter(
        ImageFilter.GaussianBlur(1)
    )
    assert ninefold.solve(saved(photo, "JPEG", quality=60)) == ninefold.solve(PUZZLE)


@pytest.mark.parametrize("mode", ["L", "P", "RGBA", "CMYK", "I;16"])
def test_every_kind_of_pixel_is_read(mode):
    image = (
        PLAIN.convert("I").point(lambda shade: 256 * shade).convert(mode)
        if mode == "I;16"
        else PLAIN.convert(mode)
    )
    assert ninefold.solve(saved(image, "JPEG" if mode == "CMYK" else "PNG")) == ninefold.solve(PUZZLE)


@pytest.mark.parametrize("form", ["BMP", "WEBP"])
def test_other_files_are_read(form):
    assert ninefold.solve(saved(PLAIN, form)) == ninefold.solve(PUZZLE)


@pytest.mark.parametrize(
    "tags",
    [
        struct.pack("<HHHI4s", 1, 0x0112, 2, 4, b"six"),
        struct.pack("<HHHIIHHI4s", 2, 0x0112, 3, 1, 6, 0x011A, 2, 4, b"abc"),
        struct.pack("<HHHIIHHII", 2, 0x0112, 3, 1, 6, 0x0128, 4, 1, 2**31),
        b"\xff" * 9,
    ],
    ids=["text for the turn", "text for a number", "long for short", "junk"],
)
@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_mistyped_tags_do_no_harm(tags, form):
    exif = b"Exif\0\0II*\0\x08\0\0\0" + tags + bytes(4)
    _, width, height = pixels_of(saved(PLAIN, form, exif=exif))
    assert sorted((width, height)) == sorted(PLAIN.size)


def test_corners_pick_one_grid_of_two():
    other = Image.open(io.BytesIO(screenshot(oracle.INKALA, STYLES["airy"], None, Random(1)).file))
    both = Image.new("RGB", (2 * PLAIN.width, PLAIN.height))
    both.paste(PLAIN)
    both.paste(other, (PLAIN.width, 0))
    pixels, width, height = pixels_of(saved(both))
    first = read_pixels(pixels, width, height)
    shift = width / 2 * (1 if first.sudoku.givens == PUZZLE else -1)
    second = read_pixels(pixels, width, height, [corner + shift + 3 for corner in first.corners])
    assert {first.sudoku.givens, second.sudoku.givens} == {PUZZLE, oracle.INKALA}


def written_on(puzzle, glyphs):
    """A bare grid, with these glyphs in black in their cells."""
    bare = STYLES["plain"]._replace(entry="white", highlight="white")
    page = Image.open(io.BytesIO(screenshot(puzzle, bare, None, Random(2)).file)).convert("RGB")
    corners = read_pixels(*pixels_of(saved(page))).corners
    pitch = (corners[1] - corners[0]).real / 9
    for cell, glyph in glyphs.items():
        corner = corners[0] + pitch * complex(cell % 9 + 0.25, cell // 9 + 0.18)
        glyph = ImageOps.contain(glyph, (round(0.55 * pitch), round(0.65 * pitch)))
        page.paste("black", (round(corner.real), round(corner.imag)), glyph)
    return saved(page)


@pytest.mark.parametrize("seed", range(3))
def test_handwriting_is_entered_as_written_though_it_is_wrong(seed):
    random, (puzzle,) = Random(seed), ninefold.generate(seed=seed)
    solution = ninefold.solve(puzzle).solution
    cells = random.sample([cell for cell in range(81) if puzzle[cell] == "."], 20)
    digits = {
        cell: str(int(solution[cell]) % 9 + 1) if cell in cells[:5] else solution[cell] for cell in cells
    }
    (record,) = ninefold.read(written_on(puzzle, {cell: pen.written(digits[cell], random) for cell in cells}))
    misread = {cell for cell in range(81) if record.entries[cell] != digits.get(cell, ".")}
    assert record.puzzle == puzzle
    assert len(misread) <= 1 and misread <= set(record.doubtful)


def test_a_crossing_out_is_left_out_and_said_to_be():
    (record,) = ninefold.read(written_on(PUZZLE, {2: pen.scribble(Random(0))}))
    assert (record.puzzle, record.entries[2]) == (PUZZLE, ".")
    assert "crossings-out were left out, in r1c3" in record.warnings


def chances_of(puzzle):
    return [[0.999 if symbol == mark else 1e-5 for symbol in ".123456789"] for mark in puzzle]


def is_proper(reading):
    return ninefold.count(text_of(reading), 2) == 1


def test_a_digit_that_the_solver_changes_or_supplies_is_doubtful():
    chances = chances_of(oracle.INKALA)
    chances[0] = [1e-5, 1e-5, 1e-5, 0.7, *[1e-5] * 4, 0.3, 1e-5]  # the 8 looks like a 3
    chances[11] = [0.8, 1e-5, 1e-5, 0.2, *[1e-5] * 6]  # and the 3 like a blank
    choice = choose(chances, is_proper)
    assert (text_of(choice.reading), choice.doubtful) == (oracle.INKALA, [0, 11])


def test_the_solver_does_not_supply_a_digit_that_the_pixels_rule_out():
    lacking = "." + oracle.INKALA[1:]
    choice = choose(chances_of(lacking), is_proper)
    assert (text_of(choice.reading), choice.cost) == (lacking, math.inf)


def test_a_picture_of_no_proper_puzzle_is_not_passed_off_as_one():
    sparse = "".join(mark if cell % 2 else "." for cell, mark in enumerate(PUZZLE))
    file = screenshot(sparse, STYLES["plain"], None, Random(1)).file
    result = CliRunner().invoke(main, ["convert", "-", "--json"], file)
    assert json.loads(result.stdout)["puzzle"] == sparse and json.loads(result.stdout)["doubtful"]
    assert (
        "no reading of the picture is a puzzle" in result.stderr and "may have been misread" in result.stderr
    )


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (saved(Image.effect_noise((300, 200), 60)), "no Sudoku grid"),
        (saved(Image.new("L", (1, 1))), "no Sudoku grid"),
        (saved(PLAIN)[:900], "damaged or cut short"),
        (saved(Image.new("1", (12_000, 11_000))), "over 120 million pixels"),
        (saved(PLAIN, "GIF"), "as PNG, JPEG or WebP"),
        (b"\0\0\0\x18ftypmsf1\0\0\0\0msf1hevc\xff", "as PNG, JPEG or WebP"),
    ],
    ids=["noise", "a dot", "cut", "huge", "GIF", "HEIF"],
)
def test_what_cannot_be_read_says_why(file, cause):
    (record,) = ninefold.read(file)
    assert cause in record.error


@pytest.mark.sweep
def test_the_faulty_pictures_of_the_corpus(corpus):
    def read(name):
        return next(ninefold.read(corpus / "faults" / name))

    assert [len(read(name).sudoku.constraints) for name in ("killer.png", "thermo.png")] == [6, 5]
    clash = read("screenshot_clash.png")
    assert (clash.puzzle[:11], clash.entries[:11]) == ("...82794..5", "..5......2.")
    for name in ("blue_givens.png", "shaded_givens.png", "slate_givens.jpg"):
        assert read(f"screenshot_{name}").puzzle[:18] == ".2....8.46.....5.."


def labelled(table, step):
    for name, *labels in map(str.split, table.read_text().splitlines()[::step]):
        yield next(ninefold.read(table.with_name(name))), *labels


@pytest.mark.sweep
def test_newspaper_photos(corpus):
    read = labelled(corpus / "photos" / "givens.tsv", 5)
    wrong = [record for record, givens in read if record.error or record.sudoku != ninefold.Sudoku(givens)]
    assert len(wrong) <= 1 and all(record.error or record.doubtful for record in wrong)


@pytest.mark.sweep
def test_newspaper_photos_that_are_filled_in(corpus):
    read = list(labelled(corpus / "photos" / "filled" / "labels.tsv", 2))
    assert sum(not record.error and record.puzzle == givens for record, givens, _ in read) >= 19
    entered = [(record, cell, entries[cell]) for record, _, entries in read for cell in range(81)]
    flagged = [cell in record.doubtful for record, cell, digit in entered if record.entries[cell] != digit]
    assert len(flagged) <= 0.025 * sum(digit != "." for *_, digit in entered)
    assert flagged.count(False) <= len(flagged) / 5
