"""One line of a grid: tells rows from borders and prose, and splits them into cells."""

import re

from ninefold._formats.cells import SHEET_ERROR, is_blank, is_cell, side_of
from ninefold._model.variant_names import in_heading

# A quoted mail, YAML, or code.
_LEAD = re.compile(r"^(?:(?:> ?)*> |\s*+- (?=[\[\"'])|\s*+\w{1,40} ?= ?(?=[\"'`]))")
_TAIL = re.compile(r" (?:#|//|<-)\s*[A-Za-z\d].*|(?<=[\]})\"'])\s*[,;+]\s*$|(?<=\d)(?:\.0{1,20})?[eE]\+00\b")
_NAME = re.compile(
    r"^[\s\"]*+(?:(?i:r|row ?)\d\"?(?:[,;\t:)]| ?=|(?=[ |]))|[A-Ja-j](?:[:)]| ?=)|\d[:)](?=\s))"
)
_WRAPPING = str.maketrans("[]{}()\"'`", " " * 9)
_EXCLAIMED = re.compile(rf"({SHEET_ERROR})|!")  # a bar, unless it ends an error such as #REF!
_BLANK_WORD = re.compile(r"(?i)\b(?:null|none|nil|nan|na)\b")
_BETWEEN = re.compile(r"[\s|,;/]+")
_BARE = re.compile(r"[\d.,;\t ]*|\|[\d.| ]*\||[-+]*")  # nothing to take off
_COLUMN_NAME = re.compile(r"[A-TVWa-tvw]\w*\d")
_LETTERS = re.compile(r"[A-Y\d._*-]+|[a-y\d._*-]{4,}")
_UNKNOWN_BLANKS = re.compile(
    r"(?=.*[?#].*[?#])(?=.*[\d?])(?:[\d?#]{9}|(?:[\d?#]{3} ?){3}|(?:[\d?#] ){8}[\d?#])"
)
# Nine cells, and then words or a rating.
_REMARKED = re.compile(
    r"((?:[\s|,;]*+[0-9._*xX-]){9}[ |]*?)(?:  +\d\d+|[ \t,;]++(?!(?i:nan|null|none|nil)\b)"
    r"(?:[^\d.]{0,4}[a-wyz]{2}.*|\(?(?:[A-Z]+[=: ] ?)?\d+\.\d[\d./]*\)?(?: +[A-Za-z].*)?))\s*"
)
_LONGER_CELL = re.compile(r"\.0|(?<![\d.])\d\d(?![\d.])")
_STARRED = re.compile(r"^[*#](?=[1-9])|(?<=[1-9])[*#]$")  # as HoDoKu marks the cells of a step
_IN_TWOS = re.compile(r"(?!.{36}$|.{49}$)(?:[\s|]*(?:[012.]\d|\.\.))++[\s|]*$")
_NUMBER = re.compile(r"0?[1-9]|1\d|2[0-5]")
_FRAME = re.compile(r"[\s|,;:+=~^#/\\._*-]*")


def _fields(text: str) -> list[str] | None:
    if (delimiter := max("\t;,|", key=text.count)) != "|":
        fields = [field.strip("| \t") for field in text.split(delimiter) if field.strip() != "|"]
        is_grouped = len(fields) < 9 and any(re.match(r"(?!\d+\.0|[nN]).{3}", field) for field in fields)
        return None if len(fields) < 4 or is_grouped else fields
    text = re.sub(r"(?<=\s)\|\|(?=\s)", "|", text.strip())
    fields = (text[1:-1] if text[0] == text[-1] == "|" and text.count("|") != 8 else text).split("|")
    is_ruled = len(fields) > 3 and all(len(field) < 4 and len(field.strip()) < 2 for field in fields)
    return [field.strip() for field in fields] if len(fields) > 7 or is_ruled else None


