"""Every engine in Chromium, through the backend, against the oracle and the native build."""

import ast
import random
import sys
from itertools import groupby

import numpy as np
import pytest

import browser as hosts
import ladder_boards
from boards import NORVIG_HARD, NORVIG_IMPOSSIBLE, disguised, known_counts, of_every_kind, thinned
from ninefold._kernels import Job
from oracle import ANTI_BRUTE_FORCE, LEETCODE
from steps import PACKAGE, ROOT, files

SOLVE = """async ([engine, puzzles, options]) => {
    await backend.prepare(engine);
    const packed = new TextEncoder().encode(puzzles);
    const { solutions, counts, ...rest } = await backend.solve(engine, packed, options);
    return { ...rest, solutions: new TextDecoder().decode(solutions), counts: counts.join() };
}"""
WHEEL_POOL = {"algorithm": "auto", "runtime": "wheel", "placement": "pool"}


@pytest.fixture(scope="module")
def tab(browser, flask_url):
    """One page for all of these tests, so that Pyodide starts once."""
    with browser.new_context() as context:
        page = context.new_page()
        hosts.open_backend(page, flask_url)
        page.evaluate("backend.poolSize = 2")
        yield page


@pytest.fixture(scope="module")
def engines(tab):
    return tab.evaluate("import(`${assets}worker/engines.js`).then((module) => module.ENGINES)")


def solve(tab, engine, boards, **options):
    result = tab.evaluate(SOLVE, [engine, "".join(boards), options])
    grids = [result["solutions"][at : at + 81] for at in range(0, 81 * len(boards), 81)]
    return result | {"answers": list(zip(grids, map(int, result["counts"].split(",")), strict=True))}


def test_every_engine_matches_the_oracle_and_the_ladder_counts_the_same_nodes(tab, engines):
    boards = ladder_boards.sample(60)
    expected = [ladder_boards.expected(board, 3) for board in boards]
    native = Job("".join(boards).encode(), 3, "pruned")
    assert native.run(10**9)
    assert {count for _, count in expected} == {0, 1, 2, 3}
    assert {engine["runtime"] for engine in engines} == {"js", "python", "wheel", "bare"}
    for engine in engines:
        result = solve(tab, engine, boards, limit=3)
        assert result["answers"] == expected, engine
        if engine["algorithm"] in ("naive", "pruned", "bitmask"):
            assert result["nodes"] == native.nodes, engine


def test_a_split_puzzle_gets_the_smallest_solution_and_the_whole_count(tab, engines):
    for board in ladder_boards.sample(20):
        for limit in (1, 1000):
            expected = [ladder_boards.expected(board, limit)]
            for engine in (engine for engine in engines if engine["placement"] == "pool"):
                assert solve(tab, engine, [board], limit=limit)["answers"] == expected, engine


def test_every_engine_keeps_to_a_budget_and_can_be_cancelled(tab, engines):
    cancel = """async ([engine, puzzle]) => {
        const controller = new AbortController();
        const options = { limit: 1e9, signal: controller.signal, onProgress: () => controller.abort() };
        return backend.solve(engine, new TextEncoder().encode(puzzle), options).catch((error) => error.name);
    }"""
    for engine in engines:
        assert tab.evaluate(cancel, [engine, "." * 81]) == "AbortError", engine
        assert solve(tab, engine, ["." * 81], limit=2**32 - 1, maxNodes=2000)["cutOff"], engine
    assert len(tab.workers) == 4


def test_a_slow_engine_on_the_main_thread_lets_frames_through(tab):
    frames = """async (puzzle) => {
        const controller = new AbortController();
        const engine = { algorithm: "naive", runtime: "js", placement: "main" };
        const { signal } = controller;
        const solving = backend.solve(engine, new TextEncoder().encode(puzzle), { signal });
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        controller.abort();
        return solving.catch((error) => error.name);
    }"""
    assert tab.evaluate(frames, ANTI_BRUTE_FORCE) == "AbortError"


def test_python_calls_carry_values_and_errors(tab):
    call = "([name, args]) => backend.python(name, args).catch(({ name, message }) => ({ name, message }))"
    assert tab.evaluate(call, ["formats.paste", {"text": LEETCODE}])["value"]["givens"] == LEETCODE
    refusal = tab.evaluate(call, ["library.call", {"name": "diagnose", "leading": ["12"], "options": {}}])
    assert refusal["name"] == "PuzzleError"
    assert "Error" not in refusal["message"]
    assert tab.evaluate(call, ["formats.absent", {}])["message"].startswith("AttributeError: ")


@pytest.mark.parametrize(("platform", "spared"), [("MacIntel", True), ("Win32", False)])
def test_what_may_be_an_ipad_is_spared_the_wasm_feature_that_crashes_it(backend_page, platform, spared):
    """Pyodide compiles a module that uses wasm garbage collection, unless it takes the device for iOS."""
    disguise = f"""Object.defineProperty(navigator, "platform", {{ value: "{platform}" }});
        const {{ compile }} = WebAssembly;
        WebAssembly.compile = (code) => {{ self.compiled = true; return compile(code); }};"""

    def disguised_worker(route):
        route.fulfill(response=(response := route.fetch()), body=disguise + response.text())

    backend_page.context.route("**/worker/entry.js", disguised_worker)
    engine = WHEEL_POOL | {"placement": "worker"}
    assert solve(backend_page, engine, [LEETCODE])["answers"] == [(ladder_boards.SOLVED, 1)]
    assert backend_page.workers[0].evaluate("!self.compiled") == spared


