"""Building a puzzle, in Python and from JSON."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import ninefold
from clue_samples import KINDS, random_sudoku
from ninefold import PuzzleError, Sudoku, clues
from ninefold._model.document import from_document, to_document


@pytest.mark.parametrize("kind", KINDS)
def test_every_type_survives_json_and_pickle_and_says_itself(kind):
    sudoku = random_sudoku(Random(kind), kind)
    assert from_document(json.loads(json.dumps(to_document(sudoku)))) == sudoku
    assert {pickle.loads(pickle.dumps(sudoku))} == {sudoku}
    sentence = sudoku.describe(sudoku.constraints[0])
    assert sentence.endswith(".")
    assert "{" not in sentence


def test_a_clue_in_words():
    assert Sudoku(side=6).describe(clues.Cage([0, 7], 5)) == "Cage: r1c1, r2c2 all differ and add to 5."


def test_a_file_in_version_1_opens_whole():
    document = json.loads((Path(__file__).parent / "version-1.json").read_text())
    assert {clue["type"] for clue in document["constraints"]} >= {"cage", "negative", "arrow", "windoku"}
    assert json.loads(json.dumps(to_document(from_document(document)))) == document


def test_the_forms_of_givens_are_one_puzzle():
    forms = [
        "1..4" + "0" * 12,
        [1, 0, None, 4, *[0] * 12],
        [[1, 0, 0, 4], *[[0] * 4] * 3],
        "1..4\n" + ".... " * 3,
    ]
    assert {Sudoku(form).givens for form in forms} == {"1..4" + "." * 12}


def test_regions_that_are_boxes_are_boxes():
    assert Sudoku(side=4, regions=[[10, 11, 14, 15], [0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13]]) == Sudoku(
        side=4
    )


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"side": 3}, "from 4 to 25"),
        ({"side": 10**9}, "from 4 to 25"),
        ({"side": "9"}, "whole number"),
        ({"side": 9, "givens": [0] * 80}, "do not fill a 9x9"),
        ({"givens": [5] * 16}, "5, which is not a digit from 1 to 4"),
        ({"givens": [True] * 16}, "whole number"),
        ({"side": 6, "box": [2, 2]}, "make 6 cells"),
        ({"side": 4, "regions": [[0, 1], [1, 2]]}, "none of them twice"),
        ({"side": 4, "regions": [[0, 1, 2, 3, 4]]}, "a region has 5 cells"),
        ({"side": 4, "box": [2, 2], "regions": [[0, 1, 2, 4]]}, "one or the other"),
        ({"side": 9, "version": 3}, "version 3"),
        ({"side": 9, "antiknight": True}, "'antiknight' is not known"),
        ({"constraints": [{"type": "fog"}]}, "clue 1: there is no type of clue named 'fog'"),
        ({"constraints": [{"type": "cage", "cells": [0], "sum": 3}]}, "'sum' is not known"),
        ({"constraints": [{"type": "sum", "cells": [0]}]}, "needs the key 'value'"),
        ({"constraints": [{"type": "sum", "cells": [0], "value": None}]}, "whole number"),
        ({"constraints": [{"type": "sum", "cells": [0], "value": 10**12}]}, "from 0 to 1,000,000"),
        ({"constraints": [{"type": "cage", "cells": [0, 81]}]}, "cell 81 is outside"),
        ({"constraints": [{"type": "cage", "cells": [-1]}]}, "cell -1 is outside"),
        ({"constraints": [{"type": "cage", "cells": "01"}]}, "does not name a cell"),
        ({"constraints": [{"type": "thermo", "cells": [0, 1, 0]}]}, "r1c1 is listed twice"),
        ({"constraints": [{"type": "greater", "cells": [0, 1, 2]}]}, "must be 2, not 3"),
        ({"constraints": [{"type": "sandwich", "cells": [0, 1, 2], "value": 5}]}, "whole row or column"),
        ({"constraints": [{"type": "quadruple", "cells": [0, 1], "values": [10]}]}, "10 is not a digit"),
        ({"side": 6, "constraints": [{"type": "windoku"}]}, "4, 9, 16 or 25"),
        ({"side": 7, "constraints": [{"type": "disjoint"}]}, "needs boxes"),
        ({"constraints": [{"type": "anti_king"}] * 5001}, "5,000 clues"),
        ({"constraints": [{"type": "odd", "cells": list(range(81))}] * 1300}, "100,000 cells"),
    ],
)
def test_a_fault_is_named(document, cause):
    with pytest.raises(PuzzleError, match=cause):
        from_document(document)


@pytest.mark.parametrize(
    "clue",
    [
        clues.Cage(range(10)),
        clues.Cage([0, 1], 10**6),
        clues.Renban(range(12)),
        clues.Nabner(range(6)),
        clues.Thermo(range(30)),
        clues.Candidates([0], []),
        clues.Quadruple([0, 1], [1, 2, 3]),
        clues.Sandwich(range(9), 1),
        clues.Whisper([0, 0], 1),
        clues.Arrow([0], [0, 1]),
        clues.Modular(range(12), 11),
        clues.Sum([0] * 600, 10**6),
    ],
    ids=lambda clue: clue.type,
)
def test_a_clue_that_nothing_fits_leaves_no_solution(clue):
    assert ninefold.solve(Sudoku(None, [clue])) == ("unsolvable", None)
