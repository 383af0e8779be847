"""Predicates, machines and patterns, and the shapes that a solver must find."""

import pickle
import re
from itertools import combinations, permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import clue_checks
import ninefold
from clue_checks import as_digits
from ninefold import Layer, PuzzleError, Sudoku, clues
from ninefold._model.document import to_document
from plain_board import board_of

REGION = Layer("region", range(1, 5), look="regions")


def line_of(length, clue, digits=(1, 2, 3)):
    return Sudoku(shape=(1, length), digits=digits, houses=False, constraints=[clue])


def words(length, clue):
    return sorted(ninefold.solutions(line_of(length, clue)))


@given(st.sets(st.tuples(*[st.integers(1, 3)] * 4)))
def test_a_rule_allows_just_what_its_predicate_does(allowed):
    rule = clues.Rule(range(4), lambda *digits: digits in allowed)
    assert words(4, rule) == sorted("".join(map(str, digits)) for digits in allowed)


@given(st.lists(st.none() | st.integers(0, 2), min_size=9, max_size=9), st.sets(st.integers(0, 2)))
def test_a_machine_and_a_rule_that_agree_are_one_automaton(table, accepting):
    def step(state, digit):
        return table[3 * state + digit - 1]

    def predicate(*digits):
        state = 0
        for digit in digits:
            state = state if state is None else step(state, digit)
        return state in accepting

    machine = clues.Machine(range(5), 0, step, accepting.__contains__, digits=(1, 2, 3))
    assert machine.states is clues.Rule(range(5), predicate, digits=(1, 2, 3)).states
    assert words(5, machine) == ["".join(map(str, w)) for w in product((1, 2, 3), repeat=5) if predicate(*w)]


patterns = st.recursive(
    st.sampled_from(["1", "2", ".", "[13]", "[^2]", "[2-3]", ""]),
    lambda inner: st.tuples(
        inner,
        st.sampled_from(["", "|"]),
        inner,
        st.sampled_from(["", "*", "+", "?", "{2}", "{1,3}", "{2,}", "{0}"]),
    ).map(lambda parts: "({}{}{}){}".format(*parts)),
    max_leaves=6,
)


@given(patterns, patterns, st.integers(1, 5))
def test_a_regex_matches_as_pythons_does(first, second, length):
    every = map("".join, product("123", repeat=length))
    expected = [word for word in every if re.fullmatch(first + second, word)]
    assert words(length, clues.Regex(range(length), first + second)) == expected


@pytest.mark.parametrize(
    "pattern", ["(1", "1)", "*1", "1**", "[1", "1{3,2}", "z", "\\d", "(" * 50 + ")" * 50]
)
def test_a_bad_pattern_is_named(pattern):
    with pytest.raises(PuzzleError, match="its pattern"):
        clues.Regex([0], pattern)


def test_a_function_runs_only_when_its_clue_is_made():
    calls = []
    rule = clues.Rule(
        ["r1c1", "r1c2"], lambda *digits: calls.append(digits) or sum(digits) == 5, text="they add to 5"
    )
    sudoku = pickle.loads(pickle.dumps(Sudoku(side=4, constraints=[rule])))
    assert ninefold.count(sudoku) == 96
    assert len(calls) == len(set(calls)) == 81
    assert sudoku.describe(rule) == "They add to 5: r1c1, r1c2."


def test_an_exception_in_a_function_arrives_as_it_is():
    with pytest.raises(ZeroDivisionError):
        clues.Rule([0, 1], lambda first, second: 1 / (first - second))
    with pytest.raises(KeyError):
        clues.Machine([0, 1], 0, lambda state, digit: {}[digit])


def test_a_rule_that_is_too_large_says_what_to_use():
    with pytest.raises(PuzzleError, match="use a Machine"):
        clues.Rule(range(8), lambda *_: pytest.fail("it must not be called"))
    with pytest.raises(PuzzleError, match="keep less in its state"):
        clues.Machine(range(20), 0, lambda number, digit: 10 * number + digit)
    with pytest.raises(PuzzleError, match="too many states"):
        ninefold.count(Sudoku(None, [clues.Regex(range(60), ".*1.{30}.*2.{20}")]))


def test_a_rule_is_refused_on_digits_that_it_was_not_made_for():
    with pytest.raises(PuzzleError, match="pass digits="):
        Sudoku(side=12, constraints=[clues.Rule([0, 1], int.__lt__)])
    assert ninefold.candidates(line_of(2, clues.Rule([0, 1], int.__lt__, digits=range(12)), (0, 11))) == [
        (0,),
        (11,),
    ]


def test_equal_automata_are_stored_once():
    rules = [clues.Rule(cells, lambda a, b, c: a + b == c) for cells in ([0, 1, 2], [9, 10, 11])]
    assert len(to_document(Sudoku(None, rules))["automata"]) == 1


