"""From a picture to a game."""

import io
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from e2e.board.player import PHONE, PUZZLE, player_with_python
from screenshots import STYLES, screenshot
from training.fonts import face_of
from variant_pictures import variant_picture

SHOT = screenshot(PUZZLE, STYLES["dark"], None, Random(5))
FACES = [[face_of(ImageFont.load_default(72))]]


def saved(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def choose(player, content):
    player.page.get_by_label("Picture of a puzzle").set_input_files(
        {"name": "p.png", "mimeType": "image/png", "buffer": content}
    )
    return player.page.get_by_role("region", name="Your picture")


def test_from_a_picture_to_a_hint(python_player):
    card = choose(python_player, SHOT.file)
    expect(card.get_by_role("img", name="straightened")).to_be_visible()
    assert python_player.givens() == PUZZLE
    assert python_player.digits() == "".join(map(max, PUZZLE, SHOT.entries)) != PUZZLE
    assert not python_player.violations()
    python_player.click("Hint")
    expect(python_player.page.get_by_role("group", name="Hints")).to_contain_text("Where to look")


def chooser_at(player, card, column, row):
    """Taps the picture, at a place that is given in cells."""
    picture = card.get_by_role("img", name="straightened")
    pitch = picture.bounding_box()["width"] / 9
    picture.click(position={"x": column * pitch, "y": row * pitch})
    return player.page.get_by_role("dialog", name="What is here?")


def test_a_ringed_cell_offers_its_choices_where_it_is_tapped(python_player):
    sparse = "".join(mark if cell % 2 else "." for cell, mark in enumerate(PUZZLE))
    card = choose(python_player, screenshot(sparse, STYLES["plain"], None, Random(2)).file)
    expect(card).to_contain_text("are doubtful")
    cell, second, *others = python_player.cells_saying("doubtful")
    python_player.cells.nth(cell).click()
    chooser = python_player.page.get_by_role("dialog", name="What is here?")
    expect(chooser).to_be_in_viewport(ratio=1)
    assert not python_player.violations()
    digit = "2" if sparse[cell] == "1" else "1"
    chooser.get_by_role("button", name=f"{digit}: r").click()
    assert python_player.givens()[cell] == digit
    assert python_player.cells_saying("doubtful") == [second, *others]
    card.locator("li").first.locator("[aria-pressed=true]").first.click()
    assert python_player.cells_saying("doubtful") == others


def test_a_correction_keeps_or_sets_its_kind_and_the_next_move_is_an_entry(python_player):
    card = choose(python_player, SHOT.file)
    cell = next(cell for cell, digit in enumerate(SHOT.entries) if digit != ".")
    place, digit = (cell % 9 + 0.5, cell // 9 + 0.5), str(int(SHOT.entries[cell]) % 9 + 1)
    chooser_at(python_player, card, *place).get_by_role("button", name=f"{digit}: r").click()
    assert (python_player.givens(), python_player.digits()[cell]) == (PUZZLE, digit)
    chooser_at(python_player, card, *place).get_by_role("button", name="Given").click()
    givens, blank = python_player.givens(), python_player.digits().index(".")
    assert givens[cell] == digit
    python_player.enter(blank, "4")
    assert (python_player.givens(), python_player.digits()[blank]) == (givens, "4")


def test_unread_lines_get_no_verdict_but_the_way_to_the_setters_tools(python_player):
    before, (file, sudoku) = python_player.start_game(), variant_picture("whisper", FACES, Random(1), False)
    card = choose(python_player, file)
    expect(card.get_by_role("alert")).to_contain_text("lines that were not read")
    assert python_player.labels() == before
    card.get_by_role("button", name="Finish it in Set up").click()
    expect(python_player.button("Set up")).to_have_attribute("aria-pressed", "true")
    expect(python_player.page.get_by_role("button", name="Whisper")).to_be_visible()
    assert python_player.givens() == sudoku.givens


def test_from_a_killers_photo_to_a_first_hint_on_a_phone(browser, browser_context_args):
    file, sudoku = variant_picture("killer", FACES, Random("killer"), photo=True)
    with player_with_python(browser, browser_context_args | PHONE) as player:
        card = choose(player, file)
        player.sees("One solution")
        # Parting a cage of two spoils the puzzle, and joining it again mends it.
        first, _ = next(cage.cells for cage in sudoku.constraints if cage.cells[1:] == (cage.cells[0] + 1,))
        edge = first % 9 + 1, first // 9 + 0.5
        chooser_at(player, card, *edge).get_by_role("button", name="Apart").click()
        expect(card.get_by_role("spinbutton", name="Total at")).to_be_visible()
        chooser_at(player, card, *edge).get_by_role("button", name="One cage").click()
        player.sees("One solution")
        player.click("Hint")
        expect(player.page.get_by_role("group", name="Hints")).to_contain_text("Where to look")


def test_a_grid_without_lines_is_read_between_dragged_corners(python_player):
    image = Image.new("RGB", (600, 600), "white")
    for cell, mark in enumerate(PUZZLE):
        ImageDraw.Draw(image).text(
            (55 + 50 * (cell % 9), 85 + 50 * (cell // 9)), mark.strip("."), "black", anchor="mm", font_size=34
        )
    card, mouse = choose(python_player, saved(image)), python_player.page.mouse
    expect(card).to_contain_text("no Sudoku grid was found")
    card.locator("canvas").scroll_into_view_if_needed()
    box = card.locator("canvas").bounding_box()
    for handle, (x, y) in zip(
        card.get_by_role("button", name="corner;").all(),
        [(30, 60), (480, 60), (480, 510), (30, 510)],
        strict=True,
    ):
        handle.hover()
        mouse.down()
        mouse.move(box["x"] + x * box["width"] / 600, box["y"] + y * box["height"] / 600, steps=2)
        mouse.up()
    card.get_by_role("button", name="Read inside these corners").click()
    python_player.sees("One solution")
    assert python_player.givens() == PUZZLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG junk", "damaged"),
        (saved(Image.new("1", (12_000, 11_000))), "120 million"),
        (saved(Image.new("L", (90, 90))), "no Sudoku grid"),
    ],
    ids=["damaged", "huge", "blank"],
)
def test_a_picture_that_cannot_be_read_leaves_the_game_alone(python_player, content, cause):
    before = python_player.start_game()
    card = choose(python_player, content)
    expect(card.get_by_role("alert")).to_contain_text(cause)
    assert python_player.labels() == before
    card.get_by_role("button", name="Close").click()
