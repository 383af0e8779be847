"""A sentence of a setter's rules as clauses, each a set of terms. Words that mean the same are one term."""

import re
from functools import cache

from ninefold._model.sudoku import Sudoku

Terms = frozenset[str]

_A = r"(?:(?:an?|the|any|each|its|their|that) )?"
_JOINED = r"(?:separat|join|connect|link|attach)(?:e|s|es|ed|ing)?"
_ADDING = r"(?:sum|add|total)(?:s|m?ing|ling)?"
# The first that fits takes its words. A word that none takes is a term by itself, which no statement has.
_PHRASES = {
    # These would pass for harmless ones below.
    "unknown": rf"from {_A}tip|to(?:wards?)? {_A}bulb|appl(?:y|ies) (?:to|in|on|along|within)|any two digits"
    r"|(?:different|other|both|two) (?:cage|arrow|thermo)\w*|(?:top|upper)[ -]left cell|in order"
    rf"|from {_A}end to|(?:adjacent|neighbou?ring) (?:line|dot|circle)s|dots are adjacent"
    r"|circles (?:sum|add)",
    "filler": r"(?:if|where|when|as long as|provided)[\w ]{0,16} (?:allow|permit)\w*"
    r"(?: it| by[\w ]{0,20} rules)?"
    r"|unless[\w ]{0,16} (?:forb|prevent|prohibit)\w+ by[\w ]{0,20} rules|if there is one"
    r"|(?:if|where|when) (?:one is |it is )?(?:given|shown|present|any)|however|of course|(?:please )?note"
    r"|^\W*(?:also|additionally|in addition)|from which the arrow \w+",
    "anyorder": r"in (?:any|some|indeterminate|arbitrary|no particular) order|not necessarily in order",
    "mayornot": r"(?:may|might) or (?:may|might) not|(?:may|can) (?:still|also)|need not"
    r"|may satisfy either, neither,? or both of these conditions",
    "notall": r"not (?:necessarily )?(?:all|every)|not necessarily|no negative",
    "without": rf"without|unmarked|not (?:{_JOINED}|marked) (?:by|with)|with no|there is no(?! negative)",
    "atleast": r"at least|or (?:more|greater|higher|larger)|no less than|minimum of"
    r"|(?:greater|more) than or equal to",
    "staysame": r"(?:stay|remain)s? the same|never decrease|not decrease",
    "exclusive": r"(?:not including|excluding|exclusive)",
    "otherlines": r"different lines",
    "otherboxes": r"(?:two )?different (?:3x3 )?(?:boxes|regions)",
    "position": r"same (?:relative )?(?:position|place|spot|location)s?",
    "distance": r"(?:same|equal) distance|equidistant|equally far",
    "norepeat": r"non.?repeat\w+",
    "nonconsecutive": r"non.?consecutive",
    "not": r"not|never|no|cannot|\w+n't",
    "may": r"may|can|could|might|allowed",
    "sumto": rf"{_ADDING}(?: up| together)? to|totals?(?= {_A}(?:\d|number|value|clue))",
    "sumof": r"(?:sum|total)s? of",
    "showssum": r"(?:show|give|indicate)s? (?:its|their) (?:sum|total)s?",
    # Names of clues are their types.
    "little_killer": r"little.killers?",
    "double_arrow": r"double.arrows?",
    "slow_thermo": r"slow.thermo(?:meter)?s?",
    "region_sum": r"region.sums?|equal.sum(?= line)|sumlines?",
    "x_sum": r"x.?sums(?! (?:up )?to)|x-sum",
    "between_line": r"between(?= lines?\b(?! between))",
    "anti_knight": r"(?:anti.?)?knight(?:'?s)?",
    "anti_king": r"(?:anti.?)?king(?:'?s)?",
    "cage": r"(?:dashed |dotted |outlined )?cage(?:'?s|d)?|killers?",
    "thermo": r"thermo(?:meter)?(?:'?s)?",
    "whisper": r"(?:(?:german|dutch) )?whispers?",
    "palindrome": r"palindrom(?:es?|ic)",
    "entropic": r"entrop(?:ic|y)",
    "sandwich": r"sandwich(?:ed|es)?",
    "disjoint": r"disjoint(?: groups?| sets?)?",
    "quadruple": r"quad(?:ruple)?s?",
    "extra_region": r"extra regions?",
    "regions": r"irregular|jigsaw",
    "minmax": r"min\W{1,3}max|fortress",
    "low": r"low|1 ?[-–] ?3|1,? ?2,? ?3",
    "middle": r"middle|medium|mid|4 ?[-–] ?6|4,? ?5,? ?6",
    "high": r"high|7 ?[-–] ?9|7,? ?8,? ?9",
    "remainder": r"remainders?|residues?|mod(?:ulo)?|1,? ?4,? ?7|2,? ?5,? ?8|3,? ?6,? ?9",
    "corner": r"(?:top|upper)[ -]left(?:[ -]hand)?(?: corner)?|corners?",
    "once": r"once|one time",
    "one": r"one another|each other|one",
    "pill": r"pills?|(?:two|2).digit \w+(?: (?:are )?read (?:from )?(?:left.to.right|top.to.bottom))?",
    "5": r"five",
    "10": r"ten",
    "two": r"two|pairs?|both|dominoe?s?",
    "joined": _JOINED,
    "adjacent": r"adjacent|neighbou?r(?:s|ing)?|touch(?:es|ing)?|next to|successive|sequential|contiguous",
    "orthogonal": r"orthogonal(?:ly)?|(?:share|sharing) an edge|horizontally or vertically",
    "given": r"given|shown|marked|indicated|printed|displayed|drawn|written|provided|specified|stated",
    "says": r"(?:show|give|indicate|tell|mean|represent|denote|mark)s?(?: you)?|equals?(?: to)?(?= the)",
    "same": r"same|identical|equal",
    "different": r"different|distinct|unique",
    "differ": r"differ(?:s|ing|ences?)?",
    "repeat": r"repe(?:ats?|ated|ating|titions?)|duplicate[sd]?",
    "increase": r"increas(?:es?|ing)|ascend(?:s|ing)?|ris(?:es?|ing)"
    r"|(?:get|grow|become)s? (?:larger|bigger|higher)",
    "greater": r"greater|larger|higher|bigger",
    "less": r"less|smaller|lower",
    "double": r"double|twice|half",
    "total": r"(?:sum|total)s?",
    "clue": r"clues?|small|target",
    "box": r"box(?:es)?|regions?|blocks?",
    "colour": r"green|purple|pink|m[ae]genta|blue|orange|red|yellow|peach|teal|lavender|violet|gold|brown"
    r"|turquoise|colou?red|thin|thick|light|dark",
    "shaded": r"shaded|gr[ae]y|filled|bordered",
    "line": r"lines?|stripes?",
    "circle": r"circle[sd]?",
    "end": r"ends?|endpoints?|tips?",
    "start": r"start(?:s|ing)?|begin(?:s|ning)?|(?:mov(?:e|ing) )?away",
    "centre": r"cent(?:er|re|ral)",
    "around": r"around|surround(?:s|ing)?|meet",
    "pass": r"pass(?:es|ing)?|through|visits?|enters|cross(?:es)?|divides?|splits?|borders?|segments?",
    "backward": r"backwards?|forwards?|directions?|ways?",
    "set": r"sets?|groups?|runs?|sequences?|strings?",
    "sign": r"signs?|symbols?|markers?",
    "visible": r"visible|seen",
    "hide": r"hid(?:es?|den)|obscures?|blocks? the view|behind|before|taller|shorter",
    "first": r"first|nearest|closest",
    "x": r"x'?s?",
    "v": r"v'?s?",
    "all": r"all|every",
    "in": r"in|within|inside",
    "is": r"is|are|be|being|forms?",
    "digit": r"(?:digit|number|value|cell|integer)s?",
    "rule": r"rules?|constraints?|instructions",
    "normal": r"normal|standard|classic|regular|usual|basic|ordinary",
    "apply": r"appl(?:y|ies)",
    "break": r"and|but|while|whereas|(?:so|such) that|i\.?e",
}
# They say nothing by themselves, though a statement may need one.
FILLERS = (
    "filler a an the each any all of to in on at by for from with into along as or is must will shall should"
    " has have having do does it its they their them themselves that those these this which whose where"
    " wherever when if then there such always strictly digit contain containing hold appear place placed"
    " put enter fill write include lie located sudoku rule normal corresponding respective says you"
)
_NOUNS = (
    "arrow bulb dot square row column diamond building skyscraper renban zipper clone area window point"
    " read move contain hold appear lie include height"
)
_EXAMPLE = re.compile(
    r"(\()?(?:\bso,? )?\b(?:for (?:example|instance)|e\.?g\b)(?=[^);]*\d)(?(1)[^)]*|[^;]*)"
    r"|\bsuch as \d(?:[\d, ]|and |or )*"
)
# "Consecutive digits have a dot", or "a dot is between all such", also says that those without one are not.
_CONVERSE = re.compile(
    r"(?:(?!\b(?:dots?|[xv]s?)\b).)*\b(?:consecutive|double|twice|ratio of|differ|(?:sum|add)\w* (?:up )?to)"
    r"\b.*\b(?:dots?|[xv])\b"
    r"|(?:(?!circle|square|shaded|gr[ae]y).)*\b(?:odd|even) \w+ .*(?:circle|square|shaded)"
    r"|.*\b(?:dots?|[xv]|circles?|squares?)\b[^,;]*(?<!are)(?<!be)(?<!must) (?:all|every|wherever|whenever) "
    r"[^,;]*\b(?:consecutive|double|ratio|sums? to|adds?|odd|even)\b"
)


