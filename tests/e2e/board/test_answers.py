import re

import pytest
from playwright.sync_api import expect

import oracle
from e2e.board.player import (
    AMBIGUOUS,
    CLASHING,
    EMPTY,
    MISTYPED,
    PUZZLE,
    SOLUTION,
    Player,
    edited,
    without_timings,
)

TIME = re.compile(r"Took (under 1\sms|(?!0\s)[\d.]+\s(µs|ms|s))")


def repairs(player):
    return player.page.get_by_role("list", name="Repairs", exact=True).get_by_role("button")


def test_solve_gives_each_verdict_with_its_time_through_the_wheel_in_the_pool(python_player):
    for puzzle, verdict in [
        (PUZZLE, "Unique"),
        (AMBIGUOUS, "Multiple"),
        (EMPTY, "Multiple"),
        (MISTYPED, "Unsolvable"),
        (CLASHING, "Invalid"),
    ]:
        python_player.paste(puzzle)
        python_player.click("Solve")
        python_player.sees(verdict)
        python_player.sees(TIME)
        python_player.sees("Wasm wheel · worker pool")
        shown = python_player.digits()
        assert oracle.completes(puzzle, shown) if oracle.count(puzzle) else shown == puzzle


def test_the_first_answer_needs_under_150_kb(page, static_url):
    """Whatever is not needed is refused, and the rest is added up: uncompressed, and with its headers."""
    page.route(re.compile(r"/site/(?!board/)[\w-]+/index\.js|/worker/entry\.js"), lambda route: route.abort())
    responses = []
    page.on("response", lambda response: responses.append(response))
    player = Player(page).open(f"{static_url}?p={PUZZLE}")
    player.click("Solve")
    player.sees("Bare wasm")
    assert player.digits() == SOLUTION
    sizes = [response.request.sizes() for response in responses]
    assert 100_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 150_000


def test_a_slow_engine_shows_progress_and_can_be_cancelled(player):
    player.paste(oracle.ANTI_BRUTE_FORCE)
    for engine in ("naive-js-main", "naive-js-pool"):
        player.engine.select_option(engine)
        player.click("Solve")
        expect(player.page.locator("#solving")).to_contain_text("nodes visited")
        player.click("Cancel")
        player.sees("Cancelled")
        assert player.digits() == oracle.ANTI_BRUTE_FORCE
    player.engine.select_option("")
    player.click("Solve")
    player.sees("Unique")


def test_falls_back_to_javascript_and_names_what_failed(page):
    without_timings(page.context)
    page.context.route(re.compile(r"\.(wasm|whl)$"), lambda route: route.fulfill(status=404))
    player = Player(page).open(f"./?p={PUZZLE}")
    for name in ("Bare wasm", "Wasm wheel"):
        expect(page.locator("#play").get_by_role("alert").filter(has_text=name)).to_contain_text("404")
    player.click("Solve")
    player.sees("JavaScript")
    assert player.digits() == SOLUTION


def test_repairs_arrive_after_a_failed_start_is_tried_again(page):
    without_timings(page.context)
    page.context.route("**/*.whl", lambda route: route.fulfill(status=404))
    player = Player(page).open(f"./?p={MISTYPED}")
    player.sees("No solution")
    expect(page.get_by_text("Repairs cannot be suggested")).to_be_visible()
    page.locator("#new-puzzle").get_by_text("Made to order").click()
    page.context.unroute("**/*.whl")
    player.click("Try again")
    player.wait_for_python()
    expect(repairs(player).first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_label("Hardest technique")).to_contain_text("Hidden Pair", ignore_case=True)


def test_clashes_are_named_and_flagged_as_they_are_typed(player):
    player.page.keyboard.type("5..5")
    player.sees("Row 1 has more than one 5.")
    assert player.cells_saying("clashes") == [0, 3]
    player.press("Backspace")
    player.sees("Keep going")
    assert player.cells_saying("clashes") == []


@pytest.mark.parametrize("slip", [MISTYPED, CLASHING, edited(PUZZLE, {4: ".", 3: "7"})])
def test_one_click_mends_a_typo(python_player, slip):
    python_player.paste(slip)
    repairs(python_player).first.click()
    python_player.sees("One solution")
    assert python_player.givens() == PUZZLE
    expect(repairs(python_player)).to_have_count(0)


def test_two_typos_show_givens_that_contradict_each_other(python_player):
    puzzle = edited(PUZZLE, {1: "1", 79: "3", 27: "2"})
    python_player.paste(puzzle)
    expect(python_player.page.get_by_text("contradict each other")).to_be_visible()
    outlined = python_player.cells_saying("highlighted")
    assert oracle.count(edited(EMPTY, {cell: puzzle[cell] for cell in outlined})) == 0


