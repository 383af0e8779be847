"""New puzzles of every kind, and givens for a setter's draft."""

import json
import re
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, count, islice, pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

import clue_checks
import ninefold
import oracle
from ninefold import Sudoku, clues
from ninefold._bridge import setting as bridge
from ninefold._cli import main
from ninefold._explaining.rating import LABELS
from ninefold._model.document import to_document
from ninefold._setting import patience, workshop
from ninefold._setting.kinds import KINDS

COMBINED = ["killer+jigsaw", "thermo+kropki+arrow", "x+whisper"]


def document(sudoku):
    return json.loads(json.dumps(to_document(sudoku)))


def plain_solutions(sudoku):
    return clue_checks.solutions(document(sudoku))


def is_unique(sudoku):
    return len(list(islice(plain_solutions(sudoku), 2))) == 1


def givens_in(sudoku):
    return len(sudoku.givens) - sudoku.givens.count(".")


def is_connected(cells, side=9):
    places = {complex(*divmod(cell, side)) for cell in cells}
    reached = {next(iter(places))}
    for _ in cells:
        reached |= {place + way for place in reached for way in (1, -1, 1j, -1j)} & places
    return reached == places


@pytest.mark.parametrize("kind", [*KINDS, *COMBINED])
def test_every_kind_has_one_solution(kind):
    side = 6 if kind in ("classic", "jigsaw") else 4
    made = ninefold.generate(5, kind=kind, side=side, seed=1)
    assert len(set(made)) == 5 and all(map(is_unique, made))
    assert all(ninefold.solve(each).status == "unique" for each in ninefold.generate(2, kind=kind, seed=1))


@pytest.mark.parametrize("kind", ["killer", "jigsaw", "thermo", "kropki+x"])
@pytest.mark.parametrize("difficulty", list(LABELS)[:-1])
def test_a_puzzle_has_the_difficulty_asked_for(kind, difficulty):
    [made] = ninefold.generate(kind=kind, difficulty=difficulty, seed=1)
    assert ninefold.rate(made).label == difficulty
    assert kind != "killer" or bool(givens_in(made)) == (difficulty == "easy")


@pytest.mark.parametrize(
    "kind",
    ["x", *(pytest.param(kind, marks=pytest.mark.sweep) for kind in ("killer", "xv", "killer+thermo"))],
)
def test_an_extreme_puzzle_is_rated_so(kind):
    [made] = ninefold.generate(kind=kind, difficulty="extreme", seed=2)
    assert ninefold.rate(made).label == "extreme"


@pytest.mark.sweep
@pytest.mark.parametrize("kind", list(KINDS))
def test_each_difficulty_is_made_at_the_smallest_side_that_is_not_refused(kind):
    for difficulty, side in KINDS[kind].reach._asdict().items():
        [made] = ninefold.generate(kind=kind, side=side, difficulty=difficulty, seed=1)
        assert ninefold.rate(made).label == difficulty


def test_the_manual_says_which_difficulties_each_kind_reaches():
    manual = (Path(__file__).parents[2] / "docs" / "setting.md").read_text("utf-8")
    for name, kind in KINDS.items():
        assert re.search(rf"^\|[^|]*`{name}`.*\| {', '.join(map(str, kind.reach))} \|", manual, re.MULTILINE)


@pytest.mark.parametrize("kind", ["kropki", "greater-than"])
def test_clues_can_do_without_givens(kind):
    [made] = ninefold.generate(kind=kind, clues=0, seed=1)
    assert not givens_in(made) and ninefold.solve(made).status == "unique"


def test_a_killer_can_have_a_few_givens_and_a_difficulty():
    [made] = ninefold.generate(kind="killer", clues=5, difficulty="hard", seed=1)
    assert (givens_in(made), ninefold.rate(made).label) == (5, "hard")


@pytest.mark.parametrize("side", [5, 7, 12, 16, 25])
def test_classic_puzzles_come_in_every_size(side):
    [made] = ninefold.generate(side=side, seed=1)
    assert made.side == side and givens_in(made) < side * side / 2
    assert ninefold.solve(made).status == "unique"


def test_childrens_puzzles_keep_their_givens():
    assert {givens_in(each) for each in ninefold.generate(20, side=4, seed=1)} == {8}
    assert {givens_in(each) for each in ninefold.generate(20, side=6, seed=1)} == {17}


def test_a_killer_is_small_connected_cages_and_no_givens():
    for made in ninefold.generate(20, kind="killer", seed=2):
        cages = [clue.cells for clue in made.constraints]
        assert not givens_in(made) and sorted(sum(cages, ())) == list(range(81))
        assert all(map(is_connected, cages)) and sum(2 <= len(cage) <= 4 for cage in cages) > 0.8 * len(cages)


