"""Plain text. Each line is a puzzle, part of a grid, a comment, a title, prose or a damaged record."""

import re
from contextlib import suppress
from functools import partial

from ninefold._board.classic import DIGITS
from ninefold._formats import grids, lines, rows
from ninefold._formats.cells import BLANKS, CELL, GRID, SHEET_ERROR, from_word, has_grid, quoted, wrong_length
from ninefold._formats.collector import Collector
from ninefold._formats.foreign import blocks, notations
from ninefold._formats.labels import CUT, ONE_COLUMN, PUZZLE_NAME, SOLUTION
from ninefold._formats.record import Record, attempt, damaged, is_full, records_in
from ninefold._formats.source import CONTROL, LONGEST_LINE, NOT_TEXT, Line, Source
from ninefold._model.variant_names import in_heading

# "#12 <puzzle>" is numbered. "#" in place of a puzzle's cells is damage, as is a spreadsheet's #REF!.
_COMMENT = re.compile(
    rf"\s*+(?!{SHEET_ERROR}\s*(?:$|[,;\t|]|\d{{81}}))"
    rf"(?://|%|#(?!ninefold=|\d{{1,9}}[\s:.,)].{{0,200}}?\S{{70}}|(?!#*$)(?:#|{CELL}){{80}}(?:$|[,;\t])))"
)
# Never the remains of a puzzle: a numbered title, a level, a section, the end of a block, or a long rule.
HEADING = re.compile(
    r"(?i)\s*(?:(?:grid|puzzle|sudoku|game|no|day|level|round)\W*\d+|(?:very )?(?:easy|medium|hard|expert)"
    r"|\[(?:/\w+|code|quote|(?-i:[A-Z])\w+)\]|```\w*|\"{3}|'{3}|</\w+>|[-=*_~]{20,})\W*"
)
_WORD = re.compile(r"(?![-=*_~]{3})[!-/:-~]{1,19}")
_STATISTIC = re.compile(r"[A-Za-z][\w /-]*: +\S+")


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text)) and not rows.has_unknown_blanks(text)


def starts_block(text: str) -> bool:
    """Whether a line begins a grid or a table, so that words above it are a title."""
    row, names = rows.split(text[:999]), re.split(r'"?[\t,;|] ?"?', text.strip('"'))
    is_row = row and ((4 <= len(row.cells) <= 25 and row.is_clean and row.is_solid) or "-+" in text)
    is_header = ONE_COLUMN.fullmatch(text) or (names[1:] and any(map(PUZZLE_NAME.fullmatch, names)))
    return bool(is_header or is_row) and not has_grid(text)


async def _is_lost_record(source: Source, found: Collector, text: str) -> bool:
    """Whether a line that is no puzzle stands where a list of one puzzle a line has one."""
    is_heading = HEADING.fullmatch(text) or SOLUTION.match(text) or in_heading(text)
    if found.form or is_heading:
        return found.form == "lines"
    if not found.streak:  # above a list, a lone word is a title only if it has a capital or a number
        is_word = not (found.count or found.titles) and _WORD.fullmatch(text) and not text.istitle()
        if not (is_word and lines.read(await source.text(1), 0)):
            return False
        after = await source.peek(2, wait=False)
        return bool(lines.read(after.text, 0)) if after else not source.is_closed
    wait = found.streak < 2 or found.above_last == "prose"
    below = await source.text(1, wait)
    if found.above != "record":  # then the list must have a blank line between all its puzzles
        is_spaced = found.above == found.above_last == "blank" and found.streak > 1 and not below.strip()
        return is_spaced and has_grid(await source.text(2, wait))
    if found.above_last == "prose" and lines.read(below, 0):  # perhaps each puzzle has a title
        return has_grid(await source.text(2, wait=False))
    if _STATISTIC.fullmatch(text) and _STATISTIC.fullmatch(below):
        return False
    if starts_block(below) and (below[0].isalpha() or starts_block(await source.text(2))):
        return False
    most = 8 if found.streak < 2 else 0
    others = await source.run(lambda text: text.strip() and not lines.read(text, 0), most, 1)
    return found.streak > 1 or bool(lines.read(await source.text(1 + len(others)), 0))


