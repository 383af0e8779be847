import pickle
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from benchmarks.rating import rank_correlation, read_rated
from ninefold import Rating, rate, solve
from ninefold._explaining.rating import LABELS, rate_up_to

# Generated puzzles, each with the rating that Sukaku Explainer gives it.
RATED = [
    (".13..........5...6.....7........63.77.....4....5.8...24......588..9.1.6.9.6.3.2..", 1.2),
    ("1..6.29....8.49.76..9...1..3..2...8..2.8...6.9..4.5....6.....5...3.....4......623", 1.5),
    ("...4.........2.3.6.6.78.....4......3..524..9.........22.........5....4.7..4931.2.", 1.7),
    ("...2......9.4.813..7..1..4..13....972.......5......8..4.1.9.....6.....5....3...68", 2.0),
    ("....4857.2.....3..4...3...61....6..5....8...2...95....82..739..54....2..........1", 2.3),
    ("1.5....6.....9...8......34..8...79.....6.97..3...8...2.4.73.....5.9.......7..1...", 2.5),
    (".....7..96..8..1.34...........2....8.7.59.6.....3....45.3....4..1.....7..9......2", 2.6),
    ("3.21...8.....9.........813....46..5.6.....3...8...3.17.94.....6..........2..75..1", 2.8),
    ("..356.8.....1.8..5...3...2..........79...3.8.3.67.59...47..165..6....7.4.......9.", 3.0),
    ("...5.....4.7.3......9.7.234.15..6.97...8.......6......6.......8..2.1.4.59........", 3.2),
    ("...7....9...9..3..5.234...621.........5...1..7......52....9......76.1...9..57..43", 3.4),
    (".....6.9.4...8..37....5.....12..7.....8.....16.....3..57..9.....3.7..15..942.....", 3.6),
    ("..2.....8.48..7...5..18..3....5.4.86...67...3..9..1........6.5.......9.7926......", 3.8),
    ("1.....8.9.5.........9.82.1.....9..4...4.1..92.3.........2.379....1........75..3.4", 4.0),
    ("1.....4.8....7.3....9.3.......4...9...78...6..2.......5..........37....28.13.6.5.", 4.1),
    (".1....8.9...28.3...8.371..4.375.....5.......8..8....9....64.........3.2..4.....51", 4.2),
    ("1...856..5.734..1..9........18...4.9.............6.8727....3.....31...2...5.9....", 4.3),
    ("1.3.7..9...7.8.2....9.....7.8.....4....9.1..5...6..7...7.....6......54.19.24.....", 4.4),
    ("2.8...........54.65..4........5.3.......8..14.9.6.....9....184...1.3.5.27....6..1", 4.5),
    ("......3.95.32.914........6234.76......9..........9...6..1.7.93...7.....4...4...5.", 4.6),
    ("2...6.89....8...46.........43...268..6........9.1..5..9..4.5.....39..7...5..8....", 5.0),
    ("1.359..6.....16......73..8.......6.8..........7.95.....5..6.8.1........47.8..39..", 5.4),
    ("1...7.5.......8........234.....6......49....285..2....3.......1...61..29.8......4", 5.5),
    ("283....97.6.....8.1.9...2....4.2.........731.9....35.....8....27....2....5..6..43", 5.6),
    (".3.5.......6.8...7......1.5..4..2.6...7.....39...17...24...3.....3..1....7.49..3.", 6.3),
    ("1..5.9.4...7..82............1.4.3..6.....5.....4.1..576.2.3.98..48....2.......6.4", 6.7),
    ("....4..89....9.5..38......62.3..4.9.5....2.6....81...4.5.7...1...2......6......2.", 7.2),
    ("12.3..8...8...549...6...1.3.....6..95..8.......8.4....3.9....7..6.71...8.....3..1", 7.8),
    ("................27.89..53...34.......7..1....6..7.....8..67.91..6..84.5.4...9..6.", 8.3),
]
PUZZLES = [puzzle for puzzle, _ in RATED]
# Where the order of the search could matter most: the length of a contradiction depends on it.
NEEDS_CONTRADICTIONS = [
    "1.3......5..1...6.4.......5.1.56...8......2.78...3.......894.7...2...9.....6..8..",
    "..2..6....8...91..79..2.4..31.2..8.7...3...5......7....7...1..5.........94..8..3.",
    oracle.INKALA,
]


