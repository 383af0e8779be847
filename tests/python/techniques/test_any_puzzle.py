"""Steps and ratings beyond classic puzzles."""

import copy
import json
from itertools import islice, pairwise, permutations
from random import Random
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import boards_of_every_shape as shapes
import ninefold
from clue_samples import KINDS
from drafts import changed, draft, killer
from ninefold import PuzzleError, Sudoku, clues
from ninefold._board.digits import SYMBOLS
from ninefold._bridge import variant_hints
from ninefold._cli import main
from ninefold._explaining.general.course import only_solution
from ninefold._explaining.general.rating import rate_up_to
from ninefold._explaining.general.start import Start
from ninefold._model.document import from_document, to_document
from ninefold._solving.effort import Effort
from oracle import INKALA, LEETCODE
from prover import TRIAL_AND_ERROR, Prover, check_path

SMALL = Sudoku("1.....2..3.....4")


def made_unique(sudoku, random):
    """With givens from one of its solutions, or None if givens cannot tell its solutions apart."""
    while len(found := list(islice(ninefold.solutions(sudoku), 2))) == 2:
        differing = [cell for cell, digit in enumerate(found[0]) if digit != found[1][cell]]
        if not differing:
            return None
        cell = random.choice(differing)
        sudoku = changed(sudoku, sudoku.givens[:cell] + found[0][cell] + sudoku.givens[cell + 1 :])
    return sudoku if found else None


def first_step(constraints, technique):
    """On an empty grid. These techniques do not rest on there being just one solution."""
    sudoku = Sudoku(None, constraints)
    solution = bytes(map(int, next(ninefold.solutions(sudoku))))
    step = Start(ninefold.Record(1, variant=sudoku), solution=solution).open_steps(technique)[0]
    Prover(sudoku).check(step)
    return step


@pytest.fixture(scope="module")
def cages():
    return made_unique(killer(4, largest=3)[0], Random(0))


@pytest.mark.parametrize("kind", KINDS)
def test_every_type_of_clue_gets_steps_that_are_proved(kind):
    random = Random(kind)
    sides = (4, 9) if kind == "windoku" else (6, 6, 4, 4, 4, 9, 9)
    drafts = (made_unique(draft(random, kind, side, 5, side * side)[0], random) for side in sides)
    sudoku = next(filter(None, drafts))
    steps = ninefold.explain(sudoku)
    prover = check_path(sudoku, steps)
    assert "".join(SYMBOLS[mask.bit_length() - 1] for mask in prover.masks) == ninefold.solve(sudoku).solution
    assert ninefold.hint(sudoku) == steps[0]
    for step in ninefold.steps(sudoku)[:20]:
        Prover(sudoku).check(step)


@pytest.mark.parametrize("name", shapes.BOARDS)
def test_every_board_gets_steps_that_are_proved(name):
    random = Random(name)
    for kind in ("cage", "thermo", "whisper", "count"):
        sudoku = shapes.sample(random, name, kind)
        if sudoku and (proper := made_unique(sudoku, random)):
            check_path(proper, ninefold.explain(proper))


def test_the_cells_of_a_layer_are_deduced_too():
    shade = ninefold.Layer("shade", [0, 1], look="shading")
    odd = [
        clues.Rule(
            [cell, shade[cell]], lambda digit, dark: digit % 2 == dark, "odd is shaded", digits=range(1, 5)
        )
        for cell in range(16)
    ]
    sudoku = Sudoku(SMALL.givens, odd, layers=[shade])
    steps = ninefold.explain(sudoku)
    check_path(sudoku, steps)
    assert any("odd is shaded" in step.why and "shade:r1c1" in step.why for step in steps)


