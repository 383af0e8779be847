"""Puzzles of any size that are written on one line, with whatever stands around them."""

import re
from collections.abc import Sequence
from itertools import groupby

from ninefold._board.classic import BLANK, has_clash
from ninefold._board.errors import PuzzleError
from ninefold._formats import cells, rows, samurai
from ninefold._formats.cells import CELL, GRID, WORD, dotted, is_region_map, side_of, wrong_length
from ninefold._formats.fields import Chooser, Field
from ninefold._formats.foreign import notations, signs
from ninefold._formats.labels import CUT, LONGEST_LABEL, label_of
from ninefold._formats.record import Record, attempt, damaged, is_full

NEARLY_A_GRID = 70  # words this long are grids or damaged ones; hashes and other labels are shorter

_SYMBOLS = re.compile(r"(?<![^\s,;:|\"'(])[0-9A-Ya-y._*-]{16,}+(?![^\s,;:|\"')])")
_BORDER = re.compile(r"[-*]*\+[-+*]*|-{10,}")
_STUMP = re.compile(rf"(?=.*\d)(?=.*[.0_*xX-]{{2}})(?!\d+\.\d+$){CELL}{{5,}}")  # not a date or a version


def without_grids(text: str) -> str:
    return WORD.sub(lambda word: CUT if GRID.fullmatch(word[0]) else word[0], text)


def _is_damaged_grid(word: str) -> bool:
    strays = len(re.sub(rf"{CELL}|\+", "", word)) / len(word) if re.search(r"\d", word) else 1
    if len(word) >= NEARLY_A_GRID:
        return strays <= 0.25 or word.count(".") > 20 or len(word) in (81, 144, 256, 625)
    return len(word) >= 26 and strays <= 0.1 and ".." in dotted(word)


def from_run(run: Sequence[str], line: int) -> Record:
    """All the cells in one row, whose length is all that tells the size."""
    side, doubt = side_of(len(run)) or 9, f"{len(run)} cells, not 81"
    try:
        record = samurai.read(run, line) if samurai.fits(run) else cells.from_cells(run, line, side)
    except PuzzleError as error:
        raise PuzzleError(f"{doubt}; {error}" if side < 9 else str(error)) from None
    givens = record._variant.givens if record._variant and side != 9 else "A"
    record._doubt = doubt * (max(givens) <= "9" and not has_clash(givens[:81].ljust(81, BLANK)))
    return record


def from_table(table: Sequence[Sequence[str]], line: int) -> Record:
    run = samurai.cells_in(table)
    return samurai.read(run, line) if run else cells.from_rows(table, line)


def _classic(text: str, words: list[str], line: int, paired: bool) -> tuple[list[Record], str]:
    long = [word for word in words if word[NEARLY_A_GRID:] and (GRID.match(word) or _is_damaged_grid(word))]
    fields = [Field("", word, line, [attempt(line, cells.from_word, word)]) for word in long]
    chosen, rest = [field.records[0] for field in Chooser().puzzles(fields)], without_grids(text)
    if rest.count(CUT) == 1 and is_full(chosen[0]):
        is_lost = paired and rest.strip(" ") != CUT and not re.search("(?i)solution|answer", rest)
        cause = damage(rest, bool(re.search(r"\.\.|\d{14}", rest))) or cells.ONLY_A_SOLUTION * is_lost
        chosen = [damaged(line, cause)] if cause else chosen
    return chosen, rest


def _grouped(text: str, words: list[str], line: int) -> tuple[list[Record], str] | None:
    """81 cells in equal groups, such as nine rows with a slash between them, or with spaces for blanks."""
    kept = [word for word in words if not _BORDER.fullmatch(word)]
    for size, run in groupby(kept, lambda word: len(word) if re.fullmatch(f"{CELL}+", word) else 0):
        whole = "".join(groups := list(run))
        if size in ((3, 9, 27) if kept == words else (1, 3, 9)) and len(whole) == 81 and whole.strip("-_*."):
            rest = text[: text.find(groups[0])] + CUT + text[text.rfind(groups[-1]) + size :]
            is_sukaku = size == 9 and signs.SUKAKU_ROW.fullmatch(whole)
            lone = damaged(line, "a Sukaku needs nine characters for each of 81 cells")
            return [lone if is_sukaku else attempt(line, cells.from_cells, whole)], rest * (kept == words)
    is_spaced = len(text) == 81 and re.fullmatch(r"[1-9 ]+", text) and "  " in text and len(words) > 9
    return ([Record(line, text.replace(" ", BLANK))], "") if is_spaced else None