class Row:
    """`text` has every character in its place. If it is `delimited`, an empty cell is a blank."""

    beside = ("", "")  # the numbers that were taken off its left and its right

    def __init__(self, text: str, line: int) -> None:
        fields, words = _fields(text), [word for word in _BETWEEN.split(text) if word]
        is_even = len(words) < 8 and len(set(map(len, words))) == 1 and text.count(".0 ") < 3
        is_numbers = (text[30:] or "   |" in text) and "  " in text and all(map(_NUMBER.fullmatch, words))
        is_compact = (len(words) <= 3 or is_even) and not is_numbers
        cells = fields or (list("".join(words)) if is_compact else [_STARRED.sub("", word) for word in words])
        self.text, self.line, self.cells, self.delimited = text, line, cells, bool(fields)
        self.blanks = {cell for cell in set(cells) if cell and is_blank(cell)}
        digits, marks = [cell for cell in cells if cell and cell not in self.blanks], set("".join(cells))
        self.bars, self.is_gap = text.count("|"), not text.strip(" ") and len(text) < 9
        self.has_digits, self.is_clean = bool(re.search(r"[^\W_xX]", text)), all(map(is_cell, set(cells)))
        # Nine dashes may be a border or a row of blanks, and so are neither a sure border nor solid.
        self.is_border = bool(_FRAME.fullmatch(text)) and (len(marks) > 1 or not marks <= set("._*-"))
        sure = "._*xX" if " " in text.strip() and cells[3:] else ".xX"
        self.is_solid = self.has_digits or (not self.is_border and not self.blanks.isdisjoint(sure))
        self.is_word = self.has_digits and "".join(cells).isalpha() and not (cells[9:] or 0 < self.bars < 8)
        # A row of 16 or 25 cells may be a whole small puzzle, and is one if a digit repeats.
        self.is_small = len(cells) in (16, 25) and set(digits) <= set("12345"[: side_of(len(cells))])
        self.repeats = len(set(digits)) < len(digits)
        most = 50 if fields or _IN_TWOS.match(text) else 25
        self.is_too_wide = self.has_digits and (len(cells) > most or set(map(len, cells)) == {9})
        parts = [part for part in text.split("|") if part.strip() and self.bars and not fields]
        walls = tuple(len(_BETWEEN.sub("", part) if is_compact else part.split()) for part in parts)
        self.walls = walls[walls == (1, 3, 3, 3) :]  # the cells between each bar and the next, without a name


def has_unknown_blanks(text: str) -> bool:
    """Whether this is a row with ? or # for its blanks, which would pass for prose or a comment."""
    return len(text) < 50 and bool(_UNKNOWN_BLANKS.fullmatch(_BETWEEN.sub(" ", text).strip()))


def _row(text: str, line: int, midway: bool) -> Row | None:
    if midway and (remarked := _REMARKED.fullmatch(text)) and not _LONGER_CELL.search(remarked[1]):
        text = remarked[1]
    if _BARE.fullmatch(text) or has_unknown_blanks(text):
        return Row(text, line)
    text = _TAIL.sub("", text.replace(" : ", " | ") if "|" in text else text)
    text = _NAME.sub(lambda name: " " * len(name[0]), text)
    text = _EXCLAIMED.sub(lambda found: found[1] or "|", text).translate(_WRAPPING)
    left, right = text.find("|"), text.rfind("|") + 1
    if text.count("|") in (4, 10) and "||" not in text and len(text[:left].strip()) < 2:
        text = " " * left + text[left:right]  # without the numbers and remarks outside a whole frame
    content, fields = _BETWEEN.sub("", _BLANK_WORD.sub("0", text)), _fields(text) or []
    is_even = content[3:] and len(set(map(len, _BETWEEN.sub(" ", text).split()))) == 1
    is_walled = left >= 0 and (text[11:] or "  " in text)
    is_lettered = _LETTERS.fullmatch(content) and (is_even or is_walled) and not in_heading(text)
    has_words = re.search(r"[^\W\d_xX][a-wyz]", _BLANK_WORD.sub("", text))
    is_cells = len(re.findall(r"[^0-9._*xX-]", content)) * (5 if has_words else 2) < len(content)
    is_spoilt = len(fields) == 9 and (midway or sum(map(str.isdigit, fields)) > 1)
    row = Row(text, line) if _FRAME.fullmatch(content) or is_lettered or is_cells or is_spoilt else None
    is_names = row and row.cells[3:] and all(map(_COLUMN_NAME.fullmatch, row.cells[1:]))
    return None if is_names else row


def split(text: str, line: int = 0, midway: bool = False) -> Row | None:
    """The line as a row, which may be damaged or may be a border; None if it is prose."""
    if (row := _row(text := _LEAD.sub("", text), line, midway)) and row.text != text:
        left, right = text[: len(row.text) - len(row.text.lstrip())].strip(), text[len(row.text) :].strip()
        row.beside = left * left.isdecimal(), right * right.isdecimal()
    return row
