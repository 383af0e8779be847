"""Variants on the board: opened, played, set and taken elsewhere."""

import json
import re

import pytest
from playwright.sync_api import expect

import ninefold
from e2e.board.player import PUZZLE, Player, copied, phone, without_timings
from e2e.board.setting import begin_setting, drag, on_the_board, text
from ninefold import Sudoku, clues
from steps import ROOT

EXAMPLES = {
    json.loads(line)["title"]: line
    for line in (ROOT / "puzzles/variants.jsonl").read_text("utf-8").splitlines()
}
SMALL = Sudoku("1" + "." * 15, [clues.Cage([1, 5], 6), clues.Thermo([2, 3]), clues.Cage([8, 9], 3)])


def test_sets_a_killer_until_it_is_unique_and_reads_its_exports_back(python_player):
    player = python_player
    begin_setting(player, 4, "Cage")
    player.sees("288 solutions")
    cages = [([0, 1], 3), ([4, 8], 5), ([2, 6], 4), ([9, 13], 4), ([14, 15], 3), ([3, 7, 11], 9), ([12], 4)]
    for cells, total in cages:
        drag(player, *cells)
        player.page.keyboard.type(str(total))
    expected = Sudoku(None, [clues.Cage(*cage) for cage in cages], side=4)
    player.sees("One solution")
    solution = ninefold.solve(expected).solution
    expect(player.cells.first).to_have_accessible_name(
        f"Row 1, column 1, empty, must be {solution[0]}, {expected.describe(expected.constraints[0])}"
    )
    for button in ("Copy SudokuPad link", "Copy f-puzzles link", "Copy link to share"):
        link = copied(player, button)
        assert next(ninefold.read(link)).sudoku == expected
    player.click("Which clues are not needed?")
    expect(player.page.locator(".answers li")).to_have_text(
        [expected.describe(clue) for clue in ninefold.needless(expected)]
    )
    with player.page.expect_download() as download:
        player.click("Save as SVG")
    assert download.value.path().read_text() == ninefold.svg(expected)
    player.clear().paste(link)
    player.sees("One solution")


def test_true_candidates_follow_an_edit_and_undo_takes_back_a_whole_drag(python_player):
    player = python_player
    begin_setting(player, 6, "Thermometer")
    drag(player, 0, 1, 2, 8)
    expect(player.cells.nth(8)).to_have_attribute("data-marks", "456")
    assert on_the_board(player).constraints == (clues.Thermo([0, 1, 2, 8]),)
    player.click("Undo")
    expect(player.cells.nth(8)).to_have_attribute("data-marks", "123456")


def test_sets_by_keyboard_and_names_the_clues_that_contradict(python_player):
    player = python_player
    begin_setting(player, 4, "Cage")
    player.cells.first.focus()
    player.press(
        "Shift+ArrowRight", "3", "ArrowRight", "Shift+ArrowRight", "4", "ArrowDown", "Shift+ArrowDown", "5"
    )
    # The first two cages contradict each other already, and the third starts that search afresh.
    expect(player.cells.nth(11)).to_have_accessible_name(re.compile(r"\b5\b"))
    player.sees("No solution")
    expect(player.page.locator(".answers li")).to_have_count(2)
    player.sees_cells_saying("highlighted", [0, 1, 2, 3])
    player.cells.nth(2).click()
    player.press("Delete")
    player.sees(re.compile(r"\d solutions"))
    assert on_the_board(player).constraints == (clues.Cage([0, 1], 3), clues.Cage([7, 11], 5))
    player.click("Step through the solutions")
    assert "." not in player.digits()


@pytest.mark.parametrize(
    ("tool", "cells", "typed", "clue"),
    [
        ("Arrow", [0, 5, 6], "", clues.Arrow([0], [5, 6])),
        ("Black dot", [1, 2], "", clues.Ratio([1, 2])),
        ("Quadruple", [5], "12", clues.Quadruple([5, 6, 9, 10], [1, 2])),
        ("Sandwich", [13, 9], "5", clues.Sandwich([13, 9, 5, 1], 5)),
        ("Little killer", [1, 6], "10", clues.LittleKiller([1, 6, 11], 10)),
        ("Clone", [0, 5, 6], "", clues.Clone([0], [6])),
    ],
)
def test_each_gesture_makes_its_clue(python_player, tool, cells, typed, clue):
    begin_setting(python_player, 4, tool)
    drag(python_player, *cells)
    python_player.page.keyboard.type(typed)
    assert on_the_board(python_player).constraints == (clue,)


