"""Reading a picture for the page, which decodes it and hands over RGBA pixels."""

from ninefold._model.document import to_document
from ninefold._vision.model import MARGIN
from ninefold._vision.reading import read_pixels


def read(
    pixels: bytes, width: int, height: int, corners: list[list[float]] | None = None
) -> tuple[dict[str, object], bytes]:
    """The fields of a `Reading`, with `givens` and `rules` for its puzzle.

    The bytes are the straightened grid, `width` wide with its `margin`.
    """
    found = read_pixels(pixels, width, height, [complex(*corner) for corner in corners or ()])
    fields = {name: value for name, value in found._asdict().items() if name not in ("sudoku", "straight")}
    document = to_document(found.sudoku)
    rules = {key: value for key, value in document.items() if key not in ("version", "givens")}
    fields |= {"givens": found.sudoku.givens, "rules": rules, "is_classic": found.sudoku._is_classic}
    fields["corners"] = [(corner.real, corner.imag) for corner in found.corners]
    return {**fields, "width": found.straight.width, "margin": MARGIN}, bytes(found.straight.pixels)
