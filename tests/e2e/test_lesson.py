import pytest
from playwright.sync_api import expect

import ladder_boards
from e2e.board.player import violations
from ninefold._kernels import Job
from steps import ROOT
from tricks import JAVASCRIPT

SLOW = {"timeout": 90_000}


@pytest.fixture
def lesson(page, static_url):
    page.add_init_script("delete AbortSignal.any")  # as in Safari 16.4
    page.goto(f"{static_url}lesson.html")
    return page


def test_the_quoted_code_is_the_source(lesson):
    figures = lesson.locator("figure.source").all()
    quotes = [
        (figure.locator("figcaption").inner_text(), figure.locator("pre").inner_text()) for figure in figures
    ]
    real = [(ROOT / caption, code) for caption, code in quotes if "variant" not in caption]
    assert len(real) > 10
    for path, code in real:
        assert {*map(str.strip, code.splitlines())} <= {*map(str.strip, path.read_text().splitlines())}


def test_a_step_is_measured_against_the_one_before_and_can_be_cancelled(lesson):
    meter = lesson.get_by_role("group", name="Pruned against naive")
    meter.get_by_role("button", name="Measure").click()
    meter.get_by_role("button", name="Cancel").click()
    expect(meter.get_by_role("status")).to_have_text("Cancelled.")
    meter.get_by_role("button", name="Measure").click()
    expect(meter.get_by_role("rowheader")).to_have_text(["Naive", "Pruned"], **SLOW)
    naive, pruned = meter.locator("td:last-child").all_inner_texts()
    assert naive == pruned


@pytest.mark.parametrize("busy", [False, True])
def test_a_meter_gives_the_verdict_that_its_table_shows_and_warns_of_a_busy_device(lesson, busy):
    """On a clock that moves only by what each entrant is said to cost."""
    lesson.evaluate(
        """async (busy) => {
            const main = document.querySelector("script").src;
            const { mountMeter } = await import(new URL("meter.js", main));
            const { start } = await import(new URL("../../worker/ladder/bitmask.js", main));
            let time = 0;
            const undisturbed = async (work, signal) => ({ value: await work(signal), stallMs: 0 });
            const entrant = (label, ms, calls = 0) => ({
                label,
                solve(puzzles) {
                    const search = start(puzzles, 2);
                    search.run(1e9);
                    time += busy ? ms * [1, 2, 1, 2, 1][calls++ % 5] : ms;
                    return { ...search.result(), nodes: 1, cutOff: false, computeMs: ms };
                },
            });
            const entrants = [entrant("the hare", 60), entrant("the tortoise", 20)];
            const experiment = { title: "Fixed", puzzles: { set: "easy", size: 1 }, entrants };
            mountMeter(document.body, experiment, { now: () => time, clockStepMs: 0.1, undisturbed });
        }""",
        busy,
    )
    meter = lesson.get_by_role("group", name="Fixed", exact=True)
    meter.get_by_role("button", name="Measure").click()
    expect(meter.get_by_role("status")).to_have_text("The tortoise is 3× faster than the hare.")
    expect(meter.locator("tbody td:nth-child(2)")).to_contain_text(["60 ms", "20 ms"])
    expect(meter.get_by_text("This device seems busy")).to_have_count(int(busy))


def test_every_experiment_has_a_button_and_its_entrants_work(lesson):
    outcomes = lesson.evaluate(
        """async (puzzle) => {
            const main = document.querySelector("script").src;
            const { createBackend } = await import(new URL("../../worker/api/backend.js", main));
            const { experimentsOn } = await import(new URL("experiments.js", main));
            const outcomes = {};
            for (const { title, entrants } of Object.values(experimentsOn(createBackend({ poolSize: 1 })))) {
                for (const entrant of entrants) {
                    await entrant.prepare();
                    const { solutions } = await entrant.solve(new TextEncoder().encode(puzzle), { limit: 2 });
                    (outcomes[title] ??= []).push(new TextDecoder().decode(solutions));
                }
            }
            return outcomes;
        }""",
        ladder_boards.LEETCODE,
    )
    assert lesson.locator(".meter-head strong").all_inner_texts() == list(outcomes)
    assert {grid for grids in outcomes.values() for grid in grids} == {ladder_boards.SOLVED}


def test_each_variant_does_the_same_work_as_the_bitmask_solver(shared_backend_page):
    puzzles = "".join(ladder_boards.sample(40))
    native = Job(puzzles.encode(), 3, "bitmask")
    assert native.run(10**9)
    for name in JAVASCRIPT:
        assert shared_backend_page.evaluate(
            """async ([name, puzzles]) => {
                const { start } = await import(`${assets}worker/ladder/bitmask-${name}.js`);
                const search = start(new TextEncoder().encode(puzzles), 3);
                while (!search.run(7));
                const { solutions, counts } = search.result();
                return [new TextDecoder().decode(solutions), [...counts], search.nodes];
            }""",
            [name, puzzles],
        ) == [native.solutions.decode(), list(native.counts), native.nodes]


def test_the_diagram_finds_the_solved_and_the_dead_boards(lesson):
    def bits(label):
        return "".join(lesson.locator(f"tr:has(code:text-is('{label}')) td").all_inner_texts())

    expect(lesson.get_by_role("table", name="Bit-sliced candidates")).to_be_visible()
    assert (bits("once & ~twice"), bits("~once")) == ("01000101", "00010000")
    lesson.get_by_role("button", name="Step through it").click()
    assert (bits("once"), bits("twice")) == ("10001000", "00000000")


def test_it_fits_a_phone_with_large_text(lesson):
    lesson.set_viewport_size({"width": 360, "height": 640})
    lesson.context.new_cdp_session(lesson).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    meter = lesson.get_by_role("group", name="Bitmask against pruned")
    meter.get_by_role("button", name="Measure").click()
    expect(meter.get_by_role("table")).to_be_visible(**SLOW)
    assert lesson.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert lesson.evaluate("document.documentElement.scrollWidth") == 360


def test_it_fits_a_phone_and_is_accessible(lesson):
    lesson.set_viewport_size({"width": 360, "height": 740})
    assert lesson.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(lesson) == []
