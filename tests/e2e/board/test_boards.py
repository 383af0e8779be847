"""Boards of other shapes, other digits and layers: pasted, played, saved, shared and printed."""

import re

import pytest
from playwright.sync_api import expect

import ninefold
from e2e.board.player import Player, copied, phone, without_timings
from e2e.board.setting import text
from ninefold import Layer, Sudoku, clues


def nearly_solved(constraints=(), **board):
    """A puzzle whose first two cells are all that is blank, and its solution."""
    solution = ninefold.solve(Sudoku(None, constraints, **board)).solution
    return Sudoku(f"..{solution[2:]}", constraints, **board), solution


SHADE = Layer("shade", [0, 1], look="shading")
REGIONS = Layer("regions", range(1, 5), look="regions")
SHADED = Sudoku(
    "..34341221434321",
    [clues.Given(SHADE["r1c2"], 1), clues.Count("shade", [1], 2, 2), clues.Count([SHADE[2]], [1], 1)],
    layers=[SHADE],
)
BOARDS = {
    "samurai": {"grids": "samurai"},
    "6x8": {"shape": (6, 8)},
    "0-8 killer": {"constraints": [clues.Cage([0, 1], 1), clues.Cage([9, 10], 15)], "digits": range(9)},
}


def shown(player):
    return "".join(text or "." for text in player.cells.all_text_contents())


@pytest.mark.parametrize("name", BOARDS)
def test_another_board_is_pasted_played_saved_shared_and_printed(python_player, name):
    player, (sudoku, solution) = python_player, nearly_solved(**BOARDS[name])
    player.paste(text(sudoku))
    player.sees("One solution")
    assert shown(player) == sudoku.givens
    player.enter(0, solution[2])
    player.sees("twice")
    player.enter(0, solution[0], "ArrowRight", "m", solution[1], solution[0], "m")
    expect(player.cells.nth(1)).to_have_attribute("data-marks", "".join(sorted(solution[:2])))
    player.sees("1 cell to go")
    keys = player.page.locator("#pad button").evaluate_all("keys => keys.map((key) => key.offsetTop)")
    assert len(set(keys)) == 1
    labels, link = player.labels(), copied(player, "Copy link to share")
    assert next(ninefold.read(link)).sudoku == sudoku

    reloaded = Player(player.page.context.new_page())
    reloaded.page.route("**/runtimes/pyodide.js", lambda route: route.abort())
    reloaded.page.goto("./")
    expect(reloaded.page.locator("#board .picture svg")).to_be_visible()
    assert reloaded.labels() == labels
    reloaded.click("Zoom in")
    reloaded.page.emulate_media(media="print")
    frame, grid = (reloaded.page.locator(part).bounding_box() for part in ("#board", ".grid"))
    assert grid["width"] <= frame["width"] and shown(reloaded) == solution[0] + sudoku.givens[1:]
    expect(reloaded.page.get_by_text("No digit repeats")).to_be_visible()
    reloaded.page.close()

    player.clear().paste(link)
    player.sees("1 cell to go")
    player.sees_cells_saying("marks", [1])
    assert player.labels() == labels
    player.enter(1, solution[1])
    player.sees("Complete")


def test_a_shading_is_played_in_its_layer(python_player):
    player = python_player
    player.paste(text(SHADED))
    player.sees("One solution")
    player.sees_cells_saying("shade 1", [1])
    player.click("shade")
    player.cells.nth(5).click()
    player.click("Shaded")
    player.enter(6, "1")
    player.sees("An entry clashes")
    player.click("Check my work")
    player.sees("2 wrong entries")
    player.click("Erase them")
    player.enter(2, "1")
    player.click("Digits")
    player.enter(0, "1", "ArrowRight", "2")
    player.sees("Complete")
    expect(player.page.locator("#board .shaded")).to_have_count(2)
    labels, link = player.labels(), copied(player, "Copy link to share")
    player.clear().paste(link)
    player.sees("Complete")
    player.sees_cells_saying("shade 1", [1, 2])
    assert player.labels() == labels and not player.violations()


def test_found_regions_are_drawn_whatever_numbers_the_player_gives_them(python_player):
    player, same = python_player, [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 12], [11, 13, 14, 15]]
    solution = ninefold.solve(Sudoku(None, side=4, regions=same)).solution
    equal = [clues.Clone([16 + cells[0]], [16 + cell]) for cells in same for cell in cells[1:]]
    player.paste(text(Sudoku(solution, [clues.Chaos("regions"), *equal], box=None, layers=[REGIONS])))
    player.sees("Complete")
    player.click("regions")
    for number, cells in zip("3142", same, strict=True):
        for cell in cells:
            player.enter(cell, number)
    player.sees("Every rule holds")
    walls = player.page.locator("#board .region")
    expect(walls.first).to_have_attribute("data-walls", "top left")
    expect(walls.nth(2)).to_have_attribute("data-walls", "top right bottom")
    player.click("Check my work")
    player.sees("No mistakes")
    player.enter(4, "1")
    player.click("Check my work")
    player.sees("1 wrong entry")


def test_a_panel_of_extra_cells_lies_where_the_engine_draws_it(python_player):
    player, extra = python_player, Layer("extra", [5, 7], 3)
    player.paste(text(Sudoku("1234341221434321", [clues.Sum("extra", 21)], layers=[extra])))
    expect(player.cells).to_have_count(19)
    player.sees("Complete")
    player.enter(13, "ArrowDown", "5")
    expect(player.cells.nth(17)).to_have_accessible_name(re.compile("extra 2, 5, entered, clashes"))
    cell = player.cells.nth(18).bounding_box()
    drawn = [path.bounding_box() for path in player.page.locator("#board .picture path").all()]
    assert any(all(abs(box[key] - cell[key]) < 6 for key in cell) for box in drawn)


def test_a_large_board_zooms_and_pans_on_a_phone_with_the_pad_and_its_rules_in_view(new_context):
    context = new_context(**phone(360, 640))
    without_timings(context)
    player = Player(context.new_page()).open()
    player.paste(text(Sudoku(None, [clues.AntiKnight(), clues.Cage([0, 1], 17)], side=16)))
    expect(player.page.get_by_role("link", name="Anti-knight")).to_be_in_viewport(ratio=1)
    before = player.cells.first.bounding_box()["width"]
    player.button("Zoom in").tap()
    assert player.cells.first.bounding_box()["width"] == pytest.approx(1.5 * before, abs=1)

    touches = context.new_cdp_session(player.page)
    for kind, reach in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)]:
        fingers = [{"x": 180 + side * reach, "y": 200, "id": side + 1} for side in (-1, 1) if reach]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert player.cells.first.bounding_box()["width"] == pytest.approx(3 * before, abs=1)
    expect(player.cells.last).not_to_be_in_viewport()
    player.cells.first.focus()
    player.press("Control+End")
    for part in (player.cells.last, player.button("G"), player.button("Undo")):
        expect(part).to_be_in_viewport(ratio=0.9)
    player.button("Fill in all candidates").tap()
    expect(player.cells.last.locator(".mark")).to_have_attribute("data-digit", "1–G")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360 and not player.errors