def test_the_first_outside_clue_lands_on_the_line_that_was_dragged(python_player):
    player = python_player
    begin_setting(player, 9, "Sandwich")
    player.sees("solutions")
    before = player.grid.bounding_box()
    first, second = (player.cells.nth(cell).bounding_box() for cell in (9, 10))
    player.page.mouse.move(first["x"] + first["width"] / 2, first["y"] + first["height"] / 2)
    player.page.mouse.down()
    player.page.mouse.move(second["x"] + second["width"] / 2, second["y"] + second["height"] / 2, steps=4)
    expect(player.page.locator("#board [data-clue]")).to_have_count(1)
    assert player.grid.bounding_box() == before
    player.page.mouse.move(second["x"] + second["width"] / 2 + 2, second["y"] + second["height"] / 2)
    player.page.mouse.up()
    assert on_the_board(player).constraints == (clues.Sandwich(range(9, 18), 0),)
    assert player.grid.bounding_box()["width"] < before["width"]


def test_a_clue_keeps_its_value_while_the_field_is_empty(python_player):
    player = python_player
    begin_setting(player, 6, "Black dot")
    drag(player, 0, 1)
    drag(player, 14, 15)
    player.page.get_by_label("Value", exact=True).fill("")
    assert on_the_board(player).constraints == (clues.Ratio([0, 1]), clues.Ratio([14, 15]))
    expect(player.page.locator("#board [data-clue]")).to_have_count(2)
    player.cells.nth(15).focus()
    player.press("3", "Backspace", "4")
    assert on_the_board(player).constraints[1] == clues.Ratio([14, 15], 4)


def test_a_title_is_saved_as_it_is_typed_and_undone_as_one_step(python_player):
    player = python_player
    begin_setting(player, 4, "Cage")
    title = player.page.get_by_label("Title", exact=True)
    title.press_sequentially("Half a tit")
    player.page.reload()
    expect(title).to_have_value("Half a tit")
    player.click("Undo")
    expect(title).to_have_value("")
    player.clear().wait_for_python()


def test_true_candidates_show_only_to_someone_who_says_that_they_are_setting(python_player):
    player = python_player
    begin_setting(player, 4, "Cage")
    player.paste(EXAMPLES["Killer"])
    expect(player.cells).to_have_count(81)
    player.click("Set up")
    player.sees("One solution")
    assert player.cells_saying("must be") == player.cells_saying("candidates") == []
    player.page.get_by_label("I am setting this puzzle").check()
    player.sees_cells_saying("must be", [cell for cell, given in enumerate(player.givens()) if given == "."])


def test_a_count_shows_after_solve_and_an_endless_one_can_be_stopped(python_player):
    player = python_player
    player.paste(text(Sudoku("123456" + "." * 30, side=6)))
    player.sees("At least 1,000 solutions")
    player.click("Solve")
    player.sees("Multiple solutions")
    player.click("Count on")
    player.sees("39,168 solutions")
    player.paste(text(Sudoku(None, [clues.AntiKing()], side=9)))
    player.sees("At least 1,000 solutions")
    player.click("Count on")
    player.click("Stop counting")
    player.click("Check my work")
    player.sees("Nothing to check yet")


def test_paints_regions_and_switches_rules_on(python_player):
    begin_setting(python_player, 4, "Paint regions")
    python_player.sees("288 solutions")
    drag(python_player, 0, 1, 2, 3)
    python_player.page.get_by_label("Anti-king").check()
    found = on_the_board(python_player)
    assert found.regions[:3] == ((0, 1, 2, 3), (4, 5), (6, 7)) and found.constraints == (clues.AntiKing(),)


