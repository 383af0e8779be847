"""What a reading of a clue demands, in its own terms. Any clue has words, and some have better ones here."""

from ninefold._board.board import Board
from ninefold._board.digits import mask_of
from ninefold._clues.clue import Clue
from ninefold._clues.own import Combined, Own
from ninefold._explaining.general.readings import Reading, rise_of
from ninefold._explaining.general.records import terms_of
from ninefold._explaining.general.wording.arithmetic import equation
from ninefold._explaining.general.wording.phrases import Phrases, capital
from ninefold._explaining.words import listed
from ninefold._program.rules import Joined, Regions, Related, Total, Within
from ninefold._program.tables import digit_sets, equality

_MOST_NAMED = 5
_MOST_OWN = 12
# Of the cells that one reading has, which may be a few of the clue's.
_OF_A_PAIR = {
    "whisper": "differ by {value} or more",
    "nabner": "are neither equal nor consecutive",
}
_OF_THE_CLUE = {
    "renban": "holds a run of consecutive digits, in any order",
    "whisper": "needs neighbours to differ by {value} or more",
    "between": "needs its digits to lie strictly between those in its two circles",
    "quadruple": "needs {values} among the cells round it",
    "odd": "allows only odd digits",
    "even": "allows only even digits",
    "sandwich": "says that the digits between the {lowest} and the {highest} add to {value}",
    "x_sum": "says that the first X digits add to {value}, where X is the first digit",
    "skyscraper": "says that {value} digits are in sight from there, as each hides smaller ones behind it",
    "numbered_room": "says that, counting from there, the Xth digit is {value}, where X is the first",
}


def _of_a_pair(reading: Reading, rule: Related, words: Phrases, terms: dict[str, str]) -> str | None:
    clue, (one, other) = (
        words.sudoku.constraints[reading.clues[0]],
        (words.names[cell] for cell in rule.cells),
    )
    title, span = words.title(reading.clues[0]), words.board.span
    if clue.type == "ratio":
        times = "twice" if terms["value"] == "2" else f"{terms['value']} times"
        return f"{one} and {other} have a black dot between them, so one is {times} the other."
    if clue.type == "difference":
        return f"{one} and {other} have a white dot between them, so they differ by {terms['value']}."
    if clue.type == "negative":
        bans = clue._say(words.board).partition("neighbours do not ")[2].partition(";")[0].partition(",")[0]
        return (
            f"{one} and {other} are neighbours with no mark between them, so they do not {bans.rstrip('.')}."
        )
    if clue.type in _OF_A_PAIR:
        return f"On {title}, {one} and {other} {_OF_A_PAIR[clue.type].format_map(terms)}."
    if isinstance(clue, Own) or clue.type in ("thermo", "slow_thermo", "entropic", "modular"):
        return None
    if rule.table == equality(span):
        return f"Because of {title}, {one} and {other} are equal."
    if not rise_of(rule.table, span):
        return None
    cause = "the sign between them" if clue.type == "greater" else title
    return f"{other} is greater than {one}, because of {cause}."


def _what_follows(clue: Clue, board: Board) -> str:
    """What anyone who knows this type of clue works out first."""
    value, digits = vars(clue).get("value", 0), board.digits
    if clue.type == "whisper" and 2 * value > digits[-1] - digits[0]:
        return " So low and high digits take turns along it."
    if clue.type not in ("sandwich", "x_sum") or not board.plan.houses or len(clue._cells()) != len(digits):
        return ""
    if clue.type == "x_sum":
        sizes = [
            x for x in digits if x and any(True for _ in digit_sets(board.mask ^ 1 << x, x - 1, value - x))
        ]
        return f" Different digits can only do that if X is {listed(sizes, 'or')}."
    inner = mask_of(digits[1:-1])
    sizes = [size for size in range(len(digits) - 1) if any(True for _ in digit_sets(inner, size, value))]
    if sizes == [0]:
        return " So those two are neighbours."
    return f" That takes {listed(sizes, 'or')} cell{'s' * (sizes != [1])} between them."


def statement(reading: Reading, words: Phrases, told: set[object] | None) -> str:
    """A rule of one's own is given in full only if it is not among those `told`."""
    clue, rule, board = words.sudoku.constraints[reading.clues[0]], reading.rule, words.board
    title = words.title(reading.clues[0])
    if isinstance(rule, Total):
        return f"{capital(title)} means that {equation(terms_of(rule), rule.total, words.names)}."
    if isinstance(clue, Own) and (text := vars(clue)["text"].strip().rstrip(".")):
        cells = list(dict.fromkeys(clue._cells()))
        if 0 < len(cells) <= _MOST_OWN:
            title = f"{title.rpartition(' at ')[0]} {'-'.join(words.names[cell] for cell in cells)}"
        if told is not None and text in told:
            return f"Take {title}, which has the same rule."
        if told is not None:
            told.add(text)
        return f'For {title}, the rule is "{text}".'
    if isinstance(clue, Combined):
        return clue._say(board)
    terms = clue._terms(board)
    if clue.type == "chaos":
        if isinstance(rule, Joined):
            return f"Region {rule.mask.bit_length() - 1} must be {rule.area} cells, joined edge to edge."
        if isinstance(rule, Regions):
            return "Digits differ within each of the regions that are to be found."
        return "The regions are numbered in the reading order of their first cells."
    if (
        isinstance(rule, Related)
        and len(rule.cells) == 2
        and (said := _of_a_pair(reading, rule, words, terms))
    ):
        return said
    if isinstance(rule, Within) and clue.type == "whisper":
        lost = words.digits(board.values_of(rule.cells) & ~rule.mask)
        apart = f"Neighbours on {title} differ by {terms['value']} or more"
        return f"{apart}, and no digit is that far from {lost}, so {lost} cannot be on it."
    if "thermo" in clue.type:
        rise = "larger than" if clue.type == "thermo" else "at least as large as"
        return f"On {title}, each digit is {rise} the one before."
    if clue.type in _OF_THE_CLUE:
        terms |= {"values": listed(terms["values"].split(", "))} if "values" in terms else {}
        return f"{capital(title)} {_OF_THE_CLUE[clue.type].format_map(terms)}.{_what_follows(clue, board)}"
    if len(clue._cells()) <= _MOST_NAMED or "cells" not in terms or clue.type == "cage":
        return clue._say(board)
    return f"For {title}, {clue._words.format_map(terms | {'cells': 'its cells'})}."
