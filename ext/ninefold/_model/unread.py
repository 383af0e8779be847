"""Which of a setter's words a puzzle's clues account for. In doubt, a sentence was not read.

An item of `Sudoku.unread` describes what was not read, with any words of the setter's in double quotes.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ninefold._board.classic import BLANK
from ninefold._model.document import TYPES
from ninefold._model.sudoku import Sudoku
from ninefold._model.variant_names import in_heading, in_label

_LINES = (
    "thermo slow_thermo whisper renban nabner palindrome between lockout entropic modular region_sum zipper"
)
_DOTS = "difference ratio"
# Words that name a rule, and the types of clue or the kinds of board that account for them. Each takes its
# words out of the sentence, so that a double arrow is not also an arrow. Some have none.
_RULES = {
    r"(?:not all|no negative|no[tn][\w ]{0,20} necessarily) .*": "*",
    r"\ball (?:possible )?[\w' /]{0,24}(?:are|is|have been) (?:given|shown|marked)": "negative",
    r"negative constraint": "negative",
    r"non.?consecutive": "negative nabner",
    r"(?:adjacent|neighbou?r|touch)[\w ]*(?:not|n't|never)[\w ]* consecutive": "negative nabner",
    r"no (?:two )?(?:[\w-]+ ){0,2}(?:adjacent|neighbou?r)[\w ]* consecutive": "negative nabner",
    r"anti.?knight|knight.?s? ?move": "anti_knight",
    r"anti.?king|king.?s? ?move|touch\w* diagonally|diagonally (?:adjacent|touch)": "anti_king",
    r"little.killer": "little_killer",
    r"double.arrow": "double_arrow",
    r"slow.thermo\w*": "slow_thermo",
    r"region.sum(?: line)?|sum.?line": "region_sum sum_line",
    r"\bcages?\b|killer": "cage sum rellik equality_cage look_and_say lunchbox",
    r"thermo": "thermo slow_thermo",
    r"\barrows?\b": "arrow double_arrow little_killer minimum maximum chaos_arrow",
    r"diagonals?\b|^x ?sudoku|^sudoku ?x$": "diagonal little_killer extra_region",
    r"kropki|\bdots?\b": f"{_DOTS} zipper",
    r"\bxv\b|\b(?:an?|by) [xv]\b(?!-)": "xv",
    r"x.?sums?\b": "x_sum",
    r"whisper": "whisper",
    r"entrop": "entropic global_entropy",
    r"skyscraper": "skyscraper hidden_skyscraper",
    r"disjoint": "disjoint",
    r"windoku|hyper|extra.regions?": "windoku extra_region",
    r"fortress|\bmin\W{1,3}max": "minimum maximum",
    r"quadruple": "quadruple",
    r"\bclones?\b": "clone",
    r"inequalit|(?:greater|less).than (?:sign|symbol|sudoku)": "greater thermo minimum maximum",
    r"jigsaw|irregular|squiggly": "regions chaos",
    r"samurai": "grids",
    r"sukaku": "candidates",
    r"(?:be|are|is|contains? an?) (?:odd|even)\b|odd.even|even.odd": "odd even candidates",
    r"products?\b|multipl(?:y|ie)|\bliar|wrogn|doubler|schr.dinger": "",
    r"anti.?queen|magic square|yin.yang|snake|negator|halver": "",
    r"\b(?:(?:is|are) (?:lying|false|incorrect|wrong)|off by|(?:not|n't) apply)": "",
}
# Words that describe a clue without naming it.
_DESCRIPTIONS = {
    r"\b(?:lines?|stripes?)\b": f"{_LINES} double_arrow sum_line",
    r"\bcircle": "odd quadruple between arrow double_arrow counting_circles",
    r"greater|less than|larger|smaller": "greater minimum maximum",
    r"diamond": "lockout",
    r"outside": "sandwich x_sum skyscraper little_killer numbered_room",
    r"building|nearest": "skyscraper x_sum",
    r"shaded|gr[ae]y (?:area|cell|square)": "extra_region windoku clone minimum maximum odd even",
    r"relative position|same position": "disjoint clone",
    r"\bindex|indicates? the (?:row|column)": "row_index column_index value_index pair",
    r"no (?:regions|boxes)": "boxless",
}
_PREAMBLE = re.compile(
    r"(?:(?:normal|classic|standard|regular|usual|basic|sudoku|rules?|appl(?:y|ies)|i|e|ie|place|put|enter"
    r"|fill|the|into|an?|all"
    r"|grid|with|so|such|that|of|digits?|numbers?|from|to|through|once|exactly|only|each|every|in"
    r"|rows?|columns?|and|or|box(?:es)?|blocks?|regions?|contains?|appears?|empty|cell|must|within|same|any"
    r"|indicated|marked|bold|outlined|(?:not?|cannot|without) repeat\w*|do|may|\d+(?:x\d+)?)\b\W*)+"
)
_ASIDE = re.compile(
    r"(?:so,? )?for (?:example|instance)|e\.g|.*\b(?:may|can)(?: or may not| repeat| satisfy)"
)
_SOUNDS_LIKE_A_RULE = re.compile(
    r"\b(?:digit|number|value|cell|row|column|box|region|grid|line|sum|add|total|clue|must|cannot|can't|never"
    r"|may not|adjacen|neighbo|touch|repeat|consecutive|differ|equal|odd|even|prime|shad|circle|square|rule"
    r"|constraint|orthogonal|contain|every|each|no two|r\d+c\d|\d(?:s|'s)?\b)"
)
_ENGLISH = re.compile(
    r"\b(?:the|this|to|of|for|and|my|you|it|is|by|from|thanks?|luck|fun|enjoy|happy|hello)\b"
)
_LONGEST_QUOTE, _MOST_SENTENCES, _MOST_QUOTED = 300, 200, 5


@cache
def _named_rules() -> list[tuple[re.Pattern[str], set[str]]]:
    """Those above, and then every other type of clue whose name is no everyday word."""
    common = "given odd even candidates contains count pair sum regex automaton minimum maximum all_of any_of"
    common += " connected greater"
    names = {kind.name.lower(): key for key, kind in TYPES.items() if key not in common.split()}
    own = {rf"\b{name}": key for name, key in names.items() if not any(re.search(w, name) for w in _RULES)}
    return [(re.compile(words), set(types.split())) for words, types in (_RULES | own).items()]


def _features(sudoku: Sudoku) -> set[str]:
    board = {
        "regions": sudoku.regions,
        "grids": sudoku.grids[1:],
        "boxless": not (sudoku.box or sudoku.regions),
    }
    return {"*", *(clue.type for clue in sudoku.constraints), *(name for name, has in board.items() if has)}


def _rules_named(text: str) -> Iterator[set[str]]:
    for words, types in _named_rules():
        text, count = words.subn(" ", text)
        if count:
            yield types


def _is_accounted_for(sentence: str, features: set[str]) -> bool:
    text = sentence.lower().replace("’", "'").lstrip("-*•( ")
    if re.search(r"(?:may|can) repeat", text) and re.search(r"\bcages?\b", text) and "cage" in features:
        return False
    if named := list(_rules_named(text)):
        return all(types & features for types in named)
    if _PREAMBLE.fullmatch(text) or _ASIDE.match(text):
        return True
    if any(
        re.search(words, text) and features & set(types.split()) for words, types in _DESCRIPTIONS.items()
    ):
        return True
    return not _SOUNDS_LIKE_A_RULE.search(text) and bool(_ENGLISH.search(text) or not re.search(r"\w", text))


def in_rules(sudoku: Sudoku, rules: str) -> list[str]:
    """The sentences that are not the usual preamble, not about a clue that it has, and may state a rule."""
    sentences = [
        each for part in re.split(r"(?<=[.!?])(?<!\b\w\.\w\.)\s+|\n", rules) if (each := part.strip())
    ]
    features, rest = _features(sudoku), " ".join(sentences[_MOST_SENTENCES:])
    left = [each for each in sentences[:_MOST_SENTENCES] if not _is_accounted_for(each[:1000], features)]
    return [f'the rule "{sentence[:_LONGEST_QUOTE]}"' for sentence in [*left, *filter(None, [rest])]]


def in_title(sudoku: Sudoku, title: str, name: str = "") -> list[str]:
    """The title, if it names a variant that the puzzle has no clue of."""
    name, features = name or in_label(title) or in_heading(title), _features(sudoku)
    named = list(_rules_named(name.replace("regions", "jigsaw") if name == "regions" else name))
    is_accounted_for = all(types & features for types in named) if named else bool(sudoku.constraints)
    return [f'the title "{title[:_LONGEST_QUOTE]}"'] if name and not is_accounted_for else []


def _names_a_rule(what: str) -> bool:
    """Whether an item of `unread` surely hides a rule."""
    words = what.partition('"')[2].lower().replace("’", "'")
    return what.startswith("the title") or any(types != {"*"} for types in _rules_named(words))


def objection(unread: Sequence[str], stored: str | None, count: int = 1, solution: str | None = None) -> str:
    """Why there is no verdict, or "". Without the `count` and `solution`, only what needs no search."""
    if any(map(_names_a_rule, unread)):
        reason = "It names a rule that the puzzle has no clue for"
    elif count != 1:
        reason = f"The clues that were read have {'several solutions' if count else 'no solution'}"
    elif any(BLANK != own != digit for own, digit in zip(stored or "", solution or "", strict=False)):
        reason = "The clues that were read do not give the solution that is stored with them"
    else:
        return ""
    more = [f"and {len(unread) - _MOST_QUOTED} more"] if unread[_MOST_QUOTED:] else []
    return f"this was not read: {'; '.join([*unread[:_MOST_QUOTED], *more])}. {reason}"
