"""What may hide a rule is marked as unread, or refused by name."""

import pytest

from decoding import drawing, fpuzzles, maker, read
from ninefold import PuzzleError
from ninefold._formats.foreign import lzstring


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (fpuzzles(line=[{"lines": [["R1C1", "R1C2"]]}], text=[{"value": "?"}]), "(line, text)"),
        (fpuzzles(line=[{"fromConstraint": "Renban"}]), 'a drawing named "Renban"'),
        (fpuzzles(cells=[{"c": "#A8A8A8"}]), "coloured cells"),
        (
            fpuzzles(ruleset="Normal sudoku rules apply. Primes never touch."),
            'the sentence "Primes never touch."',
        ),
        (fpuzzles(ruleset="Normal sudoku rules apply.", cage=[{"value": "msgcorrect: Well done"}]), None),
        (fpuzzles(ruleset=["Primes never touch."]), "Primes"),
        (fpuzzles(quadruple=[{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"]}]), "an empty quadruple"),
        (drawing(metadata={"nonconsecutive": True}), 'the option "nonconsecutive"'),
        (drawing(rules="Primes never touch.", metadata={"rules": "Have fun!"}), "Primes"),
        (maker(cells=[{"value": 5}]), "none of which is marked as given"),
        (maker(cells=[{"given": True, "candidates": 6}]), "given pencil marks"),
        (maker({"type": 2000, "lines": [[]]}), "(line)"),
        (maker({"type": 13, "solverIgnored": True}), "ignored by the solver"),
        (maker({"type": 4000, "lightCells": [0]}), None),
    ],
)
def test_what_may_hide_a_rule_is_marked_as_unread(source, warning):
    warnings = read(source).warnings
    assert warning in "".join(warnings) if warning else not warnings


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (fpuzzles(chaos=True), "f-puzzles: the key 'chaos'"),
        (fpuzzles(renban=[{"lines": [], "value": "3"}]), "renban: the key 'value'"),
        (fpuzzles(cells=[{"doubler": True}]), "'doubler'"),
        (fpuzzles(negative=["thermo"]), "negative rule 'thermo'"),
        (fpuzzles(cage=[{"cells": ["R1C1"], "value": "DR5"}]), "digital root"),
        (fpuzzles(killercage=[{"cells": ["R1C1"], "value": "<9"}]), "killercage: the value .* '<9'"),
        (fpuzzles(odd=[{"cell": "R1C10"}]), "r1c10 is outside"),
        (fpuzzles(3), "side must be from 4"),
        (fpuzzles(xv=[{"cells": ["R1C1", "R1C2"], "value": "X"}] * 5001), "5,000 clues"),
        (maker({"type": 1000}), "SudokuMaker: a custom rule in JavaScript"),
        (maker({"type": 304, "cages": [{"cells": [0], "value": "123"}]}), "pairs of a count and a digit"),
        (maker({"type": 777}), "type 777"),
        (maker({"type": 400, "lines": [], "repeats": True}), "'repeats'"),
        (maker({"type": 406, "lines": [[0, 1]], "groups": [30, 1008]}), "none may be in two"),
        (maker(type="custom", width=4, height=4), "81 cells do not fit a 4x4"),
        ({**maker(), "formatVersion": "2.0.0"}, "version '2.0.0'"),
        ({"cells": [[{}]], "lines": [{}]}, r"only drawn \(lines\)"),
        (drawing(cages=[{"cells": [[0, 0]], "type": "product", "value": "4"}]), "type 'product'"),
        (drawing(cages=[{"cells": [[0, 0]], "value": "<4", "sum": 3}]), "'<4'"),
        ("https://sudokupad.app/scf" + "o" * 13 + "K*q", "the rule 'q'"),
        ("https://sudokupad.app/abc123xyz0", "short link.*export"),
        ("https://f-puzzles.com/?id=yabc1234", "short link.*export"),
        ("https://swaroopg92.github.io/penpa-edit/?m=solve&p=abc", "Penpa"),
        (f"https://f-puzzles.com/?load={lzstring.pack(fpuzzles(4))[:-20]}", "cut short"),
        (".NFA~abc~_~R1C1", "ISS: NFA: its automaton is cut short"),
        (".Or.AntiKing", "its Or has no End"),
        (".Fog~R1C1", "the rule 'Fog'"),
        (".Shape~4y6", "'4y6'"),
        (".Shape~9x9~2-10", "2-10"),
        (".Sum~0_=_2~R1C1~R1C2", "one weight for each cell"),
        (".WhiteDot~R1C1~R5C5", "neighbours"),
        (".~R1C1_0", "r1c1 holds 0"),
        ("><A" + "<" * 78, "killer: the pointers at r1c. go round"),
        ("<A" + "<" * 79, "r1c1 points out"),
        ("A" + "<" * 79, "80 cells"),
        ("3x3::k:769:1025:" + "0:" * 79, "different totals"),
        ("15.." + "." * 12, "16 cells, not 81"),
        ("1P" + "." * 254, "r1c. is '.', which is neither"),
        ("001F" + "." * 252, "seem to run from 0 to 15"),
        ("1...\n....\n...\n....", "row 3 has 3 cells"),
        ("." * 729, "729 cells"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(source, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(source)