@st.composite
def line_orders(draw):
    thirds = st.permutations(range(3))
    return [3 * third + line for third in draw(thirds) for line in draw(thirds)]


@st.composite
def disguises(draw, puzzle):
    """Reflections and rotations are among these."""
    rows, columns, transposed = draw(line_orders()), draw(line_orders()), draw(st.booleans())
    labels = str.maketrans("123456789", "".join(draw(st.permutations("123456789"))))
    cells = (9 * column + row if transposed else 9 * row + column for row in rows for column in columns)
    return "".join(puzzle[cell] for cell in cells).translate(labels)


@pytest.mark.parametrize(("puzzle", "value"), RATED)
def test_ratings_match_sudoku_explainers(puzzle, value):
    assert rate(puzzle).value == value


def test_a_rating_has_a_technique_and_a_label():
    ratings = [rate(dict(map(reversed, RATED))[value]) for value in (1.5, 1.7, 2.8, 3.0, 4.4, 4.5, 7.2, 7.8)]
    assert [(rating.technique, rating.label) for rating in ratings] == [
        ("Hidden Single", "easy"),
        ("Direct Pointing", "medium"),
        ("Claiming", "medium"),
        ("Naked Pair", "hard"),
        ("XYZ-Wing", "hard"),
        ("Unique Rectangle", "expert"),
        ("Alternating Inference Chain", "expert"),
        ("Contradiction", "extreme"),
    ]
    assert pickle.loads(pickle.dumps(ratings)) == ratings


def test_the_ends_of_the_scale():
    solution = solve(oracle.LEETCODE).solution
    assert rate(solution) == Rating(0.0, "None")
    assert rate("." + solution[1:]) == Rating(1.0, "Full House")
    assert rate(oracle.INKALA).technique == "Nested Contradiction"
    assert 10 < rate(oracle.INKALA).value < 12


undisguised_rating = cache(rate)


@pytest.mark.parametrize(
    "puzzle", [*PUZZLES, *(pytest.param(hard, marks=pytest.mark.slow) for hard in NEEDS_CONTRADICTIONS)]
)
@settings(max_examples=8)
@given(data=st.data())
def test_no_symmetry_changes_a_rating(puzzle, data):
    assert rate(data.draw(disguises(puzzle))) == undisguised_rating(puzzle)


@pytest.mark.parametrize(("puzzle", "value"), RATED)
def test_a_ceiling_stops_exactly_the_puzzles_above_it(puzzle, value):
    solution = solve(puzzle).solution
    for ceiling in (value - 0.1, value, *LABELS.values()):
        assert rate_up_to(puzzle, solution, ceiling) == (rate(puzzle) if value <= ceiling else None)


def test_rank_correlation_shares_ranks_between_ties():
    assert rank_correlation([1, 2, 30], [5, 6, 7]) == pytest.approx(1)
    assert rank_correlation([1, 1, 2], [3, 2, 1]) == pytest.approx(-(0.75**0.5))


@pytest.mark.sweep
def test_agreement_with_sudoku_explainer_on_the_corpus(corpus):
    puzzles, theirs = zip(*read_rated(corpus / "techniques" / "se_rated.txt"), strict=True)
    ours = [rate(puzzle).value for puzzle in puzzles]
    assert rank_correlation(ours, theirs) >= 0.99
    equal = [mine == other for mine, other in zip(ours, theirs, strict=True) if other <= 4.4]
    assert sum(equal) >= 0.99 * len(equal)
    for low, high, share in [(4.5, 6.1, 0.98), (6.2, 7.4, 0.97), (7.5, 8.4, 0.97), (8.5, 9.3, 0.85)]:
        close = [
            abs(mine - other) < 0.15 for mine, other in zip(ours, theirs, strict=True) if low <= other <= high
        ]
        assert sum(close) >= share * len(close)
