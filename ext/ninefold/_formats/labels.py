"""Labels, and the names by which columns, keys and tags say what they hold."""

import re
from functools import cache

from ninefold._model.variant_names import in_heading

CUT = "\0"  # stands where a grid was taken out of a line
PUZZLE_NAME = re.compile(r"(?i)(?:puzzle|question|problem|sudoku|grid|board|given)s?|quiz(?:zes)?")
COMPANION_NAME = re.compile(
    r"(?i)solution|(?<!un)(?:solved|answer)|^(?:target|output|attempt|progress|entries|marks|candidates|repairs)$"
)
"""What stands beside a puzzle, and could pass for one."""
LABEL_NAMES = ("label", "name", "title", "id")
LONGEST_LABEL = 1000
ONE_COLUMN = re.compile(
    r"(?!Sudoku|SUDOKU|Puzzles$)[A-Za-z_]*?(?i:puzzle|quiz|sudoku|question)[A-Za-z_]*|grid|board|givens|problem"
)
SOLUTION = re.compile(r"(?i)\W*(?:the )?(?:solution|solved|answer|output|expected)\b")

IN_WORDS = "rules: "

_ANNOUNCED = re.compile(
    r"(?is)\W*(?:(?:(?:extra|additional|special) )?(?:rules?|ruleset|variants?)\W*:\s*+"
    r"(?!(?:none|null|true|false|default|original|vanilla|n/a)\W*$)|(?=normal sudoku rules))(.*[a-z]{3}.*)"
)
_QUOTED_CUT = re.compile(r"([\"'`]{0,3})\0\1|<\w+>\0</\w+>|\(\0\)|\[\0\]")
_MARKUP = re.compile(r"<\w+\s[^<>]*\0|\w=[\"']\0|(?:://|www\.)[^\s,;]*\0")
_EDGES = " \t,;:|#"
_FINER_SIGNS = (*"\"'`<([=", "- ", " -", "://", "www.")


def rule_in(text: str) -> str:
    """The variant that a heading or a `key: value` pair names. Or IN_WORDS, and rules that it states."""
    if (name := in_heading(text)) or not (found := _ANNOUNCED.match(text[:LONGEST_LABEL])):
        return name
    from ninefold._model.unread import in_prose

    return IN_WORDS + found[1] if in_prose(None, found[1]) else ""


def tidy(text: str) -> str:
    """Without the separators, dashes and quotes that set a label off."""
    text = text.strip(_EDGES).removeprefix("- ").removesuffix(" -").removesuffix(" =").strip(_EDGES)
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    return text[:LONGEST_LABEL]


def label_of(rest: str) -> str:
    """The label in a line whose grids have each been replaced by CUT."""
    rest = rest[: 4 * LONGEST_LABEL]
    parts = [] if _MARKUP.search(rest) else _QUOTED_CUT.sub(CUT, rest).split(CUT)
    return " ".join(filter(None, map(tidy, parts)))[:LONGEST_LABEL]


def labels_of(rests: str) -> list[str]:
    """`label_of` for each of many lines. Most files need none of its finer rules, which cost the most."""
    lines = rests.split("\n")[:-1]
    if any(sign in rests for sign in _FINER_SIGNS):
        return list(map(cache(label_of), lines))
    parts = (rest.strip(_EDGES + CUT).split(CUT) for rest in lines)
    return [" ".join([word for p in each if (word := p.strip(_EDGES))])[:LONGEST_LABEL] for each in parts]