def test_the_prover_needs_what_a_step_names(cages):
    prover, fallen = Prover(cages), set()
    for step in ninefold.explain(cages):
        for field in ("clues", "units"):
            bare = copy.copy(step)
            setattr(bare, field, ())
            fallen |= {field} if not prover.proves(bare) else set()
        prover.apply(step)
    assert fallen == {"clues", "units"}


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        (
            clues.Cage(["r1c1", "r1c2"], 17),
            "the only way to make 17 is 8+9. Keep only 8 and 9 in r1c1 and r1c2.",
        ),
        (clues.Thermo(["r3c2", "r3c3", "r3c4"]), "r3c4 is third, so at least 3"),
        (clues.Whisper(["r1c1", "r1c2", "r1c3"], 5), "so 5 cannot be on it"),
        (clues.Ratio(["r1c1", "r1c2"]), "No digit is twice or half of 5, 7 or 9"),
        (
            clues.Arrow(["r1c1"], ["r1c2", "r1c3"]),
            "r1c2 + r1c3 is at least 1+2 = 3 (as they must differ), r1c1 is at least 3",
        ),
        (
            clues.Sandwich(range(9), 35),
            "That takes 7 cells between them. With the candidates left, the 1 and the 9 can only be in r1c1",
        ),
        (
            clues.Quadruple([0, 1, 9, 10], [1, 2, 3, 4]),
            "Its 1, 2, 3 and 4 can only go in r1c1, r1c2, r2c1 and r2c2",
        ),
        (
            clues.Rule(["r1c1", "r1c2"], lambda a, b: a * b == 35, "their product is 35"),
            'is "their product is 35".',
        ),
    ],
)
def test_a_clue_is_read_in_its_own_terms(clue, words):
    assert words in first_step([clue], "One Clue").why


@pytest.mark.parametrize(
    ("clue", "narrowed", "words"),
    [
        (
            clues.XSum(range(9), 8),
            {},
            "If X is 2, r1c2 is 6. If X is 3, r1c2 + r1c3 = 5, which their candidates can only make as 1+4.",
        ),
        (
            clues.NumberedRoom(range(9), 5),
            {0: "46", 3: "57", 5: "58", 8: "59"} | dict.fromkeys((1, 2, 4, 6, 7), "1234678"),
            "If r1c9 were 5, r1c1 would have to be 9, which it cannot be.",
        ),
        (
            clues.Regex(range(5), "(1...2|3...4|5...6)"),
            {0: "135", 4: "24"},
            "If r1c1 were 5, r1c5 would have to be 6, which it cannot be.",
        ),
        (
            clues.Whisper(range(5), 5),
            dict.fromkeys(range(5), "12346789") | {2: "1234789", 3: "1234789"},
            "If r1c2 were 4, r1c1 would be 9, and r1c3 would be 9. That leaves only 9 for r1c1 and r1c3",
        ),
    ],
)
def test_a_long_clue_says_what_a_candidate_would_ask_of_other_cells(clue, narrowed, words):
    sudoku = Sudoku(None, [clue])
    marks = [narrowed.get(cell, "123456789") for cell in range(81)]
    within = [clues.Candidates([cell], list(map(int, digits))) for cell, digits in narrowed.items()]
    solution = bytes(map(int, next(ninefold.solutions(Sudoku(None, [clue, *within])))))
    found = Start(ninefold.Record(1, variant=sudoku), None, marks, solution=solution).open_steps("clues")
    assert any(words in step.why for step in found), [step.why for step in found]


def test_a_clue_rings_only_the_few_candidates_that_it_leaves():
    assert first_step([clues.Cage([0, 1], 17)], "One Clue").candidates == ((0, 8), (0, 9), (1, 8), (1, 9))
    assert first_step([clues.Cage([0], 7)], "One Clue").candidates == ((0, 7),)
    thermo = first_step([clues.Thermo([0, 1, 2])], "One Clue")
    assert (thermo.cells, thermo.candidates) == ((0, 1, 2), ())


def test_a_clue_read_alone_does_not_count_on_houses():
    circles = Sudoku(None, [clues.CountingCircles([0, 1, 12])])
    solution = bytes(map(int, next(ninefold.solutions(circles))))
    found = Start(ninefold.Record(1, variant=circles), solution=solution).open_steps("clues")
    assert found
    for step in found:
        Prover(circles).check(step)


def test_the_rule_of_45_shows_its_arithmetic():
    step = first_step([clues.Cage([0, 1, 2, 3], 20), clues.Cage([4, 5, 6, 7], 21)], "Rule of 45")
    assert (step.placements, step.units, set(step.clues)) == (((8, 4),), (0,), {0, 1})
    assert "20 + 21 = 41" in step.why
    assert "r1c9 = 45 − 41 = 4" in step.why