def imports_in_the_package():
    """An import of each module that a worker can reach, and their imports from the standard library."""
    for path in files(PACKAGE, ".py", ".pyx"):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        if {"_cli", "__main__", "bare", "book"} & {*parts}:
            continue
        yield f"import {'.'.join(parts).removesuffix('.__init__')}"
        for node in ast.walk(ast.parse(path.read_text() if path.suffix == ".py" else "")):
            if isinstance(node, ast.Import | ast.ImportFrom):
                statement = ast.unparse(node)
                if statement.split()[1].split(".")[0] in sys.stdlib_module_names:
                    yield statement


def test_the_trimmed_library_holds_all_that_the_bridge_can_reach(tab):
    statements = sorted({*imports_in_the_package()})
    failures = tab.evaluate(
        """async (statements) => {
            const { loadPyodide } = await import(`${assets}pyodide/pyodide.js`);
            const { lock, wheel } = await (await fetch(`${assets}manifest.json`)).json();
            const options = { indexURL: `${assets}pyodide/`, packageBaseUrl: assets, lockFileContents: lock };
            const pyodide = await loadPyodide(options);
            pyodide.unpackArchive(await (await fetch(assets + wheel)).arrayBuffer(), "wheel");
            pyodide.unpackArchive(await (await fetch(`${assets}wasm/vision.zip`)).arrayBuffer(), "zip");
            return statements.filter((statement) => {
                try {
                    pyodide.runPython(statement);
                } catch {
                    return true;
                }
            });
        }""",
        [*statements, "import unittest"],
    )
    assert {"import ninefold._bridge.formats", "import json"} < {*statements}
    assert failures == ["import unittest"]


@pytest.mark.sweep
@pytest.mark.parametrize("algorithm", ["auto", "sliced"])
def test_corpus_boards_get_their_counts_in_pyodide(tab, corpus, algorithm):
    engine = WHEEL_POOL | {"algorithm": algorithm}
    for at_least, group in groupby(sorted(known_counts(corpus), key=lambda row: row[2]), lambda row: row[2]):
        boards, counts, _ = zip(*group, strict=True)
        limit = min(counts) if at_least else max(counts) + 1
        found = [count for _, count in solve(tab, engine, boards, limit=limit)["answers"]]
        assert found == [min(count, limit) for count in counts]
        alone = [solve(tab, engine, [board], limit=2)["answers"][0][1] for board in boards]
        assert alone == [min(count, 2) for count in counts]


@pytest.mark.sweep
def test_corpus_benchmark_sets_get_valid_solutions_in_pyodide(tab, corpus):
    sets = sorted((corpus / "bench").glob("*.txt"))
    assert sets
    for path in sets:
        boards = path.read_text().split()
        result = solve(tab, WHEEL_POOL, boards)
        givens = np.frombuffer("".join(boards).encode(), np.uint8).reshape(-1, 9, 9)
        grids = np.frombuffer(result["solutions"].encode(), np.uint8).reshape(-1, 9, 9)
        boxes = grids.reshape(-1, 3, 3, 3, 3).swapaxes(2, 3).reshape(-1, 9, 9)
        assert ((givens == grids) | (givens < ord("1"))).all(), path.name
        for units in (grids, grids.swapaxes(1, 2), boxes):
            assert (np.sort(units) == list(b"123456789")).all(), path.name
        assert {count for _, count in result["answers"]} == {2 if path.stem == "serg" else 1}


def test_the_sliced_solver_visits_the_same_nodes_in_every_runtime(tab):
    lines = [
        line
        for name in ("minimal", "hard")
        for line in (ROOT / f"puzzles/{name}.txt").read_text().split()[:150]
    ]
    native = Job("".join(lines).encode(), 2, "sliced")
    assert native.run(10**9)
    for runtime in ("js", "bare", "wheel"):
        engine = {"algorithm": "sliced", "runtime": runtime, "placement": "worker"}
        assert solve(tab, engine, lines)["nodes"] == native.nodes, runtime


@pytest.mark.parametrize("limit", [1, 30])
def test_the_fast_engines_agree_with_the_native_build_on_every_kind_of_board(tab, limit):
    rng = random.Random(3)
    lines = of_every_kind(900) + [disguised(board, rng) for board in (NORVIG_HARD, NORVIG_IMPOSSIBLE) * 6]
    lines += [NORVIG_HARD, NORVIG_IMPOSSIBLE, *(thinned(rng, 26) for _ in range(200))]
    native = Job("".join(lines).encode(), limit, "single")
    assert native.run(10**9)
    for algorithm, runtime in [("sliced", "js"), ("auto", "bare"), ("auto", "wheel")]:
        engine = {"algorithm": algorithm, "runtime": runtime, "placement": "worker"}
        result = solve(tab, engine, lines, limit=limit)
        assert result["solutions"] == native.solutions.decode(), runtime
        assert [count for _, count in result["answers"]] == list(native.counts), runtime
