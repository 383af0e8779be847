"""What setters say of each type of clue. A sentence restates a puzzle only if these take all its words."""

from functools import cache
from typing import NamedTuple

from ninefold._model.sudoku import Sudoku
from ninefold._model.vocabulary import FILLERS, Terms, clauses, joined

_MOST_CLAUSES = 30
_LINE = "line colour shaded given joined"
_DOT = "two adjacent orthogonal joined between kropki given"
_OUTSIDE = "clue grid given row column total backward side"
_UNLIKE, _SUM = "norepeat|different|differ", "sumto|sumof"
_ONCE, _MARKS = "norepeat|different|once|alldigits", "dot x v xv sign white black kropki"
_REPEATING = "whisper palindrome between lockout entropic modular region_sum zipper double_arrow sum_line"
_NAMES = "cage thermo slow_thermo arrow double_arrow whisper renban palindrome lockout entropic modular"
_NAMES += " nabner zipper region_sum little_killer sandwich x_sum skyscraper anti_knight anti_king disjoint"
_NAMES += " quadruple clone extra_region windoku regions xv diagonal kropki nonconsecutive between_line"

# The features of which a puzzle needs one; the terms that a clause needs; and the others that it may have.
# The first term is the subject, which may be that of the clause before. # is the value of such a clue.
_TABLE = (
    ("houses", "row|column|box norepeat|once|alldigits", "different same exactly only one grid given empty"),
    ("houses", "row|column|box given|bold|boldly outlined norepeat|once|alldigits", "exactly only grid"),
    ("houses", "grid|empty alldigits", ""),
    ("houses", "sudoku|normal apply", ""),
    ("boxless", "box not|without", ""),
    ("boxless", "box may repeat", ""),
    ("cage sum", f"cage {_SUM} total|clue|corner|given", ""),
    ("cage sum", "cage showssum", ""),
    ("cage", "cage norepeat", ""),
    ("cage", "cage different|differ digit", "one"),
    ("sum", "cage may repeat", ""),
    ("arrow", f"arrow {_SUM} circle|bulb|pill", "total joined given body shaft black white"),
    ("arrow double_arrow", "arrow|double_arrow may repeat", ""),
    ("double_arrow", f"line|double_arrow {_SUM} circle two|end", f"{_LINE} total same between"),
    ("thermo", "thermo|bulb increase", "start end round line shaded"),
    ("slow_thermo", "thermo|slow_thermo|bulb staysame", "increase either start end round line shaded"),
    ("whisper", "line|whisper differ|apart atleast #", f"{_LINE} adjacent two one absolute between"),
    ("renban", "line|renban consecutive", f"{_LINE} set anyorder norepeat different"),
    ("renban", f"renban {_UNLIKE}", "line"),
    ("nabner", "line|nabner nonconsecutive two", f"{_LINE} repeat same anywhere"),
    ("nabner", f"nabner {_UNLIKE}", "line"),
    ("palindrome", "line|palindrome same backward|read|reading", f"{_LINE} end two either"),
    ("between", "line|between_line between circle|end", f"{_LINE} two fall"),
    ("lockout", "diamond|lockout differ atleast #", f"{_LINE} two end directly pass"),
    ("lockout", "line|lockout outside diamond|end|range", f"{_LINE} two fall defined"),
    ("lockout", "line|lockout not between diamond|end", f"{_LINE} two"),
    ("region_sum", f"line|region_sum same box total|{_SUM}", f"{_LINE} pass particular create"),
    ("region_sum", "line|region_sum pass box", f"{_LINE} multiple several grid"),
    ("entropic", "line|entropic low middle high", f"{_LINE} set three 3 adjacent consecutive one"),
    ("modular=3", "line|modular remainder three|3", f"{_LINE} set adjacent consecutive one different"),
    ("zipper", f"line|zipper distance centre|middle {_SUM}|total", f"{_LINE} two same dot circle exact"),
    (_REPEATING, "line may repeat", f"between_line {_REPEATING}"),
    ("region_sum zipper", "otherlines may|mayornot total", "different same"),
    ("difference=1", "dot consecutive", f"{_DOT} white"),
    ("difference", "dot differ #|given", f"{_DOT} white exactly one"),
    ("ratio=2", "dot double", f"{_DOT} black one other exactly"),
    ("ratio", "dot ratio #|given", f"{_DOT} black 1"),
    ("xv=10", "x 10", f"{_DOT} sumto sumof total xv"),
    ("xv=5", "v 5", f"{_DOT} sumto sumof total xv"),
    ("xv", "x v 10 5 respectively", f"{_DOT} sumto xv"),
    ("*", "notall", f"{_MARKS} given possible necessarily"),
    ("*", "without mayornot", f"{_MARKS} {_DOT} consecutive double ratio sumto 1 2 5 10"),
    ("all_dots", "dot all given", "possible kropki"),
    ("no_differences", "dot white all given", "possible kropki"),
    ("no_ratios", "dot black all given", "possible kropki"),
    ("no_sums", "x|v|xv all given", "possible sign"),
    ("negative", "negative apply", ""),
    ("no_differences=1", "adjacent|orthogonal nonconsecutive", "two grid"),
    ("no_differences=1", "dot consecutive converse", f"{_DOT} white"),
    ("no_differences=1", "dot without nonconsecutive", f"{_DOT} white"),
    ("no_sums", "x|v|xv|sign without not sumto 5|10", _DOT),
    ("odd", "circle|shaded odd", "given"),
    ("even", "square|shaded even", "given"),
    (
        "quadruple",
        "circle|quadruple around|four",
        "white clue given adjacent one somewhere atleast once present",
    ),
    ("sandwich", f"outside|sandwich total|{_SUM} between", f"{_OUTSIDE} exclusive {{low}} {{high}}"),
    ("x_sum", "outside|x_sum sumof x first", f"{_OUTSIDE} counting start adjacent"),
    ("x_sum", "x_sum|x first", _OUTSIDE),
    ("little_killer", f"outside|little_killer {_SUM} diagonal|diagonals", f"{_OUTSIDE} arrow point"),
    ("little_killer", "little_killer|diagonal|diagonals may repeat", "given"),
    ("skyscraper", "outside|skyscraper visible", f"{_OUTSIDE} building how many looking point may"),
    ("skyscraper", "building|skyscraper height", "grid"),
    ("skyscraper", "building|skyscraper hide", "less one ones visible without"),
    ("diagonal", f"diagonal {_ONCE}", f"{_LINE} main long grid also exactly positive negative"),
    ("diagonals", f"diagonals {_ONCE}", f"{_LINE} main long grid also exactly two"),
    (
        "extra_region windoku",
        f"shaded|colour|extra_region|window|windoku {_ONCE}",
        "area box exactly four also",
    ),
    ("anti_knight", f"anti_knight {_UNLIKE}", "chess move apart start joined two one single"),
    ("anti_king", f"anti_king {_UNLIKE}", "chess move apart start joined two one single"),
    ("anti_king", f"diagonally adjacent {_UNLIKE}", "orthogonal two one even"),
    ("disjoint", f"position box|otherboxes {_UNLIKE}", "disjoint two"),
    ("clone", "shaded|clone same|clone position", "area box one exact 5 colour"),
    ("maximum", "shaded|minmax greater adjacent", "orthogonal than unshaded white"),
    ("minimum", "shaded|minmax less adjacent", "orthogonal than unshaded white"),
    ("greater thermo", "sign point less", "greater than inequality two"),
    *((name, f"line {name} is", "colour shaded") for name in ("whisper", "renban", "palindrome", "entropic")),
)
_IN_A_HEADING = frozenset({"rule", "sudoku", "normal", "line", "colour", "shaded", "dot", "clue", "the"})