def test_a_contradiction_names_the_clues_that_its_substeps_rest_on():
    givens = ".........3...4..........17..4....78.......6....6.........61.5...3..............49"
    sudoku = Sudoku(givens, [clues.AntiKnight()])
    steps = ninefold.explain(sudoku)
    assert any(step.substeps and step.clues for step in steps)
    check_path(sudoku, steps)


def test_a_supposition_that_has_failed_already_is_still_told():
    """A pair is used here after one of its digits has lost every place."""
    givens = ".8.6..9......2...43....9...6.....3.....1......4..5...29....16...2......8..8.7..4."
    sudoku = Sudoku(givens, [clues.ExtraRegion([0, 1])])
    check_path(sudoku, ninefold.explain(sudoku))


def test_two_clues_show_what_a_candidate_would_force():
    pair = [clues.Cage(["r1c1", "r1c2"], 5), clues.Cage(["r1c3", "r1c4"], 6)]
    sudoku = Sudoku(None, pair)
    solution = bytes(map(int, next(ninefold.solutions(sudoku))))
    marks = [{0: "1234", 1: "1234", 2: "1245", 3: "1245"}.get(cell, "123456789") for cell in range(81)]
    step = Start(ninefold.Record(1, variant=sudoku), None, marks, solution=solution).open_steps("Two Clues")[
        0
    ]
    assert "If r1c1 were 1, r1c2 would be 4." in step.why
    assert "the candidates left could not satisfy the cage at r1c3." in step.why


def test_the_hardest_classic_puzzle_is_finished_by_trial_and_error():
    sudoku = Sudoku(INKALA, [clues.ExtraRegion([0, 1])])
    steps = ninefold.explain(sudoku)
    check_path(sudoku, steps)
    assert TRIAL_AND_ERROR & {step.technique for step in steps}
    assert ninefold.rate(sudoku).label == "extreme"
    with pytest.raises(PuzzleError, match="needs a technique that was left out"):
        ninefold.explain(sudoku, without="trial and error")
    with pytest.raises(TimeoutError):
        ninefold.explain(sudoku, time_budget=1e-4)


def test_a_rating_is_that_of_the_path_and_can_stop_early(cages):
    shares = []
    rating, steps = ninefold.rate(cages), ninefold.explain(cages, progress=shares.append)
    hardest = max(steps, key=lambda step: step.rating)
    assert rating.technique == hardest.technique
    assert hardest.rating <= rating.value < hardest.rating + 1
    assert shares == sorted(shares)
    assert shares[-1] == 1
    solution = only_solution(cages, Effort())
    assert rate_up_to(cages, solution, hardest.rating) == rating
    assert rate_up_to(cages, solution, hardest.rating - 0.1) is None
    assert list(ninefold.rate_many([cages, LEETCODE, Sudoku(side=4)])) == [
        rating,
        ninefold.rate(LEETCODE),
        None,
    ]


def test_the_summary_names_the_break_in_and_the_clues_that_are_not_used():
    sudoku = Sudoku(SMALL.givens, [clues.Cage(["r1c1"], 1)])
    summary = ninefold.summarize(sudoku)
    assert (summary.break_in, summary.unused) == (1, (0,))
    assert summary.text.endswith("No step uses the cage at r1c1.")


def test_hints_follow_a_player_from_mistakes_to_the_end(cages):
    solution = ninefold.solve(cages).solution
    cell = cages.givens.index(".")
    wrong = "." * cell + str(int(solution[cell]) % 9 + 1) + "." * (80 - cell)
    assert ninefold.hint(cages, wrong).retractions == ((cell, int(wrong[cell])),)
    marks = [set(range(1, 10)) - ({int(solution[cell])} if each == cell else set()) for each in range(81)]
    assert ninefold.hint(cages, None, marks).restorations == ((cell, int(solution[cell])),)

    prover = Prover(cages)
    for _ in range(30):
        entries = [
            mask.bit_length() - 1 if at in prover.filled else None for at, mask in enumerate(prover.masks)
        ]
        marks = [[digit for digit in range(1, 10) if mask >> digit & 1] for mask in prover.masks]
        step = ninefold.hint(cages, entries, marks)
        assert "taken as complete" in step.assumption
        prover.check(step)
        prover.apply(step)
    assert ninefold.hint(cages, solution) is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((Sudoku(side=4),), "more than one solution"),
        ((Sudoku(SMALL.givens, [clues.Cage([0], 2)]),), "no solution"),
        ((SMALL, "2" + "." * 15), "where 1 is given"),
        ((SMALL, None, [""] * 81), "marks are 16 collections"),
        ((SMALL, None, ["5"] * 16), "digits from 1 to 4"),
    ],
)
def test_what_cannot_have_a_hint_says_why(arguments, message):
    with pytest.raises(PuzzleError, match=message):
        ninefold.hint(*arguments)


