import pytest
from playwright.sync_api import expect

from e2e.board.player import EMPTY, PHONE, PUZZLE, SOLUTION, Player, edited
from oracle import INKALA, count


def test_enters_and_solves_by_keyboard_alone(player):
    blanks = iter("0. " * 27)
    player.page.keyboard.type("".join(next(blanks) if digit == "." else digit for digit in PUZZLE))
    assert player.givens() == PUZZLE
    player.sees("One solution")
    for _ in range(7):
        player.press("Tab")
    expect(player.button("Solve")).to_be_focused()
    player.press("Enter")
    player.sees("Unique solution")
    assert (player.givens(), player.digits()) == (PUZZLE, SOLUTION)


def test_enters_and_solves_by_touch_on_one_phone_screen(visit):
    player = visit(**PHONE)
    player.button("Type your own").tap()
    for part in (
        player.page.get_by_role("grid"),
        player.button("Blank"),
        player.status,
        player.button("Solve"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    boxes = {key: player.button("Blank" if key == "." else key).bounding_box() for key in ".123456789"}
    for digit in PUZZLE:
        player.page.touchscreen.tap(boxes[digit]["x"] + 20, boxes[digit]["y"] + 20)
    player.button("Start playing").tap()
    player.cells.nth(2).tap()
    player.button("4").tap()
    assert (player.givens(), player.digits()) == (PUZZLE, edited(PUZZLE, {2: "4"}))
    player.button("Solve").tap()
    player.sees("Unique solution")
    assert player.digits() == SOLUTION
    expect(player.status).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_board_does_not_cover_the_paste_field_on_a_phone(visit):
    page = visit(**PHONE).page
    assert page.get_by_label("Paste a puzzle").evaluate(
        """(field) => {
            field.scrollIntoView({ block: "center" });
            const { x, y } = field.getBoundingClientRect();
            return document.elementFromPoint(x + 20, y + 5) === field;
        }"""
    )


def test_backspace_and_undo_step_back_while_typing(player):
    player.press("1", "2", "3", "Backspace", "4", "5", "Control+z", "6")
    assert player.givens() == "1246".ljust(81, ".")


@pytest.mark.parametrize("mode", ["Play", "Marks"])
def test_typing_on_an_empty_board_sets_it_up_in_any_mode(player, mode):
    player.click(mode)
    player.type(PUZZLE)
    assert player.givens() == PUZZLE


@pytest.mark.parametrize("extra", ["0", "4"])
def test_an_82nd_key_is_left_out_and_reported(player, extra):
    player.type(PUZZLE + extra)
    assert player.givens() == PUZZLE
    player.is_told("after the 81st cell")
    player.press("Backspace", "0", "Backspace", "1")
    assert player.givens() == edited(PUZZLE, {80: "1"})
    player.enter(80, "9")
    assert player.givens() == PUZZLE


@pytest.mark.parametrize("way", ["link", "keys", "paste"])
def test_what_is_done_before_the_script_has_loaded_counts(page, lean_url, way):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    page.goto(f"{lean_url}?p={PUZZLE}" if way == "link" else lean_url, wait_until="commit")
    player = Player(page)
    player.sees("Loading")
    if way == "keys":
        player.type(PUZZLE)
    if way == "paste":
        player.paste(PUZZLE)
    player.click("Solve")
    held[0].continue_()
    player.sees("Unique solution")
    assert (player.givens(), player.digits()) == (PUZZLE, SOLUTION)


def test_arrows_stop_at_the_edges(player):
    player.enter(0, "ArrowUp", "ArrowLeft", "ArrowDown", "End", "ArrowRight")
    expect(player.cells.nth(17)).to_be_focused()


def test_a_cell_announces_its_position_value_and_kind(player):
    assert player.start_game()[1:6] == [
        "Row 1, column 2, 3, given",
        "Row 1, column 3, 4, entered",
        "Row 1, column 4, empty, marks 2 6",
        "Row 1, column 5, 7, given",
        "Row 1, column 6, empty",
    ]


def test_playing_cannot_change_a_given(player):
    before = player.start_game()
    player.enter(0, "9", "Delete")
    assert player.labels() == before
    player.press("ArrowRight")
    expect(player.notices).to_be_empty()
    player.enter(0, "9")
    player.click("Edit the givens")
    player.press("9")
    assert player.givens() == edited(PUZZLE, {0: "9"})


def test_fills_candidates_and_an_entry_takes_its_digit_from_them(player):
    player.paste(PUZZLE)
    player.click("Fill in all candidates")
    assert player.labels()[2].endswith("marks 1 2 4")
    player.enter(10, "2")
    assert player.labels()[2].endswith("marks 1 4")
    player.enter(2, "Shift+Digit1")
    assert player.labels()[2].endswith("marks 4")


def test_undo_and_redo_cover_paste_solve_and_clear(player):
    states = [player.start_game()]
    player.paste(INKALA)
    player.sees("21 givens")
    states.append(player.labels())
    player.click("Solve")
    player.sees("Unique")
    states.append(player.labels())
    player.click("Clear")
    assert player.digits() == EMPTY
    for state in reversed(states):
        player.click("Undo")
        assert player.labels() == state
    for state in states[1:]:
        player.press("Control+y")
        assert player.labels() == state


def test_every_example_is_a_proper_puzzle(player):
    examples = player.page.get_by_role("group", name="Examples").get_by_role("button")
    expect(examples.nth(5)).to_be_visible()
    for example in examples.all():
        player.click("Clear")
        example.click()
        player.sees("One solution")
        assert count(player.givens()) == 1


def test_pastes_a_grid_through_the_parser(python_player):
    python_player.paste("Daily puzzle\n" + "\n".join(" ".join(PUZZLE[at : at + 9]) for at in range(0, 81, 9)))
    python_player.sees("One solution")
    assert python_player.givens() == PUZZLE


def test_a_paste_that_is_no_puzzle_names_the_cause_and_keeps_the_game(python_player):
    before = python_player.start_game()
    python_player.paste(INKALA[:80])
    python_player.is_told("80")
    assert python_player.labels() == before


def test_the_text_field_keeps_what_it_cannot_read(python_player):
    field = python_player.page.get_by_label("Paste a puzzle", exact=True)
    field.fill("<b>hello</b>")
    python_player.click("Load")
    python_player.is_told("The text could not be read")
    expect(field).to_have_value("<b>hello</b>")
    field.fill(f"{PUZZLE}\n{INKALA}\n")
    python_player.click("Load")
    python_player.is_told("several puzzles")
    assert python_player.givens() == PUZZLE