def test_several_solutions_are_counted_and_compared_and_a_clue_is_offered(python_player):
    solutions = list(oracle.solutions(AMBIGUOUS))
    python_player.paste(AMBIGUOUS)
    python_player.sees(f"{len(solutions)} solutions")
    expect(repairs(python_player).first).to_be_visible()
    differences = [
        [cell for cell in range(81) if a[cell] != b[cell]] for a in solutions for b in solutions if a != b
    ]
    assert python_player.cells_saying("highlighted") in differences
    python_player.click("Solve")
    python_player.sees("Multiple")
    repairs(python_player).first.click()
    python_player.sees("One solution")
    assert python_player.digits() == python_player.givens()
    assert oracle.count(python_player.givens()) == 1


def test_counts_on_across_the_pool(player):
    puzzle = edited(oracle.INKALA, {11: "."})
    player.paste(puzzle)
    player.sees("At least 1,000 solutions")
    player.click("Count on")
    player.sees(f"{oracle.count(puzzle, 100_000):,} solutions")
    expect(player.status).not_to_contain_text("At least")


def test_an_endless_count_can_be_stopped(player):
    player.paste(edited(EMPTY, {0: "1"}))
    player.click("Count on")
    expect(player.page.locator("#findings")).to_contain_text(re.compile(r"At least [\d,]{6,} solutions…"))
    player.click("Stop counting")
    expect(player.page.locator("#findings")).to_contain_text(re.compile(r"At least [\d,]{6,} solutions\."))
    player.sees(player.page.locator("#findings .count").inner_text().rstrip("."))


def test_any_valid_completion_is_correct(player):
    largest = max(oracle.solutions(AMBIGUOUS))
    cell = next(cell for cell in range(81) if largest[cell] != min(oracle.solutions(AMBIGUOUS))[cell])
    player.paste(AMBIGUOUS)
    player.enter(cell, largest[cell])
    player.click("Check my work")
    player.sees("No mistakes")
    player.click("Solve")
    player.sees("Multiple")
    assert player.digits()[cell] == largest[cell]


def test_finds_the_wrong_entry_of_a_puzzle_with_several_solutions(python_player):
    assert oracle.count(edited(AMBIGUOUS, {40: "9"})) == 0
    python_player.paste(AMBIGUOUS)
    python_player.enter(40, "9")
    python_player.click("Check my work")
    python_player.sees("1 wrong entry")


def test_marks_mistakes_and_rewinds_to_the_first_even_after_a_reload(player):
    before = player.start_game()
    player.enter(5, "2")
    player.enter(6, "9")
    player.enter(10, "2")
    player.reload()
    player.click("Check my work")
    player.sees("2 wrong entries")
    assert player.cells_saying("wrong") == [5, 10]
    player.click("Rewind to the first mistake")
    assert player.labels() == before


def test_rewinds_past_hundreds_of_steps_after_a_reload(player):
    player.paste(PUZZLE)
    player.enter(2, "4")
    player.enter(5, "2")
    player.enter(3, "m")
    player.type("6" * 210)
    player.reload()
    player.click("Check my work")
    player.click("Rewind to the first mistake")
    assert player.digits() == edited(PUZZLE, {2: "4"})


def test_rewinds_after_a_repair_and_keeps_the_repair(python_player):
    python_player.paste(MISTYPED)
    python_player.enter(78, "1")
    python_player.enter(5, "2")
    repairs(python_player).first.click()
    python_player.click("Check my work")
    python_player.click("Rewind to the first mistake")
    assert python_player.digits() == edited(PUZZLE, {78: "1"})


def test_a_revealed_digit_is_a_fact_only_if_every_solution_has_it(player):
    choices = [sorted(set(digits)) for digits in zip(*oracle.solutions(AMBIGUOUS), strict=True)]
    blanks = [cell for cell in range(81) if AMBIGUOUS[cell] == "."]
    fixed, free = (next(cell for cell in blanks if (len(choices[cell]) > 1) == it) for it in (False, True))
    player.paste(AMBIGUOUS)
    player.enter(fixed)
    player.click("Reveal a cell")
    player.sees(f"Revealed: {choices[fixed][0]}")
    player.enter(free)
    player.click("Reveal a cell")
    player.sees("One possibility")
    player.sees(re.compile(f"several solutions, with {'(, | or )'.join(choices[free])} there"))
    assert player.digits()[free] in choices[free]


def test_a_wrong_digit_that_leaves_several_solutions_is_not_called_a_missed_one(python_player):
    slips = (edited(PUZZLE, {cell: digit}) for cell in range(81) for digit in "123456789")
    python_player.paste(next(slip for slip in slips if oracle.count(slip) > 1))
    expect(repairs(python_player).first).to_contain_text("Change")
    expect(python_player.page.locator("#findings h2")).to_have_text(re.compile("wrong|typo"))
    python_player.sees("wrong or missing")


def test_reveals_the_cell_under_the_cursor(player):
    player.paste(PUZZLE)
    player.enter(40)
    player.click("Reveal a cell")
    player.sees("Revealed")
    assert player.digits() == edited(PUZZLE, {40: SOLUTION[40]})


def test_the_last_entry_completes_the_game(player):
    player.paste(edited(SOLUTION, {0: "."}))
    player.enter(0, "1")
    player.sees("An entry clashes")
    player.press(SOLUTION[0])
    player.sees("Complete")