@pytest.mark.parametrize("command", ["hint", "steps", "explain", "rate"])
def test_the_commands_take_variants(command, cages):
    result = CliRunner().invoke(main, [command, "--json", json.dumps(to_document(cages))])
    fields = json.loads(result.stdout)
    if command == "rate":
        assert fields["rating"] == ninefold.rate(cages).value
    else:
        assert (fields.get("step") or fields["steps"][0])["why"] == ninefold.hint(cages).why


def test_the_page_gets_its_answer_in_slices(cages, monkeypatch):
    monkeypatch.setattr(variant_hints, "_SLICE_SECONDS", -1)
    answers = [variant_hints.ask("explain", puzzle := json.dumps(to_document(cages)))]
    while "progress" in answers[-1]:
        answers.append(variant_hints.ask("explain", puzzle))
    assert len(answers) > 50
    assert [step["why"] for step in answers[-1]["steps"]] == [step.why for step in ninefold.explain(cages)]
    assert answers[-1]["rating"]["value"] == ninefold.rate(cages).value
    assert variant_hints.ask("explain", puzzle) is answers[-1]


def test_however_a_player_numbers_some_regions_the_solution_takes_their_numbers():
    puzzle = json.dumps(
        to_document(Sudoku(side=4, layers=[ninefold.Layer("r", range(1, 5), look="regions")]))
    )
    grid, labels, random = "1234341221434321", "1112122233343444", Random(1)
    for order in permutations("1234"):
        own = [random.choice((order[int(label) - 1], ".", ".")) for label in labels]
        found = variant_hints.renumbered(puzzle, grid + "".join(own), grid + labels)[16:]
        assert all(label in (".", number) for label, number in zip(own, found, strict=True))
        assert len(set(zip(found, labels, strict=True))) == len(set(found)) == 4


def test_two_looks_running_at_one_clue_are_one_step(cages):
    steps = ninefold.explain(cages)[1:]
    alone = [step if step.technique in ("One Clue", "Clue Cases") else None for step in steps]
    pairs = [(one, other) for one, other in pairwise(alone) if one and other and not one.placements]
    assert pairs
    assert all(one.where != other.where for one, other in pairs)


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter() if element.tag.endswith("text")]


def test_entries_candidates_and_steps_are_drawn(cages):
    drawn = ninefold.svg(SMALL, entries=".2" + "." * 14, candidates=["", "", "34", *[""] * 13])
    assert sorted(texts(drawn)) == sorted("1234" + "2" + "34")
    for puzzle in (cages, LEETCODE):
        *_, last = steps = ninefold.explain(puzzle)
        assert sum(map(str.isdigit, texts(steps[0]._repr_svg_()))) > 150
        assert last._repr_svg_().count('font-size="26.4"') == 80
    with pytest.raises(PuzzleError, match="another puzzle"):
        ninefold.svg(SMALL, step=last)


def unique_puzzles(corpus):
    for line in (corpus / "variants" / "corpus.jsonl").read_text().splitlines():
        if (entry := json.loads(line))["count"] == 1:
            yield entry, from_document(entry)
    for line in (corpus / "rules" / "published.jsonl").read_text().splitlines():
        if (entry := json.loads(line))["count"] == 1:
            yield entry, next(ninefold.read(entry["text"])).sudoku


@pytest.mark.sweep
def test_steps_of_published_puzzles_are_proved(corpus):
    """A sample. The benchmark variant_hints goes through them all."""
    sample = [
        sudoku for entry, sudoku in islice(unique_puzzles(corpus), 0, None, 9) if entry["tier"] == "regular"
    ]
    assert len(sample) > 15
    for sudoku in sample:
        check_path(sudoku, ninefold.explain(sudoku))
