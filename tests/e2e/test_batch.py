"""Batches in the page."""

import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

import ninefold
import oracle
from e2e.board.player import violations
from oracle import INKALA, LEETCODE
from printers import framed
from steps import ROOT

SOLVED = next(oracle.solutions(LEETCODE))
SEVERAL = LEETCODE[:72] + "." * 9
UNSOLVABLE = "531" + LEETCODE[3:]
CLASHING = "55" + LEETCODE[2:]
MARKUP = '<img src="x" onerror="document.title=1">'
MIXED = f"""puzzle,name
{LEETCODE},=1+1
{SEVERAL},{MARKUP}
{UNSOLVABLE},"Größe, ""groß"" "
{CLASHING},@clash
{LEETCODE[:80]},short
"""
# Version 1 of the download, which every later release must still read.
PINNED = f"""\ufeffline,label,status,puzzle,solution,error,version
2,'=1+1,unique,{LEETCODE},{SOLVED},,1
3,"{MARKUP.replace('"', '""')}",multiple,{SEVERAL},{min(oracle.solutions(SEVERAL))},,1
4,"Größe, ""groß\"\"",unsolvable,{UNSOLVABLE},,,1
5,'@clash,invalid,{CLASHING},,,1
6,short,unreadable,,,"line 6: 80 cells, not 81",1
""".replace("\n", "\r\n")
SLOW = {"timeout": 90_000}


