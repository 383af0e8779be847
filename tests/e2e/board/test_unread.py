"""The page gives no verdict on what was not read."""

import json

import pytest
from playwright.sync_api import expect

import ninefold

KNIGHT = "Cells a knight's move apart cannot contain the same digit."
REFUSAL = "Not all of the rules were read"


def fpuzzles(rules, givens):
    cells = [{} if digit == "." else {"value": int(digit), "given": True} for digit in givens]
    return json.dumps({"size": 4, "grid": [cells[at : at + 4] for at in range(0, 16, 4)], "ruleset": rules})


NAMED = fpuzzles(KNIGHT, "123434122143....")
BORNE_OUT = fpuzzles("The corners are prime.", "123434122143....")


def test_the_board_refuses_until_it_is_told_to_go_on(python_player):
    player, page = python_player, python_player.page
    player.paste(NAMED)
    player.sees(REFUSAL)
    expect(page.locator("#verdict-detail")).to_contain_text(KNIGHT)
    page.get_by_role("button", name="Solve", exact=True).click()
    player.click("Hint")
    expect(page.get_by_text("No hint, since not all of the rules were read")).to_be_visible()
    page.reload()
    expect(page.locator("#verdict-title")).to_have_text(REFUSAL, timeout=90_000)
    expect(player.cells.nth(12)).not_to_contain_text("4")
    player.click("Solve with the clues read")
    player.sees("Unique solution")
    expect(page.locator("#verdict-detail")).to_contain_text("This goes by the clues read")
    expect(player.cells.nth(12)).to_contain_text("4")

    player.paste(BORNE_OUT)
    player.sees("One solution")
    player.paste(fpuzzles(KNIGHT, "1" + "." * 15))
    player.sees(REFUSAL)


def test_a_setter_gets_no_true_candidates_either(python_player):
    player, page = python_player, python_player.page
    player.paste(fpuzzles(KNIGHT, "123" + "." * 13))
    player.sees(REFUSAL)
    page.locator("#mode-givens").click()
    page.get_by_label("I am setting this puzzle").check()
    player.sees(REFUSAL)
    expect(player.cells.nth(3)).to_have_attribute("data-marks", "")


def test_the_board_keeps_the_alphabet_of_the_puzzle(python_player):
    player, letters = python_player, "ABCDEFGHIJKLMNOP"
    full = "".join(letters[(row * 4 + row // 4 + at) % 16] for row in range(16) for at in range(16))
    player.paste(f".{full[1:15]}.{full[16:]}")
    player.sees("One solution")
    expect(player.cells.nth(1)).to_have_text("B")
    expect(player.page.locator("#pad button").nth(15)).to_have_text("P")
    player.cells.nth(0).click()
    player.page.keyboard.press("p")
    expect(player.cells.nth(0)).to_have_text("P")
    expect(player.page.locator("#verdict-detail")).to_contain_text("has P twice")


def test_a_batch_refuses_in_its_place(python_player):
    panel = python_player.page.locator("#batch")
    file = {"name": "two.jsonl", "mimeType": "text/plain", "buffer": f"{NAMED}\n{BORNE_OUT}\n".encode()}
    panel.locator("input[type=file]").set_input_files(file)
    rows = panel.get_by_role("table", name="Batch results").locator("tbody tr")
    expect(rows).to_contain_text([KNIGHT, "By the clues read"], timeout=90_000)
    expect(rows).to_contain_text(["Unreadable", "Unique"])
    rows.first.get_by_role("button").click()
    python_player.sees(REFUSAL)


@pytest.mark.parametrize(
    ("text", "cells", "verdict"),
    [
        ("6x8\n1......8\n" + "........\n" * 5, 48, "solutions"),
        ("Digits 0-8\n1 r1c1 r1c2\n15 r9c8 r9c9", 81, "solutions"),
        (ninefold.Sudoku("11" + "." * 367, grids="samurai").givens, 369, "Clashing givens"),
    ],
    ids=["6x8", "0-8 killer", "samurai"],
)
def test_other_boards_are_pasted_as_text(python_player, text, cells, verdict):
    python_player.paste(text)
    expect(python_player.cells).to_have_count(cells)
    python_player.sees(verdict)


def test_a_line_with_zeros_beside_dots_is_not_taken_for_a_classic_one(python_player):
    line = ".." + ninefold.solve(ninefold.Sudoku(digits=range(9))).solution[2:]
    python_player.paste(line)
    python_player.sees("79 givens")
    assert python_player.givens() == line


def test_a_variant_that_cannot_be_solved_does_not_end_a_batch(python_player):
    python_player.page.evaluate(
        """async () => {
            const main = document.querySelector("script[src]").src;
            const backend = (await import(new URL("../worker/api/backend.js", main))).sharedBackend();
            const python = backend.python.bind(backend);
            backend.python = async (name, ...rest) => {
                if (name !== "variants.lower") return python(name, ...rest);
                delete backend.python;
                throw new Error("too many long clues");
            };
        }"""
    )
    panel = python_player.page.locator("#batch")
    file = {"name": "twins.jsonl", "mimeType": "text/plain", "buffer": f"{BORNE_OUT}\n".encode() * 2}
    panel.locator("input[type=file]").set_input_files(file)
    expect(panel.locator("tbody tr")).to_contain_text(["too many long clues", "Unique"])
