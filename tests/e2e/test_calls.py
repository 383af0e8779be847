"""The table of calls gives what Python gives on every kind of board: in bare wasm, the pool and the wheel."""

import inspect
import json

import pytest

import ninefold
from drafts import changed, killer
from in_wheel import in_wheel
from ninefold import Layer, Sudoku, clues
from ninefold._model.document import clue_document, to_document
from oracle import INKALA, LEETCODE
from variant_task import perform

REGION, SHADE = Layer("region", range(1, 6), look="regions"), Layer("shade", (0, 1))
BOARDS = {
    "samurai": Sudoku(grids="samurai"),
    "from zero": Sudoku(None, [clues.Cage([0, 1, 2], 3), clues.Thermo([9, 10, 11])], digits=range(9)),
    "layers": Sudoku(None, [clues.Clone([0, 1], [36, 37])], side=6, layers=[Layer("extra", (2, 5), (1, 2))]),
    "connected": Sudoku(None, [clues.Connected("shade", [1], 9)], side=6, layers=[SHADE]),
    "chaos": Sudoku(None, [clues.Chaos(REGION)], side=5, box=None, layers=[REGION]),
    "own rules": Sudoku(
        None,
        [clues.Rule([0, 1, 2], lambda a, b, c: a * b == c), clues.Regex([12, 13, 14], "[135][246]*")],
        side=6,
    ),
}
CALL = """async ([name, ...given]) => {
    const calls = await import(`${assets}worker/api/index.js`);
    const found = await calls[name](...given).catch(({ name, message }) => ({ [name]: message }));
    return JSON.stringify(found?.note === undefined ? found : { clues: found, note: found.note });
}"""


@pytest.fixture
def tab(shared_backend_page):
    return shared_backend_page


def plain(value):
    return json.loads(json.dumps(value, default=to_document))


@pytest.fixture
def call(tab):
    return lambda *given: json.loads(tab.evaluate(CALL, plain(given)))


def nearly_full(sudoku, blanks):
    return changed(sudoku, "." * blanks + ninefold.solve(sudoku).solution[blanks:])


@pytest.mark.parametrize("name", BOARDS)
def test_every_kind_of_board(tab, call, name):
    draft = nearly_full(BOARDS[name], 2 * BOARDS[name].side + 3)
    result = ninefold.solve(draft)
    found = call("solve", draft)
    assert "status" in found, found
    assert (found["status"], found.get("layers", {}).keys()) == (result.status, result.layers.keys())
    assert ninefold.violations(draft, found["solution"], found.get("layers")) == []
    assert "." not in found["solution"] + "".join(found.get("layers", {}).values())
    assert call("count", draft, 500) == ninefold.count(draft, 500)
    assert call("candidates", draft) == plain(ninefold.candidates(draft))
    here, there = (run(to_document(draft), "candidates", 600) for run in (perform, in_wheel(tab, perform)))
    assert here | {"seconds": 0} == there | {"seconds": 0}