@pytest.mark.parametrize(("kind", "side"), [("jigsaw", 9), ("jigsaw", 7), ("jigsaw+x", 9), ("jigsaw", 12)])
def test_regions_are_connected_and_no_boxes(kind, side):
    for made in ninefold.generate(3, kind=kind, side=side, seed=3):
        for region in made.regions:
            assert len(region) == side and is_connected(region, side)
            assert len({cell // side for cell in region}) * len({cell % side for cell in region}) > side


def test_lines_neither_meet_nor_cross():
    for made in ninefold.generate(5, kind="thermo+arrow+whisper+renban", seed=4):
        lines = [[complex(*divmod(cell, 9)) for cell in clue._cells()] for clue in made.constraints]
        steps = [step for line in lines for step in pairwise(line)]
        places = [*(place for line in lines for place in line), *((one + other) / 2 for one, other in steps)]
        assert len(set(places)) == len(places) and all(abs(one - other) < 1.5 for one, other in steps)
        assert len({clue.type for clue in made.constraints}) > 2


@pytest.mark.parametrize("kind", ["x", "samurai", "thermo"])
def test_givens_are_symmetric_on_request(kind):
    [made] = ninefold.generate(kind=kind, symmetry="rotate180", seed=5)
    pattern = [mark == "." for mark in made.givens]
    assert givens_in(made) and pattern == pattern[::-1]


@pytest.mark.parametrize(
    "wishes", [{"kind": "killer+x"}, {"kind": "jigsaw", "side": 6}, {"difficulty": "hard"}, {"clues": 30}]
)
def test_the_puzzles_do_not_depend_on_who_makes_them(wishes):
    alone = ninefold.generate(7, seed=6, **wishes)
    assert ninefold.generate(3, seed=6, **wishes) == alone[:3]
    assert ninefold.generate(7, seed=6, threads=3, **wishes) == alone
    with ProcessPoolExecutor(2) as executor:
        assert ninefold.generate(7, seed=6, executor=executor, **wishes) == alone


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"kind": "kakuro"}, "kind must be one of classic, killer"),
        ({"kind": "windoku", "side": 6}, "can be 4, 9, 16, but not 6"),
        ({"side": 26}, "can be 4 to 25"),
        ({"kind": "samurai+jigsaw"}, "does not go with"),
        ({"kind": "x+windoku+anti-knight"}, "no grid keeps all the rules"),
        ({"kind": "killer", "technique": "x-wing"}, "only of a classic"),
        ({"side": 6, "difficulty": "extreme"}, "a side of 9 or more"),
        ({"kind": "killer+x", "side": 4, "difficulty": "medium"}, "x puzzles need a side of 5"),
        ({"side": 4, "clues": 16}, "has 16 clues"),
        ({"kind": "x", "clues": (0, 7)}, "has 0 to 7 clues"),
        ({"kind": "thermo", "clues": 22, "symmetry": "rotate90"}, "with this symmetry has 22 clues"),
        ({"technique": "x-wing", "difficulty": "easy"}, "no puzzle has the difficulty easy and X-Wing"),
    ],
)
def test_an_impossible_wish_is_refused(wishes, cause):
    with pytest.raises(ValueError, match=cause):
        ninefold.generate(0, **wishes)


def test_a_wish_that_no_draft_meets_is_given_up(monkeypatch):
    monkeypatch.setattr(workshop, "most_drafts", lambda *_: 2)
    with pytest.raises(ninefold.PuzzleError, match="none of 2 drafts"):
        ninefold.generate(side=4, clues=3)
    with pytest.warns(RuntimeWarning, match="time budget of 0.05 s ran out"):
        assert ninefold.generate(side=4, clues=3, time_budget=0.05) == []
    with pytest.warns(RuntimeWarning, match="of 500 puzzles, none of 2 drafts"):
        assert 0 < len(ninefold.generate(500, side=4, clues=4, seed=1)) < 500


@pytest.mark.parametrize(
    "hopeless",
    [
        partial(ninefold.generate, side=4, clues=3),
        partial(ninefold.generate, clues=17, seed=1),
        partial(ninefold.make_unique, Sudoku(side=6), difficulty="extreme"),
    ],
)
def test_slow_drafts_are_given_up_by_the_clock(monkeypatch, hopeless):
    monkeypatch.setattr(patience, "_clock", count(step=20).__next__)
    with pytest.raises(ninefold.PuzzleError, match=r"no draft in \d+ s of work"):
        hopeless()


@pytest.mark.parametrize("options", [["-j1"], ["-j2"], ["-j1", "--json"]])
def test_the_command_prints_what_can_be_read_back(options):
    result = CliRunner().invoke(main, ["generate", "-n3", "--kind=killer", "--side=6", "--seed=7", *options])
    read = [record.sudoku for record in ninefold.read(result.stdout)]
    assert read == ninefold.generate(3, kind="killer", side=6, seed=7)


