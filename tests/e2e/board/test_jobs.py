"""The collector's work on the page, and the pool's on a hard variant."""

import csv
import io
import json
from pathlib import Path

from playwright.sync_api import expect

import ninefold
from e2e.board.player import PUZZLE
from oracle import INKALA
from steps import ROOT

EXAMPLES = (ROOT / "puzzles" / "variants.jsonl").read_text("utf-8").splitlines()


def test_a_batch_solves_variants_and_rates_the_rest(python_player):
    page, lines = (
        python_player.page,
        [json.dumps({"puzzle": PUZZLE}), EXAMPLES[0], json.dumps({"puzzle": INKALA})],
    )
    page.get_by_label("File of puzzles").set_input_files(
        {"name": "mixed.jsonl", "mimeType": "text/plain", "buffer": "\n".join(lines).encode()}
    )
    page.get_by_role("button", name="Rate the puzzles").click()
    expect(page.get_by_role("table", name="Ratings of 2 puzzles")).to_contain_text("1.0 to 1.91")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    written = download.value.path().read_text("utf-8")
    assert [(row["solution"], row["difficulty"]) for row in csv.DictReader(io.StringIO(written))] == [
        (ninefold.solve(line).solution, label)
        for line, label in zip(lines, ["easy", "", "extreme"], strict=True)
    ]
    for text in (written, Path(__file__).with_name("batch-version-2.csv")):
        assert [record.sudoku.side for record in ninefold.read(text)] == [9, 9, 9]
    assert list(ninefold.read(written))[1].sudoku == next(ninefold.read(EXAMPLES[0])).sudoku
    page.get_by_role("button", name="Open line 2 on the board").click()
    expect(page.get_by_role("heading", name="Killer")).to_be_visible()


def test_the_pool_shares_one_search_and_a_cancelled_one_frees_it(shared_backend_page):
    found = shared_backend_page.evaluate(
        """async (hard) => {
            const variants = (await import(`${assets}worker/api/variants.js`)).variantsOf(backend);
            await variants.prepare(3);
            const stop = new AbortController();
            const endless = await variants.lower({ ...hard, constraints: [] });
            const onProgress = ({ parts }) => parts > 2 && stop.abort();
            const options = { limit: Infinity, poolSize: 3, signal: stop.signal, onProgress };
            const cancelled = await variants.search(endless, options).catch((error) => error.name);
            const program = await variants.lower(hard);
            const shared = await variants.search(program, { poolSize: 3, limit: Infinity });
            return [cancelled, shared.count, shared.parts > 2];
        }""",
        json.loads(EXAMPLES[-1]),
    )
    assert found == ["AbortError", ninefold.count(EXAMPLES[-1], 10**9), True]