@pytest.mark.parametrize("name", BOARDS)
def test_a_search_that_is_shared_counts_each_solution_once(tab, name):
    """Givens go, one by one, until the search is long enough to be forked."""
    count = """async (puzzle) => {
        const { variantsOf } = await import(`${assets}worker/api/variants.js`);
        const { sharedBackend } = await import(`${assets}worker/api/backend.js`);
        const variants = variantsOf(sharedBackend());
        await variants.prepare(2);
        const program = await variants.lower(puzzle);
        const { count, parts } = await variants.search(program, { limit: 1e9, keep: 0, poolSize: 2 });
        return [count, parts];
    }"""
    # The sweeper finds thousands of solutions before a worker has looked at its messages.
    empty, enough = BOARDS[name], 100_000 if name in ("layers", "own rules", "from zero") else 5000
    if name == "connected":
        empty = changed(empty, None, [clues.Connected("shade", [1], 5)])
    for blanks in range(len(empty.givens) // 8, len(empty.givens) + 1):
        if (expected := ninefold.count(draft := nearly_full(empty, blanks), 10**7)) > enough:
            break
    found, parts = tab.evaluate(count, plain(draft))
    assert found == expected < 10**7 and parts > 1


def named(sudoku, found):
    numbers = [sudoku._clues().index(clue) for clue in found]
    return [
        plain(clue_document(clue)) | {"number": number, "text": sudoku.describe(clue)}
        for clue, number in zip(found, numbers, strict=True)
    ]


def test_pruning_is_pythons(call):
    sudoku, _ = killer(1, largest=2)
    first, *rest = sudoku.constraints
    mistyped = changed(sudoku, None, [first._with(value=first.value + 1), *rest])
    expected = ninefold.contradiction(mistyped)
    assert "add to 406" in expected.note
    assert call("contradiction", mistyped) == {"clues": named(mistyped, expected), "note": expected.note}
    assert call("needless", LEETCODE) == named(Sudoku(LEETCODE), ninefold.needless(LEETCODE)) != []
    assert "no solution" in call("needless", mistyped)["PuzzleError"]
    assert "has a solution" in call("contradiction", LEETCODE)["PuzzleError"]


def test_a_record_is_a_puzzle_again(call):
    text = f"{INKALA} first\n{LEETCODE[:-1]}\n"
    good, bad = call("read", text)
    assert (good["puzzle"], good["label"], good["sudoku"]["givens"]) == (INKALA, "first", INKALA)
    assert call("solve", good) == ninefold.solve(INKALA)._asdict()
    assert call("solve", bad) == call("rate", bad) == {"PuzzleError": [*ninefold.read(text)][1].error}
    assert call("diagnose", good | {"entries": ".9" + "." * 79})["wrong"] == [1]


def test_what_was_not_read_gets_no_verdict_and_an_alphabet_is_kept(call):
    sudoku = Sudoku("123." + "." * 12, alphabet="WXYZ", unread=["a line"])
    for name in ("solve", "candidates", "needless"):
        assert "a line" in call(name, sudoku)["PuzzleError"]
    assert call("count", sudoku, 99, {"ignore_unread": True}) == 12
    result = call("solve", sudoku, {"ignore_unread": True})
    assert result["solution"].startswith("WXYZ") and result["unread"] == ["a line"]


def test_a_count_says_what_it_leaves_out(call, tab):
    proper = Sudoku("123434122143....", unread=["a line"])
    counting = """async (puzzle) => {
        const [{ count }, told] = [await import(`${assets}worker/api/index.js`), []];
        return [await count(puzzle, 9, { onUnread: (unread) => told.push(unread) }), told];
    }"""
    assert tab.evaluate(counting, to_document(proper)) == [1, [["a line"]]]
    assert call("solve", proper)["unread"] == ["a line"]


def test_a_variant_is_made_explained_and_written(call):
    wishes = {"kind": "killer", "side": 4, "seed": 2}
    (made,), (expected,) = call("generate", 1, wishes), ninefold.generate(**wishes)
    assert made == plain(expected) | {"givens": expected.givens}
    assert call("hint", made)["why"] == ninefold.hint(expected).why
    assert call("rate", made) == vars(ninefold.rate(expected))
    assert call("write", made, "iss") == ninefold.write(expected, "iss")
    assert call("make_unique", Sudoku(side=4))["givens"] == ninefold.make_unique(Sudoku(side=4)).givens


def test_the_table_has_every_function_of_the_library(tab):
    names = tab.evaluate("import(`${assets}worker/api/index.js`).then(Object.keys)")
    functions = {name for name in ninefold.__all__ if inspect.isfunction(getattr(ninefold, name))}
    assert functions - {*names} == {"solve_array", "solve_packed"}


def test_the_other_calls(call):
    thermo = Sudoku(None, [clues.Thermo([0, 1, 2])], side=4)
    (broken,) = ninefold.violations(thermo, "32" + "." * 14)
    assert call("violations", thermo, "32" + "." * 14) == [
        plain({"cells": broken.cells, "text": broken.text, "clue": clue_document(broken.clue)})
    ]
    assert sorted(call("solutions", thermo)) == sorted(ninefold.solutions(thermo))
    assert call("solutions", "." * 81, 1) == [ninefold.solve("." * 81).solution]
    assert call("svg", thermo) == ninefold.svg(thermo)
    full = changed(thermo, ninefold.solve(thermo).solution)
    assert call("minimize", full, {"seed": 3})["givens"] == ninefold.minimize(full, seed=3).givens
    assert call("shuffle", INKALA, 2, {"seed": 1}) == ninefold.shuffle(INKALA, 2, seed=1)
    assert call("canonical", INKALA) == ninefold.canonical(INKALA)
    assert call("neighbours", LEETCODE, {"add": 0}) == list(ninefold.neighbours(LEETCODE, add=0)) != []
    assert [step["why"] for step in call("steps", LEETCODE)] == [s.why for s in ninefold.steps(LEETCODE)]
    assert call("summarize", LEETCODE)["text"] == ninefold.summarize(LEETCODE).text
    assert call("rate_many", [LEETCODE, "." * 81]) == [call("rate", LEETCODE), None]