@cache
def _tokens() -> tuple[re.Pattern[str], list[str]]:
    phrases = _PHRASES | {noun: f"{noun}(?:'?s)?" for noun in _NOUNS.split()}
    known = "|".join(f"({words})" for words in phrases.values())
    # The commonest words come first, and nothing is tried between words, which makes it much quicker.
    return re.compile(rf"\b(?:the|a|of|must)\b|(?:\b(?=\w)|^)(?:{known})(?!\w)|\w+|[,;:()–—]| -|[<>+≠≤≥]"), [
        "",
        *phrases,
    ]


def _without_the_board(text: str, sudoku: Sudoku) -> str:
    """Its own sizes say nothing, and its own range of digits is one word."""
    for height, width in filter(None, (sudoku._board.plan.shape, sudoku.box)):
        text = re.sub(rf"\b(?:{height} ?[x×] ?{width}|{width} ?[x×] ?{height}) ", "", text)
    return re.sub(rf"\b{sudoku.digits[0]} ?(?:[-–]|to|through) ?{sudoku.digits[-1]}\b", "alldigits", text)


def clauses(sentence: str, sudoku: Sudoku) -> list[Terms]:
    """Without any example, which only illustrates."""
    (pattern, terms), found = _tokens(), [{"converse"} if _CONVERSE.match(sentence) else set()]
    for token in pattern.finditer(_without_the_board(_EXAMPLE.sub("", sentence), sudoku)):
        term = terms[token.lastindex or 0] or token[0]
        if term in ("break", " -", *",;:()–—"):
            found.append(set())
        else:
            found[-1].add(term)
    return [frozenset(clause) for clause in found if clause]


def joined(parts: list[Terms]) -> Terms:
    """As one clause, in which a denied repeat is one term, however far apart its words stood."""
    terms = frozenset[str]().union(*parts)
    for denied, term in (("consecutive", "nonconsecutive"), ("repeat", "norepeat"), ("same", "different")):
        for denial in ("not", "without")[: 1 + (denied == "repeat")]:
            if denial in terms and denied in terms:
                return terms - {denial, denied, "may"} | {term}
    return terms
