"""The packed npm file, installed outside the checkout: in Node, through Vite, and from a plain script."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

import examples
import ninefold
import npm_package
from browser import static_server
from e2e.test_calls import BOARDS as BOARDS_OF_EVERY_KIND
from oracle import INKALA, LEETCODE
from steps import ROOT, run
from toolchain import ENV, NODE_MODULES

KILLER = json.loads((ROOT / "puzzles" / "variants.jsonl").read_text("utf-8").splitlines()[0])
README_EXAMPLE = re.search(r"```js\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
CHECKER, PRINTED, BOARDS = (block.text for block in examples.blocks(ROOT / "docs" / "javascript.md"))
PROGRAM = f"""
import {{ count, generate, hint, prepare, rate, solve, solveMany }} from "ninefold";
const [puzzle, hard, killer] = {json.dumps([LEETCODE, INKALA, KILLER])};
const empty = ".".repeat(81);
globalThis.quick = async () => [await solve(puzzle), await count(empty, 500), await solve("1".repeat(81))];
globalThis.rest = async () => {{
  const shares = [];
  await prepare({{ onProgress: (done, total) => shares.push(done / total) }});
  if (shares[0] !== 0 || shares.indexOf(1) !== shares.length - 1) throw new Error(`${{shares}}`);
  globalThis.reports = shares.length;
  const [progress, stop] = [[], new AbortController()];
  const onProgress = (done) => progress.push(done);
  const many = await solveMany([...Array(3000).fill(hard), killer], {{ pool: 2, onProgress }});
  const endless = count(empty, 4e9, {{ pool: true, signal: stop.signal }}).catch((error) => error.name);
  stop.abort();
  const refused = await rate(empty).catch((error) => error.name);
  const made = await generate(2, {{ seed: 1, clues: 23 }});
  const [{{ why }}, rating] = [await hint(puzzle), await rate(puzzle)];
  return [many.at(0), many.at(-1), progress.at(-1), await endless, refused, why, rating, made];
}};
"""
QUICK = [ninefold.solve(LEETCODE)._asdict(), 500, {"status": "invalid", "solution": None}]
REST = [
    *(ninefold.solve(INKALA)._asdict(), ninefold.solve(KILLER)._asdict(), 3001, "AbortError", "PuzzleError"),
    *(ninefold.hint(LEETCODE).why, vars(ninefold.rate(LEETCODE)), ninefold.generate(2, seed=1, clues=23)),
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a project")
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--offline", "--no-audit", npm_package.pack(folder), env=ENV, cwd=folder)
    (folder / "main.js").write_text(PROGRAM)
    return folder


def test_in_node(project):
    (project / "node.js").write_text(
        'import "./main.js"; console.log(JSON.stringify([await quick(), await rest()]));'
    )
    assert json.loads(run("node", "node.js", env=ENV, cwd=project)) == [QUICK, REST]
    (project / "readme.js").write_text(README_EXAMPLE)
    assert "534678912" in run("node", "readme.js", env=ENV, cwd=project)
    (project / "checker.js").write_text(f'import "ninefold/board";\n{CHECKER}')
    assert run("node", "checker.js", env=ENV, cwd=project).strip() == PRINTED.strip()


def test_from_a_plain_script_solving_takes_under_30_kb_and_no_pyodide(project, page):
    imports = json.dumps({"imports": {"ninefold": "./node_modules/ninefold/browser.js"}})
    (project / "plain.html").write_text(
        f'<script type="importmap">{imports}</script><script type="module" src="main.js"></script>'
    )
    responses = []
    page.on("response", lambda response: responses.append(response))
    with static_server(project) as url:
        page.goto(f"{url}plain.html")
        assert page.evaluate("quick()") == QUICK
        assert (
            10_000
            < sum(len(gzip.compress(each.body())) for each in responses if "ninefold/node_m" in each.url)
            < 30_000
        )
        assert page.evaluate("rest()") == REST
        assert page.evaluate("reports") > 2
        assert all(each.url.startswith(url) for each in responses)


@pytest.fixture(scope="module")
def through_vite(project):
    (project / "checker.js").write_text(CHECKER)
    checker = 'globalThis.checker = () => import("./checker.js").then(() => {});'
    (project / "index.html").write_text(
        f'{BOARDS}<script type="module">import "./main.js"; {checker}</script>'
    )
    run(NODE_MODULES / ".bin" / "vite", "build", "--base=./", env=ENV, cwd=project)
    with static_server(project / "dist") as url:
        yield url


def test_the_calls_and_the_checker_through_vite(through_vite, page):
    page.goto(through_vite)
    assert [page.evaluate("quick()"), page.evaluate("rest()")] == [QUICK, REST]
    said = []
    page.on("console", lambda message: said.append(message.text))
    page.evaluate("checker()")
    assert "".join("".join(said).split()).replace("'", "") == "".join(PRINTED.split()).replace("'", "")


def test_the_boards_through_vite(through_vite, page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(through_vite)
    classic, thermo = page.locator("ninefold-board").first, page.locator("#thermo")
    assert classic.get_by_role("grid").bounding_box()["width"] > 300
    classic.get_by_role("gridcell").nth(2).click()
    page.keyboard.press("5")
    expect(classic.get_by_role("status")).to_contain_text("more than one")
    classic.get_by_role("button", name="Undo").click()
    expect(classic.get_by_role("status")).to_be_empty()

    page.evaluate("thermo.ready")
    cells, puzzle = thermo.get_by_role("gridcell"), page.evaluate("thermo.puzzle")
    for cell, digit in enumerate("32"):
        cells.nth(cell).click()
        thermo.get_by_role("button", name=digit, exact=True).click()
    expect(thermo.get_by_role("status")).to_contain_text("hermo")
    solution = ninefold.solve(puzzle).solution
    page.evaluate("(digits) => { thermo.entries = digits }", "." + solution[1:])
    cells.first.press(solution[0])
    expect(page).to_have_title(re.compile("Solved: 123"))
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0

    for board in BOARDS_OF_EVERY_KIND.values():
        page.evaluate("(text) => { thermo.puzzle = text; return thermo.ready }", ninefold.write(board))
        assert cells.count() >= len(board.givens) and thermo.locator(".picture svg").is_visible()
    page.evaluate("thermo.toggleAttribute('readonly')")
    cells.first.press("1")
    assert set(page.evaluate("thermo.entries")) == {"."}
    page.evaluate("thermo.puzzle = '12'")
    expect(thermo.get_by_role("alert")).to_contain_text("cannot be shown")


def test_the_types_accept_the_example_and_refuse_a_wrong_field(project):
    (project / "typed.ts").write_text(
        f"{README_EXAMPLE}\n// @ts-expect-error\n(await solve(puzzle)).technique;\n"
        'import { NinefoldBoard } from "ninefold/board";\n'
        'import { type Violation, violations } from "ninefold";\n'
        "const found: Violation[] = await violations(puzzle, new NinefoldBoard().entries);\n"
        "// @ts-expect-error\nfound[0].cells.toUpperCase();\n"
    )
    options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"]
    assert not run(NODE_MODULES / ".bin" / "tsc", "typed.ts", *options, env=ENV, cwd=project)


def test_the_licences_travel_with_it_and_with_the_site(project, page):
    assert "PYTHON SOFTWARE FOUNDATION" in (project / "node_modules/ninefold/NOTICES.txt").read_text("utf-8")
    page.goto("./")
    page.get_by_role("link", name="Licences and notices").click()
    page.wait_for_url("**/notices.html")
    names = {name.split()[0] for name in page.locator("summary").all_text_contents()}
    assert {"Pyodide", "CPython", "@observablehq/plot", "d3-array", "workbox-core", "valibot"} <= names
    assert "typescript" not in names
