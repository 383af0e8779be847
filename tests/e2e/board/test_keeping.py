import pytest
from playwright.sync_api import expect

from e2e.board.player import PUZZLE, SOLUTION, Player, copied, edited, without_timings
from oracle import INKALA

STORED = "({ ...localStorage })"


def test_a_reload_keeps_the_game_and_its_history(player):
    before = player.start_game()
    player.reload()
    assert player.labels() == before
    player.click("Undo")
    assert player.labels()[3].endswith("marks 2")


def test_a_reload_while_setting_up_goes_on_setting_up(player):
    player.press("1", "2")
    player.reload()
    player.press("3")
    assert player.givens() == "123".ljust(81, ".")


def test_a_solution_gives_way_to_changed_givens_even_after_a_reload(player):
    player.start_game()
    player.click("Solve")
    player.sees("Unique solution")
    player.reload()
    player.click("Set up")
    player.enter(0, "Delete")
    assert player.digits() == edited(PUZZLE, {0: ".", 2: "4"})


def test_a_reload_does_not_restart_the_puzzle_of_a_link(player):
    player.open(f"./?p={PUZZLE.replace('.', '0')}").enter(2, "4")
    player.reload()
    assert player.digits() == edited(PUZZLE, {2: "4"})


def test_a_share_link_opens_in_a_new_context(player, new_context):
    before = player.start_game()
    assert Player(new_context().new_page()).open(copied(player, "Copy link to share")).labels() == before


@pytest.mark.parametrize("link", ["./?p={}", "./#ninefold=1&p={}"])
def test_a_link_does_not_destroy_the_game_in_progress(player, link):
    before = player.start_game()
    player.open(link.format(INKALA))
    player.is_told("Your earlier game is kept")
    player.enter(1, "1")
    player.reload()
    assert player.digits() == edited(INKALA, {1: "1"})
    player.resume("30 givens, 1 of 51 filled")
    assert player.labels() == before


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"./?p={INKALA[:79]}", "79 cells"),
        (f"./#ninefold=1&p={INKALA}&m=00", "pencil marks"),
        (f"./#ninefold=2&p={INKALA}", "newer version"),
    ],
    ids=["short", "cut", "newer"],
)
def test_a_bad_link_names_its_fault_and_changes_nothing(player, link, cause):
    before = player.start_game()
    player.open(link).is_told(cause)
    assert player.labels() == before


def test_a_complaint_about_a_link_goes_with_the_next_move(player):
    player.open("./?p=123").is_told("3 cells")
    player.press("1")
    expect(player.notices).to_be_empty()


def test_a_share_link_is_read_out_of_a_message(player):
    before = player.start_game()
    link = copied(player, "Copy link to share")
    player.click("Clear")
    player.paste(f"Can you finish this? {link}. I am stuck")
    player.sees("One solution")
    assert player.labels() == before


def test_a_paste_that_waits_for_python_does_not_replace_later_work(page):
    without_timings(page.context)
    held = []
    page.context.route("**/runtimes/pyodide.js", lambda route: held.append(route), times=1)
    player = Player(page).open()
    player.paste(INKALA.replace(".", "-"))
    player.is_told("as soon as Python has started")
    player.press("1", "2")
    expect(player.notices).to_be_empty()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    player.wait_for_python()
    player.click("Hint")
    expect(page.get_by_text("No hint")).to_be_visible()
    assert player.givens() == "12".ljust(81, ".")


def test_two_tabs_each_keep_their_own_game(player):
    player.start_game()
    other = Player(player.page.context.new_page()).open()
    other.enter(5, "8")
    player.enter(6, "9")
    for tab, own in ((player, {6: "9"}), (other, {5: "8"})):
        tab.reload()
        assert tab.digits() == edited(PUZZLE, {2: "4"} | own)


def test_a_damaged_save_is_reported_and_not_overwritten(player):
    before = player.start_game()
    player.page.evaluate(
        "for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(9)"
    )
    damaged = player.page.evaluate(STORED)
    player.reload()
    player.is_told("damaged")
    assert player.labels() == before
    assert damaged.items() < player.page.evaluate(STORED).items()
    player.click("Delete it")
    assert damaged.keys().isdisjoint(player.page.evaluate(STORED))


def test_full_storage_is_reported_and_the_last_save_stays(player):
    before = player.start_game()
    player.page.evaluate(
        """() => {
            for (let size = 2 ** 22, key = 0; size >= 1; ) {
                try { localStorage[key++] = "x".repeat(size); } catch { size /= 2; }
            }
        }"""
    )
    player.enter(5, "8")
    player.is_told("storage is full")
    player.reload()
    assert player.labels() == before


def test_blocked_storage_is_reported_and_the_board_works(visit):
    player = visit()
    player.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        })"""
    )
    player.open(f"{player.page.url}?p={PUZZLE}").is_told("blocks storage")
    player.click("Solve")
    player.sees("Unique")
    assert player.digits() == SOLUTION


def test_copies_a_line_and_a_grid_that_the_parser_reads_back(python_player):
    python_player.start_game()
    assert copied(python_player, "Copy line") == PUZZLE
    grid = copied(python_player, "Copy grid")
    assert grid.splitlines()[2:4] == [". 9 8 | . . . | . 6 .", "------+-------+------"]
    python_player.click("Clear")
    python_player.paste(grid)
    python_player.sees("One solution")
    assert python_player.givens() == PUZZLE