def test_plays_with_clashes_checks_and_reveals(python_player):
    player, solution = python_player, ninefold.solve(EXAMPLES["Killer"]).solution
    player.paste(EXAMPLES["Killer"])
    player.sees("One solution")
    cell = player.givens().index(".")
    player.enter(cell, "9" if solution[cell] != "9" else "1")
    player.click("Check my work")
    player.sees("1 wrong entry")
    player.click("Reveal a cell")
    player.sees(f"Revealed: {solution[cell]}")
    player.click("Solve")
    player.sees("Unique solution")
    assert player.digits() == solution
    player.paste(text(SMALL))
    expect(player.cells).to_have_count(16)
    player.enter(2, "4", "ArrowRight", "3")
    player.sees_cells_saying("clashes", [2, 3])
    player.sees("Thermometer")
    expect(player.page.get_by_text("are for classic puzzles only")).to_be_visible()
    assert not player.violations()


def test_letters_are_digits_past_nine(python_player):
    python_player.paste(text(Sudoku(side=16)))
    expect(python_player.cells).to_have_count(256)
    python_player.enter(255, "g", "ArrowLeft", "Shift+A", "Shift+Digit2")
    assert python_player.labels()[254:] == [
        "Row 16, column 15, empty, marks 2 A",
        "Row 16, column 16, G, entered",
    ]


def test_a_variant_survives_a_reload_and_a_link_on_a_phone_and_its_title_stays_text(new_context):
    context = new_context(**phone(360, 640))
    without_timings(context)
    player, title = Player(context.new_page()).open(), "<img src=x onerror=alert(1)>"
    player.paste(text(SMALL, title))
    expect(player.page.get_by_role("heading", name=title)).to_be_visible()
    player.sees_cells_saying("Thermometer", [2, 3])
    player.cells.nth(15).tap()
    player.button("2").tap()
    labels, link = player.labels(), copied(player, "Copy link to share")
    assert "#ninefold=2&" in link and player.page.evaluate("document.documentElement.scrollWidth") == 360
    player.page.reload()
    expect(player.cells.nth(1)).to_have_accessible_name(labels[1])
    assert player.labels() == labels
    player.paste(PUZZLE)
    assert "#ninefold=1&" in copied(player, "Copy link to share")
    player.page.goto(link)
    expect(player.cells).to_have_count(16)
    expect(player.cells.nth(1)).to_have_accessible_name(labels[1])
    assert player.labels() == labels and not player.errors


def test_a_classic_visit_loads_none_of_it(visit):
    player = visit()
    player.sees("One solution")
    loaded = player.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert not [name for name in loaded if "variants" in name or "general" in name]


@pytest.mark.sweep
def test_every_regular_puzzle_of_the_corpus_is_pasted_judged_saved_and_shared(python_player, corpus):
    player, entries = (
        python_player,
        map(json.loads, (corpus / "variants" / "corpus.jsonl").read_text().splitlines()),
    )
    # Through the page's own parts, since a click for each would take many minutes.
    check = """async (text) => {
        const { board } = await import(document.querySelector("script[src]").src);
        const until = async (holds) => { while (!holds()) await new Promise(requestAnimationFrame); };
        async function paste(pasted) {
            board.load(".".repeat(81));
            await until(() => document.querySelector("#verdict-title").textContent === "Enter a puzzle");
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", pasted);
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            await until(() => /solution|fit/.test(document.querySelector("#verdict-title").textContent));
            return board.position;
        }
        const position = await paste(text);
        const title = document.querySelector("#verdict-title").textContent;
        const [saved, link] = [board.saves.read(board.game.id).position, await board.genre.link(position)];
        return [title, position, saved, await paste(link)];
    }"""
    for entry in (entry for entry in entries if entry["tier"] == "regular"):
        pasted = entry["original"]["text"] if entry["original"] else json.dumps(entry)
        title, position, saved, shared = player.page.evaluate(check, pasted)
        assert {"No solution": 0, "One solution": 1}.get(title, 2) == entry["count"], entry["id"]
        assert position == saved == shared, entry["id"]
