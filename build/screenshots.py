"""Screenshots of made-up Sudoku apps, for testing and measuring the picture reader."""

import io
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from ninefold import solve
from ninefold._board.classic import BLANK, CELLS, PEERS, candidates


class Style(NamedTuple):
    page: str
    cell: str
    thin: str
    thick: str
    given: str
    entry: str
    highlight: str
    other_boxes: str = ""
    gap: int = 0  # between cells that are tiles
    digit: float = 0.68
    under_givens: str = ""
    bold_givens: bool = False
    prizes: int = 0  # shaded cells, in a row


STYLES = {
    "plain": Style("#ffffff", "#ffffff", "#999999", "#000000", "#000000", "#1a56db", "#fff3b0"),
    "airy": Style("#ffffff", "#ffffff", "#bec6d4", "#344861", "#344861", "#0072e3", "#bbdefb"),
    "dark": Style("#121212", "#1e1e1e", "#444444", "#aaaaaa", "#eeeeee", "#64b5f6", "#37474f"),
    "black": Style("#000000", "#000000", "#555555", "#ffffff", "#ffffff", "#ffb74d", "#303060"),
    "night": Style("#0f172a", "#1e293b", "#0f172a", "#020617", "#e2e8f0", "#4ade80", "#334155"),
    "sepia": Style("#e8dcc0", "#f6edd8", "#b8a888", "#5b4636", "#3b2f24", "#b03a2e", "#e6cf9a"),
    "chequered": Style(
        "#f4f4f4", "#ffffff", "#aaaaaa", "#333333", "#111111", "#2e7d32", "#ffe082", "#dddddd"
    ),
    "tiles": Style("#5c6bc0", "#ffffff", "#5c6bc0", "#5c6bc0", "#212121", "#d81b60", "#c5cae9", gap=3),
    "grey entries": Style("#fafafa", "#fafafa", "#cccccc", "#222222", "#000000", "#8a8a8a", "#e3f2fd"),
    "small digits": Style(
        "#eef2f5", "#ffffff", "#c8d0d8", "#607080", "#203040", "#7b1fa2", "#d0f0e0", digit=0.52
    ),
    "large digits": Style(
        "#ffffff", "#fffef5", "#808080", "#202020", "#000000", "#0000ee", "#ffff80", digit=0.85
    ),
    "green": Style("#1b4332", "#2d6a4f", "#52b788", "#d8f3dc", "#ffffff", "#ffd166", "#40916c", "#245a42"),
    "blue givens": Style("#ffffff", "#ffffff", "#b0b8c4", "#30405a", "#1048c8", "#000000", "#e8eef8"),
    "slate": Style("#ffffff", "#ffffff", "#bec6d4", "#344861", "#344861", "#325aaf", "#e2ebf3"),
    "shaded givens": Style(
        "#ffffff", "#ffffff", "#999999", "#000000", "#000000", "#000000", "#ffd700", under_givens="#dddddd"
    ),
    "bold givens": Style(
        "#ffffff", "#ffffff", "#999999", "#000000", "#000000", "#000000", "#d8e8ff", bold_givens=True
    ),
}


class Shot(NamedTuple):
    file: bytes
    entries: str


def screenshot(puzzle: str, style: Style, font: Path | None, random: Random, mistakes: int = 0) -> Shot:
    """A game in progress, with a heading and a number pad. Without a `font` it has Pillow's own, Aileron.

    So many `mistakes` clash with a given, and are red.
    """
    pitch = random.randint(34, 110)
    left, top = random.randint(4, pitch), random.randint(pitch, 3 * pitch)
    image = Image.new("RGB", (9 * pitch + 2 * left, top + 12 * pitch), style.page)
    draw, solution = ImageDraw.Draw(image), solve(puzzle).solution or ""

    def write(text: str, x: float, y: float, size: float, colour: str, bold: bool = False) -> None:
        face = ImageFont.truetype(font, size * pitch) if font else ImageFont.load_default(size * pitch)
        draw.text(
            (left + x * pitch, top + y * pitch), text, colour, face, "mm", stroke_width=bold * pitch / 45
        )

    played, marked, cursor = random.choice((0, 0.15, 0.5)), random.choice((0, 0.3, 1)), random.choice(CELLS)
    entries = [
        solution[cell] if puzzle[cell] == BLANK and random.random() < played else BLANK for cell in CELLS
    ]
    wrong = random.sample([cell for cell in CELLS if puzzle[cell] == BLANK], mistakes)
    for cell in wrong:
        entries[cell] = random.choice(sorted({puzzle[peer] for peer in PEERS[cell]} - {BLANK}))
    for cell in CELLS:
        row, column = divmod(cell, 9)
        fill = style.other_boxes if (row // 3 + column // 3) % 2 and style.other_boxes else style.cell
        x, y = left + column * pitch, top + row * pitch
        fill = style.highlight if cursor % 2 and cell in PEERS[cursor] and not style.under_givens else fill
        fill = style.highlight if cell == cursor else (puzzle[cell] != BLANK and style.under_givens) or fill
        fill = "#9db7dc" if 39 <= cell < 39 + style.prizes else fill
        draw.rectangle((x, y, x + pitch, y + pitch), fill, style.thin, 1 + style.gap // 2)
        if (digit := max(puzzle[cell], entries[cell])) != BLANK:
            is_given = digit == puzzle[cell]
            ink = style.given if is_given else "#e53935" if cell in wrong else style.entry
            write(digit, column + 0.5, row + 0.52, style.digit, ink, is_given and style.bold_givens)
        elif random.random() < marked:
            for mark in candidates(puzzle, cell):
                down, across = divmod(int(mark) - 1, 3)
                write(mark, column + 0.22 + 0.28 * across, row + 0.22 + 0.28 * down, 0.25, style.entry)
    for line in range(0, 9 * pitch + 1, 3 * pitch):
        width = max(2, pitch // 22) + style.gap
        draw.line((left + line, top, left + line, top + 9 * pitch), style.thick, width)
        draw.line((left, top + line, left + 9 * pitch, top + line), style.thick, width)
    write("Expert      Mistakes: 0/3      12:47", 4.5, -0.5, 0.36, style.given)
    for key in range(9):
        write(str(key + 1), key + 0.5, 10.5, 0.8, style.entry)
    image.save(
        file := io.BytesIO(), random.choice(("PNG", "PNG", "JPEG", "WEBP")), quality=85, compress_level=1
    )
    return Shot(file.getvalue(), "".join(entries))