def test_a_data_set_has_solutions_ratings_and_steps():
    text = CliRunner().invoke(main, ["generate", "-n2", "-j2", "--kind=thermo", "--side=6", "--steps"]).stdout
    for row, record in zip(map(json.loads, text.splitlines()), ninefold.read(text), strict=True):
        grid = list(record.sudoku.givens)
        for cell, digit in (placed for step in row["steps"] for placed in step["placements"]):
            grid[cell] = str(digit)
        assert "".join(grid) == row["solution"] and row["rating"] == ninefold.rate(record).value


@pytest.mark.slow
def test_dask_gives_the_same_puzzles_and_ratings():
    from distributed import Client

    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        for wishes in ({"kind": "killer", "side": 6}, {"difficulty": "medium"}):
            made = ninefold.generate(40, seed=1, executor=client.get_executor(), **wishes)
            assert made == ninefold.generate(40, seed=1, **wishes)
            rated = ninefold.rate_many(made, executor=client.get_executor())
            assert list(rated) == list(map(ninefold.rate, made))


@pytest.mark.parametrize("givens", ["................", "43..............", "1..........2..3."])
def test_a_small_draft_gets_the_very_fewest_givens(givens):
    draft = Sudoku(givens, [clues.Thermo([4, 8, 12])])
    grids = list(plain_solutions(draft))

    def will_do(cells):
        seen = [[grid[cell] for cell in cells] for grid in grids]
        return any(seen.count(each) == 1 for each in seen)

    fewest = next(size for size in range(5) if any(map(will_do, combinations(range(16), size))))
    made = ninefold.make_unique(draft)
    assert is_unique(made) and givens_in(made) == givens_in(draft) + fewest


def test_a_bare_draft_keeps_what_it_has_and_gets_few_givens():
    draft = oracle.LEETCODE[:27].ljust(81, ".")
    made = ninefold.make_unique(draft).givens
    assert all(mark in (".", other) for mark, other in zip(draft, made, strict=True))
    assert len(list(islice(oracle.solutions(made), 2))) == 1 and 81 - made.count(".") <= 23


def test_a_draft_may_have_its_own_rules_and_digits_and_a_symmetry():
    either = clues.AnyOf([clues.Greater([0, 1]), clues.Sum([7, 8], 3)])
    made = ninefold.make_unique(Sudoku(None, [either], side=6, digits=range(6)), symmetry="mirror")
    rows = [[mark == "." for mark in made.givens[start : start + 6]] for start in range(0, 36, 6)]
    assert ninefold.solve(made).status == "unique" and all(row == row[::-1] for row in rows)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_draft_is_brought_to_a_difficulty(difficulty):
    odd_sum = clues.Rule("r1c1 r2c2 r3c4", lambda *digits: sum(digits) % 2)
    made = ninefold.make_unique(Sudoku(None, [odd_sum, clues.AntiKing()]), difficulty=difficulty)
    assert ninefold.rate(made).label == difficulty and givens_in(made) < 27
    with pytest.raises(ninefold.PuzzleError, match="make this puzzle expert"):
        ninefold.make_unique(oracle.LEETCODE, difficulty="expert")


@pytest.mark.sweep
def test_a_draft_is_made_extreme():
    made = ninefold.make_unique(Sudoku(None, [clues.AntiKing()]), difficulty="extreme")
    assert ninefold.rate(made).label == "extreme"


def test_the_command_makes_a_draft_unique():
    result = CliRunner().invoke(main, ["make-unique", "-j1", "--json", oracle.LEETCODE[:72] + "." * 9])
    row = json.loads(result.stdout)
    assert row["added"] in (1, 2) and len(list(islice(oracle.solutions(row["unique"]), 2))) == 1


def test_a_draft_that_givens_cannot_help_is_refused():
    with pytest.raises(ninefold.PuzzleError, match="no solution"):
        ninefold.make_unique("11".ljust(81, "."))
    with pytest.raises(ninefold.PuzzleError, match="only in a layer"):
        ninefold.make_unique(Sudoku(side=4, layers=[ninefold.Layer("shade", (1, 2))]))


def test_the_page_is_told_which_givens_are_new():
    assert bridge.make_unique(oracle.LEETCODE) == {"givens": oracle.LEETCODE, "added": [], "fewest": True}
    answer = bridge.make_unique(json.dumps(document(Sudoku(side=4))))
    assert [cell for cell, mark in enumerate(answer["givens"]) if mark != "."] == answer["added"]
    assert len(answer["added"]) == 4 and answer["fewest"]
