"""New puzzles: by difficulty, from a seed, and made to order."""

import json
import re

import pytest
from playwright.sync_api import expect

import ninefold
from ninefold._explaining.rating import LABELS
from ninefold._setting.kinds import KINDS


@pytest.fixture
def player(python_player):
    """The form keeps what was last ordered, so its fields are put back."""
    fields = python_player.page.locator("#new-puzzle :is(select, input)")
    before = fields.evaluate_all("fields => fields.map((field) => field.value)")
    yield python_player
    fields.evaluate_all(
        """(fields, before) => fields.forEach((field, at) => {
            field.value = before[at];
            field.dispatchEvent(new Event("change", { bubbles: true }));
        })""",
        before,
    )


def test_a_new_puzzle_has_the_chosen_difficulty(player):
    choice = player.page.get_by_label("Difficulty")
    offered = choice.locator("option").evaluate_all("options => options.map((option) => option.value)")
    assert offered == [*LABELS, ""]
    for difficulty in LABELS:
        player.click("Clear")
        choice.select_option(difficulty)
        player.click("New puzzle")
        expect(player.page.locator("#new-puzzle")).to_contain_text(re.compile(r"Rated \d"))
        assert ninefold.rate(player.givens()).label == difficulty


def test_only_what_a_kind_can_reach_is_on_offer(player):
    def offered(label):
        options = player.page.get_by_label(label).locator("option:not([disabled])")
        return options.evaluate_all("options => options.map((option) => option.value).filter(Boolean)")

    for name, kind in KINDS.items():
        player.page.get_by_label("Kind of puzzle").select_option(name)
        assert {*KINDS} - {*offered("Combined with")} == {
            other for other in KINDS if other in kind.shuns or name in KINDS[other].shuns
        }
        for side in (side for side in map(int, offered("Side of the new grid")) if side <= 9):
            player.page.get_by_label("Side of the new grid").select_option(str(side))
            reached = [label for label, least in kind.reach._asdict().items() if side >= least]
            assert side in kind.sides and offered("Difficulty") == ["easy", *reached]
    player.page.get_by_label("Difficulty").select_option("extreme")
    player.page.get_by_label("Side of the new grid").select_option("6")
    expect(player.page.get_by_label("Difficulty")).to_have_value("expert")


def test_the_hardest_step_that_a_new_puzzle_names_can_be_seen(player):
    player.page.get_by_label("Difficulty").select_option("medium")
    player.click("New puzzle")
    player.click("Show that step")
    technique = ninefold.rate(player.givens()).technique
    expect(player.page.locator("#new-puzzle")).to_contain_text(f"Its hardest step: {technique}.")
    expect(player.page.locator("#hints .hint-heading strong")).to_have_text(technique)
    expect(player.page.locator("#hints .hint-heading")).to_be_in_viewport()


def test_a_puzzle_is_made_to_order_refused_or_stopped_and_a_sheet_is_printed(player):
    page = player.page
    page.get_by_text("Made to order").click()
    page.get_by_label("Hardest technique").select_option("XY-Wing")
    page.get_by_label("Highest number of clues").fill("26")
    player.click("New puzzle")
    player.sees("One solution")
    assert player.givens().count(".") >= 55 and ninefold.summarize(player.givens()).hardest == "XY-Wing"
    page.evaluate("() => { window.print = () => {} }")
    player.click("Print a sheet of six")
    expect(page.locator(".sheet svg")).to_have_count(12)
    page.emulate_media(media="print")
    expect(player.grid).to_be_hidden()
    page.emulate_media(media="null")
    page.get_by_label("Highest number of clues").fill("16")
    player.click("New puzzle")
    expect(page.get_by_role("alert")).to_contain_text("fewer than 17 clues")
    page.get_by_label("Highest number of clues").fill("17")
    player.click("New puzzle")
    expect(page.get_by_text("0 of 1 after")).to_be_visible()
    page.locator("#new-puzzle").get_by_role("button", name="Stop").click()
    expect(page.get_by_text("0 of 1 after")).to_be_hidden()


def test_a_sheet_of_any_kind_is_kept_to_be_played_and_downloaded(player):
    page = player.page
    page.get_by_label("Kind of puzzle").select_option("killer")
    page.get_by_label("Side of the new grid").select_option("6")
    page.get_by_text("Made to order").click()
    expect(page.get_by_label("Hardest technique")).to_be_disabled()
    page.evaluate("() => { window.print = () => {} }")
    player.click("Print a sheet of six")
    expect(page.locator(".sheet .answers svg")).to_have_count(6)
    page.keyboard.press("Shift")
    with page.expect_download() as download:
        page.locator("#new-puzzle").get_by_role("button", name="Download").click()
    saved = [record.sudoku for record in ninefold.read(download.value.path())]
    assert [(each.side, ninefold.rate(each).label) for each in set(saved)] == [(6, "easy")] * 6
    player.click("Play 2")
    expect(player.grid.get_by_role("gridcell")).to_have_count(36)
    expect(page.locator("#new-puzzle")).to_contain_text(f"Rated {ninefold.rate(saved[1]).value}.")
    assert player.givens() == saved[1].givens


@pytest.mark.parametrize(
    ("count", "wishes"),
    [
        (300, {}),
        (3, {"symmetry": "rotate180", "difficulty": "expert"}),
        (5, {"kind": "killer+jigsaw"}),
        (3, {"kind": "thermo+kropki", "side": 6, "difficulty": "medium"}),
        (2, {"kind": "xv", "side": 6, "difficulty": "expert"}),
        (1, {"kind": "killer", "difficulty": "extreme"}),
    ],
)
def test_a_seed_gives_the_same_puzzles_in_the_browser(shared_backend_page, count, wishes):
    wishes = wishes | {"seed": 2**53 - 1}
    script = "async (order) => (await import('./worker/api/index.js')).generate(...order)"
    made = shared_backend_page.evaluate(script, [count, wishes])
    puzzles = [
        each if isinstance(each, str) else next(ninefold.read(json.dumps(each))).sudoku for each in made
    ]
    assert puzzles == ninefold.generate(count, **wishes)