def _other_size(word: str, line: int) -> Record | None:
    """None for a word that is not worth reading so. The readers of 9x9 puzzles then say what is wrong."""
    digits, half, side = set(word.upper()).difference("._*-X0"), len(word) // 2, side_of(len(word))
    is_in_range = side > 9 or max(digits) <= str(side) if digits else word[0] in ".0"
    if is_region_map(word) or samurai.fits(word) or (side not in (0, 9) and is_in_range):
        return notations.sukaku(word, line) or attempt(line, from_run, word)
    if len(word) % 2 == 0 and is_region_map(word[half:]):
        return cells.with_regions(attempt(line, from_run, word[:half]), word[half:])
    if side_of(half) > 9 and re.fullmatch(r"(?:[012.]\d|\.\.)++", word):
        numbers = cells.chunks(word.replace(".", "0"), 2)
        return notations.sukaku(word, line) or attempt(line, from_run, numbers)
    return notations.sukaku(word, line)


def _others(text: str, words: list[str], line: int) -> tuple[list[Record], str]:
    """Other sizes, candidates and maps of regions, as one word or in equal groups."""
    sizes = {len(word) for word in words}
    text = "".join(words) if len(sizes) == 1 and len(words) in (min(sizes), min(sizes) ** 2) else text
    found = {word: record for word in _SYMBOLS.findall(text)[:8] if (record := _other_size(word, line))}
    rest, records = _SYMBOLS.sub(lambda word: CUT if word[0] in found else word[0], text), [*found.values()]
    # Beside a puzzle, a full grid is its solution. After other text, a number is most often not a puzzle.
    records = [record for record in records if record.error or BLANK in record.sudoku.givens] or records
    is_first = rest.lstrip(' "').startswith(CUT)
    return [record for record in records if is_first or not (record.error or cells.is_unlikely(record))], rest


def _spread(run: list[str], line: int) -> Record:
    """Single cells with something between them, and perhaps a label or the solution's cells."""
    # A first field of one digit could as well be a cell too many.
    is_first = len(run) in (82, 163) and run[0].lstrip("-").rstrip(".0")[1:] and not cells.is_blank(run[0])
    is_last = len(run) in (82, 163) and (not cells.is_cell(run[-1]) or (not run[-1] and all(run[:-1])))
    label = run.pop(0 if is_first else -1) if is_first or is_last else ""
    pairs = zip(run, run[81:], strict=False)
    is_solved = len(run) == 162 and all(given == digit or cells.is_blank(given) for given, digit in pairs)
    record = from_run(run[:81] if is_solved else run, line)
    record.label = label[:LONGEST_LABEL]
    return record


def read(text: str, line: int, paired: bool = False) -> list[Record]:
    """The records in `text`. `paired` says that the line above had a solution beside its puzzle."""
    if GRID.fullmatch(text):
        return [attempt(line, cells.from_word, text)]
    if (records := notations.decode(text, line)) or len(text) < 16:
        return records
    words = WORD.findall(text)
    found = _classic(text, words, line, paired) if cells.has_grid(text) else _grouped(text, words, line)
    records, rest = found or _others(text, words, line)
    for record in records:
        record.label = label_of(rest)
    row = None if records or len(re.findall(r"[\s,;|]", text)) < 15 else rows.split(text)
    is_spread = row and row.has_digits and (row.cells[50:] or (side_of(len(row.cells)) and row.is_clean))
    return [attempt(line, _spread, row.cells)] if row and is_spread else records


def damage(text: str, after_puzzle: bool) -> str:
    """What is wrong with a line that has no puzzle, if it shows signs of one."""
    if hashed := re.match(r"(?=#{0,80}\d)(?=\d{0,80}#)[\d#]{81}(?!\S)", text):  # elsewhere, # parts words
        return wrong_length(hashed[0])
    if re.fullmatch(rf'("?)(?:{cells.MISSING}|ERROR)\1', text.strip()) and (after_puzzle or text != '""'):
        return f"{text.strip()!r} stands in place of a puzzle"
    words = [word for word in WORD.findall(text) if word.strip("-_*+.") or len(set(word)) == 1]
    if any(re.fullmatch(r"\d\.?\d{0,20}[eE]\+(?:[67]\d|80)|[1-9]\d{14}0{45,65}", word) for word in words):
        return cells.ROUNDED
    longest, stumps = max(words, key=len, default=""), [word for word in words if _STUMP.fullmatch(word)]
    if (longest.strip("-_*=~") and _is_damaged_grid(longest)) or re.fullmatch(r"\.{78,84}", longest):
        broken = f"the puzzle is broken into runs of {' and '.join(str(len(word)) for word in stumps)} cells"
        is_broken = stumps[1:] and 79 <= sum(map(len, stumps)) <= 82
        return broken if is_broken else wrong_length(re.sub(r"\+(?=[1-9])", "", longest))
    is_stump = stumps and (after_puzzle or (text.strip() == longest and not longest.isdigit()))
    return wrong_length(max(stumps, key=len)) if is_stump and sum(map(str.isalpha, words)) < 2 else ""
