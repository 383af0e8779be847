"""Rules that a setter types on the page. Their code runs only at a press of the button."""

import json

from playwright.sync_api import expect

import ninefold
from e2e.board.player import PHONE, Player, copied, without_timings
from e2e.board.setting import begin_setting, drag, field, on_the_board, text
from ninefold import Sudoku, clues

PRODUCT = "def rule(a, b, c):\n    return a * b == c\n"


def on_a_phone(new_context):
    context = new_context(**PHONE)
    without_timings(context)
    return Player(context.new_page())


def test_a_typed_rule_is_set_until_it_is_unique_shared_and_played_with_hints_on_a_phone(new_context):
    setter = on_a_phone(new_context).open()
    begin_setting(setter, 4, "Rule of your own")
    field(setter, "Code").fill(PRODUCT)
    field(setter, "In words").fill("the first two multiply to the third")
    drag(setter, 1, 5, 6)
    setter.click("Add the rule")
    draft = Sudoku(None, [clues.Rule([1, 5, 6], lambda a, b, c: a * b == c, digits=range(1, 5))], side=4)
    setter.sees(f"{ninefold.count(draft)} solutions")
    expect(setter.cells.nth(1)).to_have_attribute("data-marks", "234")
    setter.click("Make it unique")
    setter.sees("One solution")
    puzzle, link = on_the_board(setter), copied(setter, "Copy link to share")
    assert puzzle.constraints[0].source == PRODUCT
    setter.click("Can a person solve it?")
    expect(setter.page.locator("#findings")).to_contain_text(f"Rated {ninefold.rate(puzzle).value:.1f}")
    expect(setter.page.locator("#findings")).to_contain_text(
        ninefold.summarize(puzzle).text.split(". ", 1)[1]
    )
    expect(setter.page.locator("#hints")).to_contain_text(f"{len(ninefold.explain(puzzle))} steps")
    setter.page.close()

    player = on_a_phone(new_context)
    player.page.goto(link)
    player.sees("One solution")
    expect(player.page.locator("#variant-card")).to_contain_text("the first two multiply to the third")
    while "." in player.digits():
        for stage in ("Hint", "Which technique?", "Why?", "Apply"):
            player.click(stage)
    player.sees("Complete")
    assert player.digits() == ninefold.solve(puzzle).solution
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    assert not setter.errors and not player.errors


def test_errors_show_at_their_lines_endless_code_stops_and_every_example_makes_a_rule(python_player):
    player, alert = python_player, python_player.page.locator(".rule-error")
    begin_setting(player, 6, "Rule of your own", is_own=False)
    drag(player, 0, 1, 2)
    field(player, "Code").fill("while True: pass")
    player.click("Add the rule")
    player.page.locator(".rule-editor").get_by_role("button", name="Stop").click()
    expect(alert).to_contain_text("Stopped")
    for source, message in [
        ("x = 1\ndef rule(a, b, c)\n    return a", "Line 2: SyntaxError"),
        ("def rule(a, b, c):\n    d = a - 1\n    return b / d", "Line 3: ZeroDivisionError"),
        ("x = 1", "must define rule()"),
    ]:
        field(player, "Code").fill(source)
        player.click("Add the rule")
        expect(alert).to_contain_text(message)
    for number in range(1, 5):
        field(player, "Start from").select_option(index=number)
        if number > 1:
            drag(player, 6 * number, 6 * number + 2)
        player.click("Add the rule")
        expect(player.page.locator("#board [data-clue]")).to_have_count(number)
    drag(player, 1)
    expect(field(player, "In words")).to_have_value("The digits add to a prime")
    field(player, "Code").fill(PRODUCT)
    player.click("Change the rule")
    expect(player.button("Add the rule")).to_be_visible()
    found = on_the_board(player).constraints
    assert [clue.type for clue in found] == ["automaton"] * 3 + ["regex"]
    assert found[0].states == clues.Rule([0, 1, 2], lambda a, b, c: a * b == c, digits=range(1, 7)).states
    assert not player.violations()


def test_a_link_with_hostile_source_and_words_runs_nothing(python_player):
    """The source would ask the test's own server for a file, and the words would set a global."""
    player, page = python_player, python_player.page
    source = "import js\njs.fetch('hostile-source')\ndef rule(a, b): return a < b"
    words = '</text></svg><img src="hostile-words" onerror="window.ran = 1"><script>window.ran = 1</script>'
    rule = clues.Rule([0, 1], lambda a, b: a < b, words, digits=range(1, 5))._with(source=source)
    document = json.loads(text(Sudoku(None, [rule, rule._with(look="none")], side=4), words))
    player.paste(json.dumps(document))
    expect(player.cells).to_have_count(16)
    link, asked = copied(player, "Copy link to share"), []
    page.context.on("request", listener := lambda request: asked.append(request.url))
    player.clear().page.goto(link)
    player.sees("144 solutions")
    page.reload()
    player.sees("144 solutions")
    player.click("Set up")
    field(player, "Tool").select_option(label="Rule of your own")
    drag(player, 0)
    expect(field(player, "Code")).to_have_value(source)
    expect(page.get_by_text("This code came with the puzzle")).to_be_visible()
    field(player, "Look").select_option("Dots")
    player.click("Change the rule")
    expect(page.locator("#variant-card")).to_contain_text(words)
    assert on_the_board(player).constraints[1].look == "dots"
    assert page.evaluate("window.ran") is None and not [url for url in asked if "hostile" in url]

    # The trap does work: code that the user has changed and run is seen.
    drag(player, 0)
    field(player, "Code").fill(f"{source}\n")
    with page.context.expect_event("request", lambda request: "hostile-source" in request.url):
        player.click("Change the rule")
    page.context.remove_listener("request", listener)