def _is_like(first: rows.Row, text: str) -> bool:
    """Whether a line is a border, or a row of the same small grid."""
    if not (text.strip() and (row := rows.split(text[:99]))):
        return False
    width = 9 if first.bars else len(first.cells)
    is_as_wide = row.bars == first.bars if first.bars else len(row.cells) == width > 3
    return row.is_border or (is_as_wide and set("".join(row.cells)) <= set(BLANKS + DIGITS[:width]))


async def _stray(source: Source, found: Collector, line: Line) -> None:
    text, row = line.text.strip(), rows.split(line.text)
    cause = lines.damage(line.text, after_puzzle=found.streak > 0)
    if not cause and row and row.has_digits and row.is_clean and row.blanks and row.cells[8:]:
        cause = wrong_length(row.cells) * (not re.fullmatch(r"[\d: -]+", text) or len(row.cells) == 9)
    if not cause and row and row.has_digits:
        alike = await source.run(partial(_is_like, row), 12)
        if len(alike) > (not row.delimited):
            cause = "the rows from here do not make a whole grid"
            source.drop(len(alike) - 1)
    if not cause and await _is_lost_record(source, found, text):
        is_cells = re.fullmatch(rf"(?=.*\d){CELL}+", text)
        cause = wrong_length(text) if is_cells else f"{quoted(text)} stands in place of a puzzle"
    source.drop()
    if cause:
        found.add(damaged(line.number, cause))
    elif row and not row.has_digits:
        found.blank()
    else:
        found.prose(line.raw, line.number)


async def read_next(source: Source, found: Collector, line: Line) -> None:
    """Reads `line`, which is next in `source`, and any lines below that belong with it."""
    text = line.text
    # Among lines, only what may well start a grid makes the reader of a pipe wait for more.
    is_short = len(text) < 999 and not has_grid(text)
    may_be_grid = is_short and (found.streak < 2 or re.search(r"[\d|+.,;\t].{3}|.{3}\d", text))
    # A spreadsheet shows these in a column that is too narrow.
    is_in_list = line.number == 1 or (found.streak and found.above == "record")
    is_hashes = is_in_list and text.startswith("###") and not text.strip("# ")
    if line.is_cut or CONTROL.search(text):
        too_long = f"the line is longer than {LONGEST_LINE:,} bytes"
        found.add(damaged(line.number, NOT_TEXT if CONTROL.search(text) else too_long))
        while source.ahead.pop(0).is_cut and await source.peek():
            pass
    elif not text.strip() and (found.streak or (len(text) < 9 and "\t" not in text)):
        source.drop()
        found.blank()
    elif is_comment(text) and (not is_hashes or is_comment(await source.text(1, wait=False))):
        source.drop()
        found.prose(line.raw.strip().lstrip("#/%"), line.number, is_comment=True)
    elif taken := await blocks.read(source, line, found):
        source.drop(taken.height)
        found.add(taken.record, is_block=taken.height > 1)
    elif found.form != "lines" and may_be_grid and (block := await grids.gather(source)):
        source.drop(len(block))
        for record in grids.records(block, not found.count, "".join(found.titles[-1:])):
            found.add(record, is_block=True)
    elif records := lines.read(text, line.number, found.paired):
        source.drop()
        for record in records:
            found.add(record)
        if len(records) == 1 and not (records[0].error or is_full(records[0])):
            found.paired = len(text) > 162 and lines.without_grids(text).count(CUT) > 1
    else:
        await _stray(source, found, line)


async def _read_all(source: Source, found: Collector) -> None:
    while line := await source.peek():
        await read_next(source, found, line)


def inside(text: str, line: int) -> list[Record]:
    """The records in a table's cell or a string, which stands on `line`."""
    if GRID.fullmatch(text):
        return [attempt(line, from_word, text)]
    records = notations.decode(text, line) if len(text) > 7 else []
    if records or (len(text) < 16 and "\n" not in text and not re.search(r"\d[eE]\+", text)):
        return records
    source, found = Source(), Collector("text")
    source.add(text.encode(errors="replace"), is_last=True)
    with suppress(StopIteration):
        _read_all(source, found).send(None)
    for record in (records := list(records_in(found.finish(must_report=False)))):
        record.line, record.error = line, record.error and re.sub(r"\d+", str(line), record.error, count=1)
    return records
