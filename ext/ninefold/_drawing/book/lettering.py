"""Text in the book's fonts: measured, cut short and broken into rows."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

import font_roboto
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont


@cache
def _font(path: str) -> TTFont:
    try:
        font = TTFont(f"Font{_font.cache_info().currsize}", path)
    except TTFError as error:
        raise ValueError(f"{path} cannot be used as a TrueType font: {error}") from None
    registerFont(font)
    return font


class Lettering(NamedTuple):
    fonts: tuple[TTFont, ...]
    """A character is set in the first that has it."""
    size: float

    def at(self, size: float) -> "Lettering":
        return Lettering(self.fonts, size)

    def _having(self, mark: str) -> TTFont | None:
        return next((font for font in self.fonts if ord(mark) in font.face.charToGlyph), None)

    def lacking(self, text: str) -> str:
        return "".join(mark for mark in dict.fromkeys(text) if not (mark.isspace() or self._having(mark)))

    def runs(self, text: str) -> Iterator[tuple[TTFont, str]]:
        return ((font or self.fonts[-1], "".join(run)) for font, run in groupby(text, self._having))

    def width(self, text: str) -> float:
        return sum(font.stringWidth(run, self.size) for font, run in self.runs(text))

    def _fitting(self, text: str, width: float) -> int:
        """How many of its first characters fit."""
        taken = accumulate(map(self.width, text))
        return next((place for place, so_far in enumerate(taken) if so_far > width), len(text))

    def fitted(self, text: str, width: float) -> str:
        text = " ".join(text.split())
        if self._fitting(text, width) == len(text):
            return text
        return f"{text[: self._fitting(text, width - self.width('…'))].rstrip()}…"

    def rows(self, text: str, width: float) -> Iterator[str]:
        """A word that is longer than a row is broken. Line breaks are kept."""
        for paragraph in text.splitlines():
            rest = " ".join(paragraph.split())
            while (end := self._fitting(rest, width) or 1) < len(rest):
                end = max(rest.rfind(" ", 0, end + 1), 0) or end
                yield rest[:end]
                rest = rest[end:].lstrip()
            yield rest


def letterings(font: Path | None = None, bold_font: Path | None = None) -> tuple[Lettering, Lettering]:
    """Plain and bold. Our own font, which has Latin, Greek and Cyrillic, stands behind any other."""
    plain, bold = (
        Lettering(tuple(_font(str(path)) for path in (theirs, font_roboto.font_files[ours]) if path), 1)
        for theirs, ours in ((font, "Roboto"), (bold_font or font, "RobotoBold"))
    )
    return plain, bold
