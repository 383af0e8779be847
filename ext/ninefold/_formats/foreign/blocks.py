"""Finds the notations that take several lines, and tells where each ends."""

import re
from functools import partial
from itertools import product
from typing import NamedTuple

from ninefold._board.classic import BLANK
from ninefold._board.errors import PuzzleError
from ninefold._formats.cells import is_unlikely, side_of
from ninefold._formats.collector import Collector
from ninefold._formats.foreign import notations, signs
from ninefold._formats.labels import CUT, tidy
from ninefold._formats.lines import from_run
from ninefold._formats.record import Record, attempt, damaged
from ninefold._formats.source import Line, Source

_MOST_LINES = 25_000
_KILLER_ROW = re.compile(r"\s*(?=.*[<>^`v])[0-9A-Za-jv<>^`',.]{9}\s*")
_ISS_LINE = re.compile(r"\s*+(?:~|\.++(?:~|[A-Z]))[\w.~%=+\s-]*(?:(?<=\s)#.*)?")
_LONE_RULE = re.compile(r"\s*\.[A-Z][^.]*")
_ONCE = re.compile(r"\.Shape|[Rr]\w[Cc]\w_|\.(?!End|Or\b|And\b)[A-Z][^.]*")  # what no puzzle states twice
_MAY_GO_ON = "the lines beside it, which may be part of it; the format one joins them, and lines parts them"


class Taken(NamedTuple):
    record: Record
    height: int


def _read(name: str, texts: list[str], line: Line) -> Taken:
    return Taken(attempt(line.number, notations.from_marked, name, "\n".join(texts)), len(texts))


async def _iss_lines(source: Source, first: str, is_one: bool) -> list[str]:
    """A file may hold a puzzle a line. But an indented line goes on, and one rule alone is no puzzle."""
    texts, is_listed, end = [first], is_one or bool(_LONE_RULE.fullmatch(first)), 1
    has_shape = ".Shape" in first
    while (
        len(texts) < _MOST_LINES and (line := await source.peek(len(texts))) and (is_one or line.text.strip())
    ):
        text = line.text
        if text.strip() and not text.lstrip().startswith("#"):
            is_indented = len(text) - len(text.lstrip()) > len(first) - len(first.lstrip())
            is_listed |= not is_indented and bool(_LONE_RULE.fullmatch(text))
            goes_on = is_listed or is_indented or text.lstrip()[0] == "~"
            if not (_ISS_LINE.fullmatch(text) and goes_on) or (has_shape and ".Shape" in text):
                break
            has_shape, end = has_shape or ".Shape" in text, len(texts) + 1
        end = len(texts) + 1 if signs.ISS_NOTE.match(text) else end
        texts.append(line.raw if signs.ISS_NOTE.match(text) else text)
    return texts[:end]


def _once(text: str) -> set[str]:
    cages = (cell for cage in re.findall(r"\.Cage~[^.]*", text) for cell in cage.split("~")[2:])
    return {*map(str.strip, _ONCE.findall(text)), *cages}


def _with_givens(text: str, givens: Record) -> Record | None:
    side = 0 if givens.error or givens._has_rules else side_of(len(givens.sudoku.givens))
    if not 0 < side <= 16 or givens.sudoku.digits != tuple(range(1, side + 1)):
        return None
    places = map("R{0[0]}C{0[1]}".format, product(signs.ISS_PLACES[:side], repeat=2))
    pairs = zip(places, givens.sudoku.givens, strict=True)
    digits = "".join(f".~{place}_{int(digit, 36)}" for place, digit in pairs if digit != BLANK)
    record = attempt(givens.line, notations.from_marked, "iss", f".Shape~{side}x{side}{digits}\n{text}")
    record.label = givens.label
    return record


async def _iss(source: Source, line: Line, found: Collector) -> Taken:
    texts = await _iss_lines(source, line.text, found.form == "one") if found.form != "lines" else [line.text]
    record, height = _read("iss", texts, line)
    text = "".join(re.sub("#.*", "", text) for text in texts)
    record.label = record.label or tidy(line.raw.partition("#")[2])
    if found.form == "one" or (found.count == 1 and not found.form and not re.search(r"~[Rr]|Shape", text)):
        record._onto = partial(_with_givens, "\n".join(texts))
    gap = [] if found.form else await source.run(lambda text: not text.strip() or text[0] == "#", 20, height)
    below = "" if found.form else await source.text(height + len(gap))
    goes_on = bool(_ISS_LINE.fullmatch(below)) and _once(text).isdisjoint(_once(below))
    is_in_doubt, found.goes_on = (goes_on or found.goes_on) and not record.error, goes_on
    return Taken(record._doubted(_MAY_GO_ON) if is_in_doubt else record, height)


def _with_cages(text: str, is_first: bool, givens: Record) -> Record | None:
    """Cages belong to the givens before them, unless both are whole puzzles among others."""
    from ninefold._formats.foreign.typed_killer import read_cages, read_map

    if givens.error or givens.sudoku.constraints or not side_of(len(givens.sudoku.givens)):
        return None
    board = givens.sudoku
    try:
        killer = (read_cages(text, board.side) if signs.CAGE_LINE.match(text) else read_map(text)).sudoku
        is_whole = sum(len(cage._cells()) for cage in killer.constraints) == len(board.givens)
        is_puzzle = board.givens.count(BLANK) <= len(board.givens) - 17
        if killer.side != board.side or (is_whole and is_puzzle and not is_first):
            return None
        digits = min(board.digits, killer.digits)  # either may show that they start at 0
        return givens._as(board._replace(constraints=killer.constraints, digits=digits))
    except PuzzleError as error:
        return damaged(givens.line, f"killer: {error}")