def test_layers_come_beside_a_solution_and_count():
    shade = Layer("shade", (0, 1), look="shading")
    same = [clues.Rule([cell, shade[cell]], lambda digit, dark: digit % 2 == dark) for cell in range(15)]
    sudoku = Sudoku("1234341221434321", same, layers=[shade])
    result = ninefold.solve(sudoku)
    assert result == ("multiple", sudoku.givens) and ninefold.count(sudoku) == 2
    assert result.layers["shade"][:15] == "101010100101010"
    assert pickle.loads(pickle.dumps(result)).layers == result.layers


def test_branches_that_both_hold_count_once():
    either = [
        clues.AnyOf([clues.Sum([cell, cell + 1], 5), clues.Greater([cell, cell + 1])])
        for cell in (0, 6, 8, 14)
    ]
    sudoku = Sudoku(side=4, constraints=either)
    assert ninefold.count(sudoku) == len(list(clue_checks.solutions(to_document(sudoku)))) > 20


@pytest.mark.parametrize("area", [None, 1, 4, 7])
def test_connected_shapes_are_counted(area):
    sudoku = Sudoku(
        shape=(3, 4), digits=(0, 1), houses=False, constraints=[clues.Connected("grid", [1], area)]
    )
    assert ninefold.count(sudoku) == len(list(clue_checks.solutions(to_document(sudoku))))


def cuts(board, cells):
    """Every way to cut the cells into pieces of four."""
    if not cells:
        yield []
    for others in combinations(cells[1:], 3):
        if board.is_one_piece(piece := (cells[0], *others)):
            yield from ([piece, *rest] for rest in cuts(board, [cell for cell in cells if cell not in piece]))


@pytest.fixture(scope="module")
def chaos_solutions():
    board = board_of(to_document(Sudoku(side=4, box=None)))
    layouts = list(cuts(board, list(range(16))))
    assert len(layouts) == 117  # OEIS A172477
    grids = clue_checks.solutions(to_document(Sudoku(side=4, box=None)))
    return [
        grid + [next(n for n, piece in enumerate(pieces, 1) if cell in piece) for cell in range(16)]
        for grid, pieces in product(grids, layouts)
        if all(len({grid[cell] for cell in piece}) == 4 for piece in pieces)
    ]


def about_regions(random):
    labels, cell = random.sample(range(16, 32), 5), random.randrange(16)
    return random.choice(
        [
            clues.ChaosCount(cell, labels, random.randint(0, 1)),
            clues.ChaosArrow(cell, [[21, 22, 23], [21, 25, 29], [21, 17]]),
            clues.Clone(labels[:1], labels[1:2]),
            clues.ExtraRegion(labels[:3]),
            clues.CountDistinct(cell, labels),
            clues.Given(labels[0], 2),
            clues.Clone([cell], labels[:1]),
            clues.ChaosCount(cell, [labels[0], cell, 0]),
            clues.Thermo(random.sample(range(16), 3)),
        ]
    )


@pytest.mark.parametrize("seed", range(16))
def test_regions_that_the_solver_finds(chaos_solutions, seed):
    random = Random(seed)
    more = [about_regions(random) for _ in range(seed % 4)]
    more = [clues.AnyOf(more)] if seed % 8 > 5 else more
    sudoku = Sudoku("12" + "." * 14, [clues.Chaos(REGION), *more], box=None, layers=[REGION])
    puzzle = to_document(sudoku)
    expected = [
        grid for grid in chaos_solutions if grid[:2] == [1, 2] and clue_checks.is_solution(grid, puzzle)
    ]
    assert sorted(map(as_digits, ninefold.solutions(sudoku))) == sorted(expected)
    assert ninefold.candidates(sudoku) == clue_checks.candidates_in(expected, 16)


def test_a_hint_accepts_regions_under_other_numbers(chaos_solutions):
    grid = chaos_solutions[0]
    pinned = [clues.Given(cell, grid[cell]) for cell in range(16, 32)]
    sudoku = Sudoku(grid[:16], [clues.Chaos(REGION), *pinned], box=None, layers=[REGION])
    first, last = ([cell for cell in range(16, 32) if grid[cell] == number] for number in (1, 4))
    entries = [3 if cell in first else None for cell in range(32)]
    step = ninefold.hint(sudoku, entries)
    assert (step.technique, step.placements) == ("Renumbering", tuple((cell, 1) for cell in first))
    entries[last[0]] = 3
    step = ninefold.hint(sudoku, entries)
    assert (step.technique, step.retractions) == ("Wrong Entry", ((last[0], 3),))


def test_regions_as_one_of_several_rules(chaos_solutions):
    grid = "1234214334124321"
    fixed = clues.Candidates(REGION, [4])
    sudoku = Sudoku(grid, [clues.AnyOf([clues.Chaos(REGION), fixed])], box=None, layers=[REGION])
    assert ninefold.count(sudoku) == 1 + sum(each[:16] == as_digits(grid) for each in chaos_solutions)


@pytest.mark.parametrize("total", [4, 7])
def test_a_sandwich_among_digits_from_zero(total):
    sudoku = Sudoku(shape=(1, 6), digits=range(6), constraints=[clues.Sandwich(range(6), total)])
    assert ninefold.count(sudoku) == sum(clue_checks.filling(row) == total for row in permutations(range(6)))