class _Statement(NamedTuple):
    features: Terms
    topic: Terms
    subject: Terms
    needs: list[Terms]
    allowed: Terms

    def fits(self, terms: Terms, topic: Terms) -> bool:
        has_subject = terms <= self.allowed and (terms & self.subject or (topic & self.topic and self.needs))
        return bool(has_subject) and all(terms & need for need in self.needs)


@cache
def _statements(digits: tuple[int, ...]) -> list[_Statement]:
    """A row with # gives one for each value."""
    found = []
    for types, needs, others in _TABLE:
        topic = Terms(name.partition("=")[0] for name in types.split()) - {"houses", "*"}
        allowed = Terms(f"{FILLERS} {others.format(low=digits[0], high=digits[-1])}".split())
        values = {f"{types}={value}": str(value) for value in range(digits[-1] + 1)} if "#" in needs else {}
        for names, value in (values or {types: ""}).items():
            subject, *rest = (Terms(need.split("|")) for need in needs.replace("#", value).split())
            found.append(
                _Statement(Terms(names.split()), topic, subject, rest, allowed.union(subject, *rest))
            )
    return found


def features(sudoku: Sudoku) -> set[str]:
    """The types of its clues, alone and with their values, and what kind of board it has."""
    types = [clue.type for clue in sudoku.constraints]
    found = {"*", *types, *(f"{clue.type}={vars(clue).get('value')}" for clue in sudoku.constraints)}
    for clue in (clue for clue in sudoku.constraints if clue.type == "negative"):
        bans = ((kind, value) for kind in ("differences", "ratios", "sums") for value in vars(clue)[kind])
        found.update(name for kind, value in bans for name in (f"no_{kind}", f"no_{kind}={value}"))
    dots = found & {"difference", "ratio"}
    others = {
        "houses": sudoku._board.plan.houses,
        "regions": sudoku.regions,
        "grids": sudoku.grids[1:],
        "boxless": not (sudoku.box or sudoku.regions),
        "diagonals": types.count("diagonal") > 1,
        "clues": types,
        "kropki": dots,
        "all_dots": dots and all(f"no_{kind}s" in found for kind in dots),
        "nonconsecutive": "no_differences=1" in found,
        "between_line": "between" in found,
    }
    return found | {name for name, has in others.items() if has}


class Statements:
    """Those that are true of one puzzle. Give it the sentences in order, as one may go on from the last."""

    def __init__(self, sudoku: Sudoku) -> None:
        self._sudoku, self.features, self._topic = sudoku, features(sudoku), Terms()
        self._true = [
            each for each in _statements(sudoku.digits) if not each.features.isdisjoint(self.features)
        ]
        self._names = Terms(self.features.intersection(_NAMES.split()))

    def _take(self, parts: list[Terms], may_be_heading: bool) -> int:
        """How many of the first clauses make one statement, or only name rules that it has."""
        for count in range(len(parts), 0, -1):
            terms = joined(parts[:count])
            if found := next((each for each in self._true if each.fits(terms, self._topic)), None):
                self._topic = found.topic
                return count
            names = terms - _IN_A_HEADING - {"apply"}
            is_heading = may_be_heading and count == len(parts) and all(len(p & names) < 2 for p in parts)
            if names <= self._names and (names if "apply" in terms else is_heading):
                self._topic = names
                return count
        return 0

    def cover(self, sentence: str) -> bool:
        parts = whole = clauses(sentence, self._sudoku)
        while 0 < len(parts) <= _MOST_CLAUSES and (count := self._take(parts, parts is whole)):
            parts = parts[count:]
        self._topic = Terms() if parts else self._topic
        return not parts
