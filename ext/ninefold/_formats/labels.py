"""Labels: the text beside a puzzle, or one column of it when a header says which."""

import csv
import re
from typing import NamedTuple

CUT = "\0"
"""Stands where a grid was taken out of a line."""

PUZZLE_NAME = re.compile(r"(?:puzzle|question|problem|sudoku|grid|board|given)s?|quiz(?:zes)?")
LABEL_NAMES = ("label", "name", "title", "id")
_QUOTED_CUT = re.compile(r"([\"'`]{0,3})\0\1|<\w+>\0</\w+>|\(\0\)|\[\0\]")
_MARKUP = re.compile(r"<\w+\s[^<>]*\0|\w=[\"']\0|(?:://|www\.)\S*\0")
_EDGES = " \t,;:|#"
_FINER_SIGNS = (*"\"'`<([=", "- ", " -", "://", "www.")
LONGEST_LABEL = 1000


class Header(NamedTuple):
    delimiter: str
    names: list[str]
    puzzle: int
    label: int | None

    def fields(self, text: str) -> list[str]:
        return _fields(text, self.delimiter)


def _fields(text: str, delimiter: str) -> list[str]:
    if '"' not in text or len(text) > csv.field_size_limit():
        return text.split(delimiter)
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def header_of(text: str) -> Header | None:
    """The header of a table, if this line has several short names and one of them means "puzzle"."""
    delimiter = max("\t,;|", key=text.count)
    names = [name.strip().lower() for name in _fields(text, delimiter)]
    puzzles = [column for column, name in enumerate(names) if PUZZLE_NAME.fullmatch(name)]
    if not puzzles or sum(map(bool, names)) < 2 or max(map(len, names)) > 40:
        return None
    label = next((names.index(name) for name in LABEL_NAMES if name in names), None)
    return Header(delimiter, names, names.index("puzzle") if "puzzle" in names else puzzles[0], label)


def tidy(text: str) -> str:
    """Without the separators, dashes and quotes that set a label off."""
    text = text.strip(_EDGES).removeprefix("- ").removesuffix(" -").removesuffix(" =").strip(_EDGES)
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    return text[:LONGEST_LABEL]


def label_of(rest: str, header: Header | None) -> str:
    """The label in a line whose grids have each been replaced by CUT."""
    if header and header.label is not None:
        fields = header.fields(rest)
        if len(fields) == len(header.names) and CUT not in fields[header.label]:
            return fields[header.label].strip()[:LONGEST_LABEL]
    rest = rest[: 4 * LONGEST_LABEL]
    if not rest.replace(CUT, "").replace(" ", "").isalnum():
        if _MARKUP.search(rest):
            return ""
        rest = _QUOTED_CUT.sub(CUT, rest)
    return " ".join(filter(None, map(tidy, rest.split(CUT))))


def _joined(rest: str) -> str:
    return " ".join([words[:LONGEST_LABEL] for part in rest.split(CUT) if (words := part.strip(_EDGES))])


def labels_of(rests: str, header: Header | None) -> list[str]:
    """`label_of` for each of many lines. Most files need none of its finer rules, which cost the most."""
    lines = rests.split("\n")[:-1]
    if (header and header.label is not None) or any(sign in rests for sign in _FINER_SIGNS):
        labels = {rest: label_of(rest, header) for rest in set(lines)}
        return [labels[rest] for rest in lines]
    stripped = [rest.strip(_EDGES + CUT) for rest in lines]
    return [_joined(rest) if CUT in rest else rest[:LONGEST_LABEL] for rest in stripped]