async def _cage_lines(source: Source) -> list[str]:
    """They end with the last of them, or at a gap after which the cells start over."""
    texts, seen, end = list[str](), set[str](), 0
    while len(texts) < 999 and sum(map(bool, texts[end:])) < 4 and (line := await source.peek(len(texts))):
        places = set(re.findall(r"r\d+ ?c\d*|\b\d+c\d+\b", line.text.lower()))
        if len(texts) > end and places & seen:
            break
        texts.append(line.text)
        seen, end = seen | places, len(texts) if places else end
    return texts[:end]


async def _map_lines(source: Source, first: str) -> list[str]:
    width = len(signs.map_cells(first))
    if not (4 <= width <= 25 and signs.MAP_ROW.fullmatch(first)):
        return []
    rows = await source.run(
        lambda text: signs.MAP_ROW.fullmatch(text) or not re.search(r"\w", text), 2 * width + 4
    )
    widths = [len(signs.map_cells(row)) for row in rows if re.search(r"[\w.]", row)]
    is_map = len(widths) > 3 and set(widths[1:]) != {len(widths) - 1} and abs(len(widths) - width) < 3
    totals = await source.run(signs.TOTALS.match, 999, len(rows)) if is_map else []
    return rows + totals if totals else []


async def _layers(source: Source, first: str) -> list[str]:
    side = int(size[1]) if (size := re.fullmatch(r"(\d\d?) \1\s*", first)) else 0
    rows = await source.run(lambda text: len(text.split()) == side, 2 * side, 1)
    names = set(" ".join(rows[side:]).split())
    return [first, *rows] if rows and len(rows) == 2 * side and len(names) > side + 1 else []


async def read(source: Source, line: Line, found: Collector) -> Taken | None:
    """The puzzle that starts at `line`, if that is in one of these notations."""
    text = line.text
    if _ISS_LINE.fullmatch(text) and signs.in_text(text)[0]:
        return await _iss(source, line, found)
    if found.form == "lines" or (found.streak > 1 and text.isalpha()):  # a word among lines must not wait
        return None
    if notations.MOVE.fullmatch(text):
        moves = await source.run(notations.MOVE.fullmatch, _MOST_LINES)
        record = damaged(line.number, "these are moves in a game, and no puzzle comes just before them")
        record._onto = partial(notations.played, moves)
        return Taken(record, len(moves))
    if _KILLER_ROW.fullmatch(text) and len(texts := await source.run(_KILLER_ROW.fullmatch, 9)) == 9:
        return _read("killer pointers", texts, line)
    is_sukaku = signs.SUKAKU_ROW.fullmatch
    if is_sukaku(text) and len(texts := await source.run(is_sukaku, 9)) == 9:
        sukaku = notations.sukaku(re.sub(r"[\s|]", "", "".join(texts)), line.number)
        return Taken(sukaku, 9) if sukaku else None
    if texts := await _layers(source, text):
        return _read("killer layers", texts, line)
    is_listed = signs.CAGE_LINE.match(text)
    if texts := await (_cage_lines(source) if is_listed else _map_lines(source, text)):
        taken = _read("killer cages" if is_listed else "killer map", texts, line)
        taken.record._onto = partial(_with_cages, "\n".join(texts), found.count == 1)
        return taken
    return None


async def read_saved_game(source: Source, line: Line) -> Record:
    """KSudoku's, which is XML."""
    texts = await source.run(lambda text: "</ksudoku>" not in text, _MOST_LINES)
    record, height = _read("ksudoku", [*texts, await source.text(len(texts))], line)
    source.drop(height)
    return record


def _is_wrapped(parts: list[str], side: int) -> bool:
    """Rather than a grid whose rows do not divide evenly, or several small puzzles."""
    widths = list(map(len, parts))
    is_grid = widths.count(side) > side // 2 or (len(parts) == side and 2 * min(widths) > side)
    return not is_grid and (side == 9 or len(set(widths)) > 1 or bool(re.search("[A-W]", "".join(parts))))


async def read_whole(source: Source) -> Record | None:
    """Takes all the lines, if they are a grid's cells, a link or an ISS string, broken in any place."""
    texts = await source.run(lambda text: len(text) < 10_000, 2000)
    kept = [text.strip() for text in texts if re.match(r"\s*+(?:[^#]|#ninefold=)", text)]
    whole, record = "".join(kept), None
    if len(kept) < 2 or await source.peek(len(texts)) or any(map(signs.ISS_NOTE.match, texts)):
        return None
    found, rest = signs.in_text(whole)
    parts = [re.sub(r"(?<!\S)(\S) (?=\S(?!\S))", r"\1", text) for text in kept]
    if re.fullmatch(r"[0-9A-PxX._*-]+", cells := "".join(parts)) and (side := side_of(len(cells))):
        record = attempt(1, from_run, cells) if _is_wrapped(parts, side) else None
    elif len(found) == 1 and rest == CUT and max(map(whole.count, (".Shape", "://", "N4Ig", "{"))) < 2:
        record = attempt(1, notations.from_marked, *found[0])
    if record and not (record.error or is_unlikely(record)):
        source.drop(len(texts))
        return record
    return None
