"""The Timings panel. The runs are real, so these tests assert what is shown and never how fast it was."""

import csv
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.board.player import violations
from oracle import ANTI_BRUTE_FORCE
from steps import ROOT

on_load = pytest.mark.usefixtures("timings_on_load")
no_python = pytest.mark.usefixtures("no_python")
brief = pytest.mark.usefixtures("few_samples")

RUN_MS = 120_000
TIME = re.compile(r"^(≥\s)?[\d.,]*[1-9][\d.,]*\s(ns|µs|ms|s)\b")
PINNED = ROOT / "tests" / "js" / "timings" / "exports" / "version-1.json"
TWO_WORKERS = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })"
# What came after Safari 16.4, and would be tempting here.
AS_OLD_SAFARI = """delete AbortSignal.any; delete Promise.withResolvers; delete Object.groupBy;
    delete Map.groupBy; delete globalThis.Iterator; delete globalThis.requestIdleCallback"""
AMBIGUOUS = "." * 18 + "789123456214365897365897214897214365531642978642978531978531642"


def panel(page):
    return page.locator("#timings")


def button(page, name):
    return panel(page).get_by_role("button", name=name, exact=True)


def row(page, name):
    return page.get_by_role("table", name="Timings").get_by_role("row", name=re.compile(f"^{name}"))


def expect_status(page, text):
    expect(page.locator(".run-status")).to_contain_text(text, timeout=RUN_MS)


def open_idle(page, path="./"):
    page.goto(path)
    expect_status(page, "Nothing has been timed yet")


def open_and_cancel(page):
    open_idle(page)
    button(page, "Quick run").click()
    expect(row(page, "JavaScript main").first.locator(".time")).to_have_text(TIME, timeout=RUN_MS)
    button(page, "Cancel").click()
    expect_status(page, "Cancelled")


def start_full_run(page, workload, engines, **fields):
    form = page.get_by_role("form", name="Full run")
    if form.is_hidden():
        button(page, "Full run…").click()
    form.get_by_label("Workload").select_option(label=workload)
    for box in form.get_by_role("checkbox").all():
        box.set_checked(box.get_attribute("value") in engines.split())
    if "goal" in fields:
        form.get_by_label("Goal").select_option(label=fields["goal"])
    if "file" in fields:
        form.get_by_label("File to time").set_input_files(fields["file"])
    button(page, "Start").click()


