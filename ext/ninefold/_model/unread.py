"""Which of a setter's words a puzzle's clues account for. In doubt, a sentence was not read.

An item of `Sudoku.unread` describes what was not read, with any words of the setter's in double quotes.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from ninefold._board.classic import BLANK
from ninefold._model.document import TYPES
from ninefold._model.statements import Statements, features
from ninefold._model.sudoku import Sudoku
from ninefold._model.variant_names import KINDS, in_heading, in_label

_CAGES = "cage sum rellik equality_cage look_and_say lunchbox"
_NOT, _MARK = r"(?:not|n't|never)", r"(?:dot|[xv]'?|symbol|marker|bar)s?\b"
# Words that name a rule, and the types of clue or the kinds of board that account for them. Each takes its
# words out of the sentence, so that a double arrow is not also an arrow. Some have none.
_RULES = {
    r"(?:not all|not every|no negative|no[tn][\w ]{0,20} necessarily) [^,;]*": "*",
    rf"\b(?:all|every) (?:possible|(?:\w+ )?{_MARK})[\w' /]{{0,24}} (?:given|shown|marked|drawn)": "negative",
    rf"(?:without|no|not \w+ by) (?:\w+ ){{0,2}}{_MARK}.*(?<!or may ){_NOT} .*(?:consec|sum|add)": "negative",
    r"negative constraint": "negative",
    r"non.?consecutive": "negative nabner",
    rf"(?:adjacent|neighbou?r|touch|an edge)[\w ]*{_NOT}[\w ]* consecutive": "negative nabner",
    rf"consecutive \w+ [\w ]*{_NOT}[\w ]* (?:adjacent|neighbou?r|touch)\w*": "negative nabner",
    r"no (?:two )?(?:[\w-]+ ){0,2}(?:adjacent|neighbou?r)[\w ]* consecutive": "negative nabner",
    r"anti.?knight|chess knight|knight(?:.?s)? ?(?:move|jump|apart|sudoku|rule)|^miracle": "anti_knight",
    r"anti.?king|chess king|king.?s? ?move": "anti_king",
    r"touch[\w, ]{0,9} diagonally|diagonally (?:adjacent|touch)": "anti_king",
    r"little.killer": "little_killer",
    r"double.arrow": "double_arrow",
    r"slow.thermo\w*": "slow_thermo",
    r"region.sum(?: line)?|sum.?line": "region_sum sum_line",
    r"(?:may|can) repeat (?:with)?in (?:\w+ )?cages?|cages? (?:may|can) repeat|allowed in cages": "sum",
    r"\bcages?\b|killer": _CAGES,
    r"thermo": "thermo slow_thermo",
    r"\barrows?\b": "arrow double_arrow little_killer minimum maximum chaos_arrow",
    r"(?:both|two)(?: \w+)? diagonals|^x ?sudoku|^sudoku ?x$|argyle": "diagonals extra_region",
    rf"{_NOT} repeat (?:\w+ ){{1,3}}diagonals?": "diagonal extra_region",
    r"diagonals?\b": "diagonal little_killer extra_region",
    r"kropki|\bdots?\b": "difference ratio zipper",
    r"\bxv\b|\b(?:an?|by) [xv]\b(?!-)": "xv",
    r"x.?sums?\b": "x_sum",
    r"whisper": "whisper",
    r"entrop": "entropic global_entropy",
    r"skyscraper": "skyscraper hidden_skyscraper",
    r"disjoint": "disjoint",
    r"windoku|hyper|extra.regions?|asterisk|girandola": "windoku extra_region",
    r"fortress|\bmin\W{1,3}max": "minimum maximum",
    r"quadruple": "quadruple",
    r"\bclones?\b": "clone",
    r"inequalit|(?:greater|less).than (?:sign|symbol|sudoku)": "greater thermo minimum maximum",
    r"jigsaw|irregular|squiggly|^regions$": "regions chaos",
    r"samurai": "grids",
    r"sukaku": "candidates",
    r"(?:be|are|is|contains? an?) (?:odd|even)\b|odd.even|even.odd": "odd even candidates",
    r"products?\b|multipl(?:y|ie)|\bliar|wrogn|doubler|schr.dinger": "",
    r"anti.?queen|magic square|yin.yang|snake|negator|halver|toroidal|battenburg": "",
    rf"\b(?:(?:is|are) (?:lying|false|incorrect|wrong)|off by|{_NOT} apply)": "",
}
# A remark speaks to the solver, of the setter or of the past, and of nothing that is in a grid.
_REMARK = re.compile(
    r"\b(?:thanks?|luck|fun|enjoy\w*|happy|merry|hello|welcome|difficulty|https?|www|feedback|dedicated"
    r"|(?:set|made|created|tested|inspired|exported|published) (?:by|for|from|in|with)|originally"
    r"|i|me|my|we|our|was|were|had|once upon|long ago)\b"
)
_OF_THE_GRID = re.compile(
    r"\b(?:digit|number|value|cell|row|column|box|region|grid|clue|must|cannot|can't|never|always|may not"
    r"|adjacen|neighbo|touch|repeat|differ|equal|square|rule|constraint|orthogonal|contain|every\b|each"
    r"|no two|corner|cent(?:er|re)|edge|domino|colou?r|symmetr|mirror|torus"
    r"|knight|(?:two|three|four|five|seven|eight|nine)s"
    r"|line|circle|sum\b|sums|total|given|prime|odd|even\b|parity|shad|loop|path|solution|consecutive|same"
    r"|beware|twist|trick\b|alternat|remember|note\b|forg[eo]t|r\d+c\d|(?<![/.:])\d(?:s|'s)?\b(?![/.:]\d))"
)
_DATE = re.compile(
    r"\W*(?:\d\d? )?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w*\W+(?:\d\w*\W+)?\d{4}\W*"
)
_A_KIND_OF_PUZZLE = re.compile(rf"(?:{KINDS}) (?:sudoku|puzzle)s?\W*$")
# As in "July 4: Little Killer 2". Among other words, these may be only a pun.
_ONLY_NAMES = re.compile(rf"(?:.*:)?(?:(?:{KINDS}|little|german|slow|lines?|sudoku|and|\d+)s?\b|\W)++")
_LONGEST_QUOTE, _MOST_SENTENCES, _MOST_QUOTED = 300, 200, 5


@cache
def _named_rules() -> list[tuple[re.Pattern[str], set[str]]]:
    """Those above, and then every other type of clue whose name is no everyday word."""
    common = "given odd even candidates contains count pair sum regex automaton minimum maximum all_of any_of"
    common += " connected greater"
    names = {kind.name.lower(): key for key, kind in TYPES.items() if key not in common.split()}
    own = {rf"\b{name}": key for name, key in names.items() if not any(re.search(w, name) for w in _RULES)}
    return [(re.compile(words), set(types.split())) for words, types in (_RULES | own).items()]


def _rules_named(text: str) -> tuple[list[set[str]], str]:
    """For each, what would account for it; and the text without those names."""
    named, text = [], text.lower().replace("’", "'")
    for words, types in _named_rules():
        text, count = words.subn(" ", text)
        named += [types] * bool(count)
    return named, text


def _is_accounted_for(sentence: str, statements: Statements) -> bool:
    """Only on evidence: it restates the puzzle in known words, or is plainly a remark."""
    text = re.sub(r"(?<=://)\S+|^\W*\d\d?[.)] ", "", sentence.lower().replace("’", "'"))
    if statements.cover(text) or _DATE.fullmatch(text):
        return True
    named = _rules_named(text)[0]
    is_its_kind = _A_KIND_OF_PUZZLE.search(text) and all(types & statements.features for types in named)
    return bool(_REMARK.search(text) and not _OF_THE_GRID.search(text) and (is_its_kind or not named))


def _quoted(sentence: str, features: set[str]) -> str:
    """It is called a rule if it names one that the puzzle has no clue of."""
    is_rule = not all(types & features for types in _rules_named(sentence[:1000])[0])
    return f'the {"rule" if is_rule else "sentence"} "{sentence[:_LONGEST_QUOTE]}"'


def in_rules(sudoku: Sudoku, rules: str) -> list[str]:
    """The sentences that neither restate the puzzle nor are remarks."""
    sentences = [
        each
        for part in re.split(r"(?<=[.!?])(?<!\b\w\.\w\.)(?<!^\d\.)(?<!\n\d\.)\s+|\n", rules)
        if (each := part.strip())
    ]
    if not sentences:
        return []
    statements, rest = Statements(sudoku), " ".join(sentences[_MOST_SENTENCES:])
    left = [each for each in sentences[:_MOST_SENTENCES] if not _is_accounted_for(each[:1000], statements)]
    return [_quoted(sentence, statements.features) for sentence in [*left, *filter(None, [rest])]]


def in_title(sudoku: Sudoku, title: str) -> list[str]:
    """The title, if it names a variant that the puzzle has no clue of."""
    is_all_names = _ONLY_NAMES.fullmatch(title[:200].lower()) and re.search(KINDS, title.lower())
    name = title.lower() if is_all_names else in_label(title) or in_heading(title)
    return in_name(sudoku, name, title) if name else []


@lru_cache(256)
def in_prose(sudoku: Sudoku | None, rules: str) -> list[str]:
    """Likewise, for the words beside a bare grid. Papers chat there, so only some sentences count."""
    quoted = ((what, what.partition(' "')[2].lower()) for what in in_rules(sudoku or Sudoku(), rules))
    return [
        what
        for what, words in quoted
        if len(rules.split()) < 4 or _OF_THE_GRID.search(words) or _names_a_rule(what)
    ]


def in_name(sudoku: Sudoku, name: str, title: str) -> list[str]:
    """Likewise, for a title with this `name` of a variant. One that lists cells is itself a clue."""
    needs = [set()] if re.search(r"r\d+c\d", name) else _rules_named(name)[0] or [{"clues"}]
    is_accounted_for = all(types & features(sudoku) for types in needs)
    return [] if is_accounted_for else [f'the title "{title[:_LONGEST_QUOTE]}"']


def _names_a_rule(what: str) -> bool:
    """Whether an item of `unread` surely hides a rule."""
    kind, _, words = what.partition(' "')
    is_named = any(types != {"*"} for types in _rules_named(words.removesuffix('"'))[0])
    return kind in ("the title", "the rule") or (is_named and kind != "the sentence")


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