@pytest.fixture(scope="module")
def page(browser, static_url):
    """One page for all, since Python takes a while to start."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(static_url)
        yield page


@pytest.fixture
def panel(page):
    return page.locator("#batch")


def choose(panel, text, name="set.csv"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    panel.locator("input[type=file]").set_input_files(file)


def done(panel, count):
    expect(panel.get_by_text(f"Done: {count:,} puzzle")).to_be_visible(**SLOW)


def total(panel, status):
    return panel.get_by_role("group", name="Totals by status").get_by_role("button", name=status)


def downloaded(page, panel, name="set-results.csv"):
    with page.expect_download() as saved:
        panel.get_by_role("button", name="Download CSV").click()
    assert saved.value.suggested_filename == name
    return saved.value.path().read_bytes().decode()


def test_totals_rows_and_download(page, panel):
    choose(panel, MIXED)
    done(panel, 5)
    for status in ["Unique", "Multiple", "Unsolvable", "Invalid", "Unreadable"]:
        expect(total(panel, status)).to_have_text(f"{status} 1")
    expect(panel.get_by_text(MARKUP)).to_be_visible()
    expect(panel.locator("img")).to_have_count(0)
    assert downloaded(page, panel) == PINNED
    assert violations(page, "#batch-section") == []

    total(panel, "Unreadable").click()
    expect(panel.locator("tbody tr")).to_have_text([re.compile("6.*short.*80 cells, not 81")])


def test_a_label_stays_one_cell_whatever_a_spreadsheet_parts_cells_at(page, panel):
    choose(panel, f'puzzle,name\n{LEETCODE},a;=1\n{LEETCODE},"b,\t=1"\n')
    done(panel, 2)
    assert re.findall(r'\d,(".*"),unique', downloaded(page, panel)) == ['"a;=1"', '"b,\t=1"']


@pytest.mark.sweep
def test_the_corpus_of_tables(page, panel, corpus):
    for name, records in json.loads((corpus / "tables" / "expected.json").read_text()).items():
        panel.locator("input[type=file]").set_input_files(corpus / "tables" / name)
        expect(panel.get_by_role("heading")).to_contain_text(name)
        expect(panel.get_by_text(re.compile("Done:|No puzzle could"))).to_be_visible(**SLOW)
        cells = panel.locator("tbody .batch-record")
        shown = cells.evaluate_all(
            "cells => cells.map((cell) => cell.querySelector('code')?.textContent ?? null)"
        )
        assert shown == records, name


def test_unicode_text_markup_and_skipped_prose(panel):
    text = f'{LEETCODE}\n\nsome words\n<game data="{INKALA}"/>\n{"[" * 100_000}'
    file = {"name": "set.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    panel.locator("input[type=file]").set_input_files(file)
    done(panel, 3)
    expect(total(panel, "Unique")).to_have_text("Unique 2")
    expect(panel.get_by_text("Skipped 1 line of text without a puzzle, from line 3.")).to_be_visible()


def test_a_double_tap_on_download_does_not_cancel_it(page, panel, tmp_path):
    (tmp_path / "long.txt").write_text(f"{LEETCODE}\n" * 300_000)
    panel.locator("input[type=file]").set_input_files(tmp_path / "long.txt")
    done(panel, 300_000)
    with page.expect_download() as saved:
        panel.get_by_role("button", name="Download CSV").dblclick(delay=20)
    assert saved.value.path().read_text().count("\n") == 300_001


def test_the_pinned_download_reads_back():
    records = list(ninefold.read(PINNED))
    assert [record.puzzle for record in records[:4]] == [LEETCODE, SEVERAL, UNSOLVABLE, CLASHING]
    assert (len(records), records[2].label, bool(records[4].error)) == (5, 'Größe, "groß"', True)


def test_a_long_file_keeps_its_order_and_any_row_opens(page, panel):
    puzzles = (ROOT / "puzzles" / "minimal.txt").read_text().split()[:97] * 400
    puzzles[31_000] = CLASHING
    choose(panel, "".join(f"{puzzle} n{place}\n" for place, puzzle in enumerate(puzzles)))
    done(panel, len(puzzles))
    rows = list(csv.DictReader(io.StringIO(downloaded(page, panel))))
    assert [(row["label"], row["puzzle"]) for row in rows] == [(f"n{n}", p) for n, p in enumerate(puzzles)]
    assert [row["solution"] or None for row in rows] == [r.solution for r in ninefold.solve_many(puzzles)]

    panel.get_by_label("Go to line").fill("20001")
    panel.get_by_role("button", name="Next rows").click()
    panel.get_by_role("button", name="Open line 20012 on the board").click()
    expect(page.get_by_role("gridcell")).to_have_text([digit.strip(".") for digit in puzzles[20011]])
    total(panel, "Invalid").click()
    expect(panel.locator("tbody th")).to_have_text(["31,001"])


def test_a_paste_a_drop_and_typed_text(page, panel):
    field = panel.get_by_label("Puzzles for a batch")
    field.fill(f"{framed(LEETCODE)}\n\n{framed(INKALA)}")
    panel.get_by_role("button", name="Start the batch").click()
    done(panel, 2)

    send = """(element, [type, text]) => {
        const data = new DataTransfer();
        const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        if (type === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "dropped.txt"));
        element.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
    }"""
    field.evaluate(send, ["paste", f"{LEETCODE}\n" * 3000])
    done(panel, 3000)
    page.locator("h1").evaluate(send, ["drop", f"{LEETCODE}\n" * 7])
    done(panel, 7)
    expect(panel.get_by_role("heading")).to_contain_text("dropped.txt")
    # As when the clipboard holds only a picture.
    panel.get_by_role("button", name="Choose a file").evaluate(send, ["paste", ""])
    expect(panel.get_by_role("heading")).to_contain_text("dropped.txt")


def test_cancel_keeps_what_is_done_and_the_next_file_runs(page, panel, tmp_path):
    (tmp_path / "hard.txt").write_text(f"{INKALA}\n" * 500_000)
    panel.locator("input[type=file]").set_input_files(tmp_path / "hard.txt")
    expect(panel.get_by_text(re.compile(r"\d+%: .* a second"))).to_be_visible(**SLOW)
    expect(total(panel, "Unique")).to_be_enabled(**SLOW)
    panel.get_by_role("button", name="Cancel").click()
    kept = re.fullmatch(
        r"Cancelled after ([\d,]+) puzzles.", panel.get_by_text("Cancelled after").inner_text()
    )
    expect(total(panel, "Unique")).to_have_text(f"Unique {kept[1]}")
    text = downloaded(page, panel, "hard-partial-results.csv")
    assert 0 < text.count(INKALA) == int(kept[1].replace(",", "")) < 500_000
    last = text.splitlines()[-1]
    assert last.startswith(",,partial,,,")
    assert kept[0] in last
    panel.get_by_role("button", name="Try a sample").click()
    expect(panel.get_by_text("Done:")).to_be_visible(**SLOW)


@pytest.mark.parametrize(("text", "cause"), [("", "no puzzle found"), (INKALA[:80], "80")])
def test_a_file_without_a_puzzle_says_why(panel, text, cause):
    choose(panel, text)
    expect(panel.get_by_role("table")).to_contain_text(cause, **SLOW)
    expect(panel.get_by_text("No puzzle could be read.")).to_be_visible()
