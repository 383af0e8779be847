"""Hints and the walkthrough on variants."""

import json
import re

import pytest
from playwright.sync_api import expect

import ninefold
from e2e.board.player import player_with_python
from ninefold import Sudoku, clues
from ninefold._model.document import to_document
from oracle import INKALA

CAGES = [([0, 1], 3), ([4, 8], 5), ([2, 6], 4), ([9, 13], 4), ([14, 15], 3), ([3, 7, 11], 9), ([12], 4)]
KILLER = Sudoku(side=4, constraints=[clues.Cage(*cage) for cage in CAGES])


@pytest.fixture(scope="module")
def player(browser, browser_context_args):
    with player_with_python(browser, browser_context_args) as player:
        yield player
        assert not player.errors


def start(player, sudoku):
    player.click("Clear")
    player.paste(json.dumps(to_document(sudoku)))
    expect(player.status).to_contain_text("solution", timeout=30_000)  # the first variant loads its modules
    return player.page.locator("#hints")


def test_hints_lead_through_a_killer_with_its_clues_lit(player):
    panel, lit = start(player, KILLER), player.page.locator("#board [data-clue].used")
    first = ninefold.hint(KILLER)
    for turn in range(40):
        player.click("Hint")
        expect(panel).to_contain_text(re.compile("Where to look|finished"))
        if "finished" in panel.inner_text():
            break
        player.click("Which technique?")
        player.click("Why?")
        if not turn:
            expect(panel).to_contain_text(first.why)
            expect(lit).to_have_attribute("data-clue", str(first.clues[0]))
        player.click("Apply")
    expect(panel).to_contain_text("The puzzle is finished, and every digit is right.")


def test_the_walkthrough_of_a_killer(player):
    panel, steps = start(player, KILLER), ninefold.explain(KILLER)
    player.click("Show every step")
    for step in steps:
        expect(panel).to_contain_text(step.why)
        player.click("Next")
    player.click("Play on from here")
    player.click("Hint")
    expect(panel).to_contain_text("The puzzle is finished, and every digit is right.")


def test_a_long_explanation_shows_progress_and_can_be_cancelled(player):
    panel = start(player, Sudoku(INKALA, [clues.ExtraRegion([0, 1])]))
    player.click("Show every step")
    expect(panel.get_by_role("progressbar")).to_be_visible()
    panel.get_by_role("button", name="Cancel").click()
    expect(panel.get_by_role("progressbar")).to_have_count(0)
    player.click("Hint")
    expect(panel).to_contain_text("Where to look")