def export(page, kind):
    with page.expect_download() as download:
        button(page, f"Export {kind}").click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def upload(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def open_export(page, name, text):
    with page.expect_file_chooser() as chooser:
        button(page, "Open an export").click()
    chooser.value.set_files(upload(name, text))


def expect_chart_and_table(page, title):
    figure = page.get_by_role("region", name=title)
    figure.scroll_into_view_if_needed()
    expect(figure.get_by_role("img").locator("svg")).to_be_visible(timeout=RUN_MS)
    figure.locator("details").evaluate("details => details.open = true")
    expect(figure.locator("details tbody tr").nth(1)).to_be_visible()
    return figure


def expect_accessible(page):
    for width in (1200, 360):
        page.set_viewport_size({"width": width, "height": 800})
        page.wait_for_function("document.documentElement.scrollWidth <= innerWidth")
        assert violations(page, "#timings-section") == []


@pytest.fixture
def page(page):
    page.add_init_script(TWO_WORKERS)
    page.add_init_script(AS_OLD_SAFARI)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert errors == []


@pytest.fixture
def few_samples(page):
    """Runs take few samples of few puzzles. That widens the intervals and changes nothing else."""
    hasty = """import { measure as whole } from "./sampler.js?whole";
        export const measure = (contenders, workload, plan) => whole(
            contenders.map((contender) => ({ ...contender, leastBatch: 1 })),
            { ...workload, puzzles: workload.puzzles.slice(0, 4 * 81) },
            { ...plan, budgetMs: 1, callMs: Math.min(plan.callMs, 2), leastRounds: 4 },
        );"""
    page.route("**/sampler.js", lambda route: route.fulfill(body=hasty, content_type="text/javascript"))


def expect_sound_export(page, isolated):
    report = json.loads(export(page, "JSON"))
    assert report["isolated"] == isolated
    assert [startup["runtime"] for startup in report["startup"]] == ["js", "bare", "wheel"]
    assert all(startup["bytes"] > 0 for startup in report["startup"])
    spans = [sample["totalMs"] for found in report["rows"] for sample in found["samples"]]
    assert min(spans) >= 100 * report["clockStepMs"]
    assert len({found["nodes"] for found in report["rows"] if found["algorithm"] == "bitmask"}) == 1


@on_load
def test_the_quick_run_fills_the_panel_while_the_board_answers(page, static_url):
    """The one whole quick run. The host without isolation has the coarser clock."""
    fetched = []
    page.context.on("response", lambda response: fetched.append((response.url, response.status)))
    page.goto(f"{static_url}?p={AMBIGUOUS}")
    room = page.locator("#glance").bounding_box()["height"]
    expect_status(page, "Timing the engines")
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text(re.compile("multiple", re.I))
    expect_status(page, "Quick run finished. Every answer was verified.")

    table = page.get_by_role("table", name="Timings")
    expect(table.locator("td.time")).to_have_text([TIME] * 16)
    expect(table.locator(".fill")).to_have_count(16)
    sliced = table.get_by_role("rowgroup").filter(has_text="on hard puzzles")
    expect(sliced.locator("th[scope=row]")).to_have_text(
        [
            "JavaScript main thread",
            "JavaScript one worker",
            "JavaScript pool of 2",
            "Bare wasm one worker",
            "Wasm wheel one worker",
            "Wasm wheel pool of 2",
        ]
    )
    expect(sliced.locator(".speed-up")).to_have_text(
        ["baseline", *[re.compile("(than|from) (the main|one|JavaS)")] * 5]
    )
    expect(row(page, "Interpreted Python").locator(".time")).to_have_text(TIME)
    costs = page.get_by_role("table", name="Start-up", exact=True).get_by_role("row", name="Wasm wheel")
    expect(costs.get_by_role("cell").nth(0)).to_have_text(TIME)
    expect(costs.get_by_role("cell").nth(1)).to_have_text(re.compile(r"^[1-9]\d[\d.]*\sMB$"))
    expect(panel(page).get_by_text(re.compile("wheel took .* to start"))).to_be_visible()
    expect(expect_chart_and_table(page, "The ladder").locator("tbody tr")).to_have_count(8)
    expect_chart_and_table(page, "Start-up and break-even")
    page.get_by_text("All measurements").click()
    expect(panel(page)).not_to_contain_text(re.compile(r"(?<![\d.,])0\s(ns|µs|ms|s)\b|NaN"))

    expect(panel(page)).to_contain_text("64 puzzles from the hard set")
    expect_sound_export(page, isolated=False)
    assert page.locator("#glance").bounding_box()["height"] == room
    assert [(url, status) for url, status in fetched if status >= 400 or static_url not in url] == []
    expect_accessible(page)


@brief
def test_a_run_with_isolation_times_every_compiled_runtime(page):
    open_idle(page)
    start_full_run(page, "Easy", "bitmask js bare wheel worker")
    expect_status(page, "Full run finished. Every answer was verified.")
    expect_sound_export(page, isolated=True)


@on_load
@brief
def test_the_glance_is_on_the_first_screen_and_fills_before_pyodide_arrives(page):
    held = []
    page.context.route("**/*.whl", lambda route: held.append(route))
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("./")
    glance = page.get_by_role("region", name="Timings at a glance")
    expect(glance).to_be_in_viewport(ratio=1, timeout=RUN_MS)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    height = glance.bounding_box()["height"]
    expect(glance).to_contain_text(re.compile("Against the main thread, .* a pool of 2"), timeout=RUN_MS)
    expect(glance.locator("li b")).to_have_text([TIME, TIME, TIME, "waiting"])

    page.context.route("**/*.whl", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(glance).to_contain_text("and wasm in the pool", timeout=RUN_MS)
    expect(glance.locator(".fill")).to_have_count(4)
    assert glance.bounding_box()["height"] == height

    page.set_viewport_size({"width": 320, "height": 553})
    expect(page.locator("#headline")).to_contain_text(re.compile("^Wasm, pool of 2: .* main-thread JS$"))
    for part in (page.locator("#headline"), page.get_by_role("grid"), page.locator("#solve")):
        expect(part).to_be_in_viewport(ratio=1)
    page.get_by_role("navigation").get_by_role("link", name="Timings").click()
    expect(glance).to_be_in_viewport(ratio=1)
    assert glance.bounding_box()["height"] == height
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@on_load
@no_python
def test_a_failed_download_is_not_called_a_cancellation(page):
    page.route("**/puzzles/hard.txt", lambda route: route.fulfill(status=404))
    page.goto("./")
    expect_status(page, "Stopped by an error")
    expect(panel(page).get_by_role("alert")).to_contain_text("hard.txt is missing")


@on_load
@no_python
def test_a_run_that_waits_for_the_board_says_so(page):
    page.goto(f"./?p={ANTI_BRUTE_FORCE}")
    page.get_by_label("Engine", exact=True).select_option("naive-js-worker")
    page.get_by_role("button", name="Solve", exact=True).click()
    expect_status(page, "Waiting for the board")
    page.locator("#solving").get_by_role("button", name="Cancel").click()
    expect(page.locator(".run-status")).not_to_contain_text("Waiting", timeout=RUN_MS)


def test_charts_draw_only_firm_results_as_solid_points(shared_backend_page):
    fills = shared_backend_page.evaluate(
        """async () => {
            const charts = await import(`${assets}site/timings/views/charts.js`);
            const points = ["firm", "unclear", "bound"].map((mark, at) => (
                { mark, key: "js", x: at + 1, y: at, from: 1, low: 1, high: 3, label: "", bought: "" }
            ));
            return [charts.ladder, charts.scaling].map((draw) =>
                [...draw({ points }, 400).querySelectorAll(".firm > *, .unclear > *, .bound > *")].map(
                    (dot) => `${dot.tagName} ${dot.closest("[fill]").getAttribute("fill")}`,
                ),
            );
        }"""
    )
    assert fills == [["circle var(--colour-js)", "circle var(--surface)", "path var(--surface)"]] * 2


@brief
@no_python
def test_a_cancelled_run_makes_way_for_a_full_one_that_exports_and_opens_again(page):
    open_and_cancel(page)
    expect(row(page, "Wasm wheel pool").last.locator(".time")).to_have_text("not run")
    start_full_run(page, "Easy", "bitmask js worker pool")
    expect_status(page, "Full run finished. Every answer was verified.")
    expect(page.locator("#glance")).not_to_contain_text("Cancelled")
    scaling = expect_chart_and_table(page, "Scaling").locator("tbody tr")
    expect(scaling).to_have_count(8)
    verdict = scaling.nth(1).get_by_role("cell").last.inner_text()
    expect(row(page, "JavaScript pool").locator(".speed-up")).to_contain_text(verdict)

    texts = {kind: export(page, kind) for kind in ("JSON", "CSV")}
    rows = json.loads(texts["JSON"])["rows"]
    # A slow machine may cut a row off.
    verdicts = [
        "no clear difference" if found["status"] == "measured" else "not comparable" for found in rows
    ]
    assert "batch" not in {found["series"] for found in rows}
    samples = [sample for found in rows for sample in found["samples"]]
    lines = [line for line in csv.DictReader(texts["CSV"].splitlines()) if line["series"] != "startup"]
    assert [float(line["totalMs"]) for line in lines] == [sample["totalMs"] for sample in samples]
    opened = page.get_by_role("region", name="Opened run")
    for kind, text in texts.items():
        open_export(page, f"run.{kind.lower()}", text)
        expect(opened).to_contain_text(f"run.{kind.lower()}")
        expect(opened.locator("td:last-child")).to_have_text(verdicts)
    button(page, "Full run…").click()
    expect_accessible(page)
    button(page, "Close").click()
    expect(opened).to_be_hidden()


@brief
@no_python
def test_opened_text_stays_text_and_a_bad_file_loses_nothing(page):
    open_and_cancel(page)
    markup = "<img src=icon.svg><b>bold</b>"
    report = json.loads(PINNED.read_text()) | {"browser": markup, "workload": markup}
    open_export(page, "theirs.json", json.dumps(report))
    opened = page.get_by_role("region", name="Opened run")
    expect(opened).to_contain_text(markup)
    expect(opened).to_contain_text("did different work")
    expect(opened.locator("img, b")).to_have_count(0)

    open_export(page, "later.json", json.dumps(report | {"version": 3}))
    expect(panel(page).get_by_role("alert")).to_contain_text(
        "later.json could not be opened. It has version 3"
    )
    expect(opened).to_contain_text("theirs.json")


@no_python
def test_an_export_dropped_on_the_page_opens_as_one(page):
    open_idle(page)
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "theirs"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    for kind in (".json", ".csv"):
        text = PINNED.with_suffix(kind).read_text()
        page.evaluate(drop, text[:-40])
        expect(panel(page).get_by_role("alert")).to_contain_text("theirs could not be opened")
        expect(panel(page).get_by_role("alert")).to_be_in_viewport()
        page.evaluate(drop, f"\ufeff{text}")
        expect(page.get_by_role("heading", name="Beside theirs")).to_be_in_viewport()
        button(page, "Close").click()
    expect(page.locator("#batch tbody tr")).to_have_count(0)


@brief
@no_python
def test_two_rows_meet_head_to_head_and_a_double_click_leaves_no_stale_status(page):
    open_idle(page)
    duel = page.get_by_role("region", name="Head to head")
    expect(button(page, "Compare")).to_be_disabled()
    start_full_run(page, "Easy", "pruned bitmask js main")
    expect_status(page, "Full run finished")
    duel.get_by_label("Row").select_option(label="Bitmask, JavaScript, main thread")
    expect(duel.get_by_label("Against").locator(":checked")).to_have_text("Pruned, JavaScript, main thread")
    button(page, "Compare").click()
    button(page, "Cancel").click()
    expect(duel).to_contain_text("Cancelled.")
    button(page, "Compare").click()
    expect(duel.locator(".conclusion")).to_contain_text("with 95% confidence", timeout=RUN_MS)
    verdict = re.search(r"” is (.*) than “Pruned", duel.inner_text())[1]
    expect(row(page, "Bitmask").locator(".speed-up")).to_have_text(f"{verdict} than pruned, head to head")
    expect(page.locator(".conclusions")).to_contain_text(f"bitmask is {verdict} than pruned")

    button(page, "Quick run").evaluate("button => { button.click(); button.click(); }")
    expect_status(page, "Cancelled. The run did not start.")
    expect(page.locator("#glance")).not_to_contain_text("Getting ready")
    expect(row(page, "Bitmask").locator(".time")).to_have_text(TIME)


@on_load
@brief
@no_python
def test_the_run_on_load_can_be_turned_off(page):
    page.goto("./")
    page.get_by_label("Run when the page opens").uncheck()
    open_idle(page)


@brief
@no_python
def test_an_engine_that_is_cut_off_shows_a_lower_bound(page):
    open_idle(page)
    start_full_run(page, "Hard", "naive sliced js main", goal="Uniqueness")
    expect_status(page, "Full run finished")
    expect(row(page, "Naive").locator(".time")).to_have_text(re.compile("^≥.*lower bound$"))
    fill, track = (row(page, "Naive").locator(part).bounding_box() for part in (".fill", ".track"))
    assert fill["width"] == track["width"]
    expect(row(page, "Sliced").locator(".speed-up")).to_have_text(
        re.compile("^at least .*× faster than naive$")
    )


@brief
def test_the_boards_puzzle_may_have_several_solutions_but_may_not_be_empty(page):
    open_idle(page, f"./?p={AMBIGUOUS}")
    start_full_run(page, "The board's puzzle", "pruned js python worker", goal="Uniqueness")
    expect_status(page, "Full run finished. Every answer was verified.")
    report = json.loads(export(page, "JSON"))
    assert [(found["runtime"], found["batch"]) for found in report["rows"]] == [("js", 1), ("python", 1)]
    assert report["rows"][0]["nodes"] == report["rows"][1]["nodes"]

    page.get_by_role("button", name="Clear", exact=True).click()
    start_full_run(page, "The board's puzzle", "pruned js main")
    expect(panel(page).get_by_role("alert")).to_contain_text("the board is empty")


@brief
def test_a_file_is_timed_as_people_save_it_and_a_damaged_one_is_refused(page):
    open_idle(page)
    lines = ["My puzzles", "", AMBIGUOUS.replace(".", "0"), "11" + "." * 79]
    start_full_run(page, "A file of mine", "bitmask js main", file=upload("mine.txt", "\r\n".join(lines)))
    expect_status(page, "Full run finished. Every answer was verified.")
    expect(panel(page)).to_contain_text("2 puzzles from mine.txt")

    damaged = upload("short.txt", "\n".join([AMBIGUOUS, AMBIGUOUS[1:], AMBIGUOUS]))
    start_full_run(page, "A file of mine", "bitmask js main", file=damaged)
    alert = panel(page).get_by_role("alert")
    expect(alert).to_contain_text(re.compile("^short.txt could not be timed.*80"), timeout=RUN_MS)
    form = page.get_by_role("form", name="Full run").bounding_box()
    assert 0 <= alert.bounding_box()["y"] - form["y"] - form["height"] < 40
    expect(row(page, "JavaScript main").locator(".time")).to_have_text(TIME)


@on_load
@brief
def test_a_wrong_answer_and_a_missing_wheel_fail_their_own_rows_and_scaling_can_be_added(page):
    swapped = """import { start as sound } from "./bitmask.js";
        export function start(puzzles, limit) {
            const search = sound(puzzles, limit);
            const result = search.result.bind(search);
            search.result = () => ({ ...result(), solutions: result().solutions.reverse() });
            return search;
        }"""
    page.route(
        "**/ladder/pruned.js", lambda route: route.fulfill(body=swapped, content_type="text/javascript")
    )
    page.context.route("**/*.whl", lambda route: route.fulfill(status=404))
    page.goto("./")
    expect_status(page, "7 of 15 rows failed")
    expect(row(page, "Pruned")).to_contain_text("failed Wrong answer: its grid does not solve puzzle 1.")
    expect(row(page, "Wasm wheel pool").first).to_contain_text(re.compile(r"failed .*\.whl is missing"))
    expect(row(page, "Bitmask").locator(".time")).to_have_text(TIME)
    finished = export(page, "JSON")
    button(page, "Measure scaling").click()
    scaling = page.get_by_role("region", name="Scaling")
    expect(scaling).to_contain_text("Timing each size of pool", timeout=RUN_MS)
    expect(scaling.get_by_role("progressbar")).to_be_in_viewport()
    button(page, "Cancel").click()
    expect(scaling).to_contain_text("Cancelled.")
    assert export(page, "JSON") == finished

    button(page, "Measure scaling").click()
    expect_status(page, "7 of 21 rows failed")
    expect(expect_chart_and_table(page, "Scaling")).to_contain_text(
        "Hard puzzles: Sliced, JavaScript, pool of 2"
    )


@no_python
def test_the_dot_stalls_under_main_thread_work_and_is_still_under_reduced_motion(page):
    open_idle(page)
    demo = page.get_by_role("region", name="What a worker is for")
    button(page, "On the main thread").click()
    expect(demo).to_contain_text(re.compile(r"Longest stall: ([3-9]\d\d\sms|[\d.]+\ss)"), timeout=RUN_MS)
    moves = """async (ball) => {
        const next = () => new Promise(requestAnimationFrame).then(() => ball.getBoundingClientRect().x);
        await next();
        return new Set([await next(), await next(), await next()]).size > 1;
    }"""
    assert demo.locator(".ball").evaluate(moves)
    page.emulate_media(reduced_motion="reduce")
    assert not demo.locator(".ball").evaluate(moves)


@pytest.mark.parametrize(
    "disturb",
    [
        "document.dispatchEvent(new Event('keydown'))",
        "hide(true); setTimeout(() => hide(false), 400)",
        "backend.solve(engine, new Uint8Array(81).fill(46), { limit: 1e9, maxNodes: 3e6 })",
    ],
)
def test_disturbed_work_is_done_again_once_all_is_quiet(backend_page, disturb):
    attempts = backend_page.evaluate(
        """async (disturb) => {
            const { pageHost } = await import(`${assets}site/lib/measuring/page-host.js`);
            const engine = { algorithm: "bitmask", runtime: "js", placement: "worker" };
            function hide(value) {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }
            const quiet = [];
            const { value } = await pageHost(() => backend.busy).undisturbed(async () => {
                if (quiet.push(!document.hidden && !backend.busy) === 1) eval(disturb);
                return quiet.length;
            }, new AbortController().signal);
            return [value, quiet];
        }""",
        disturb,
    )
    assert attempts == [2, [True, True]]
