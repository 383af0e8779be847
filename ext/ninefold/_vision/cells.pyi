from collections.abc import Sequence

_Colour = tuple[float, float, float]

def flatten(pixels: bytes) -> bytes:
    """RGBA pixels laid on white, or on black if they are light."""

class Straight:
    """The grid with these crossings, by rows, drawn square and with a margin."""

    side: int
    width: int
    pixels: bytearray
    """RGBA."""

    def __init__(self, pixels: bytes, width: int, height: int, points: Sequence[complex]) -> None: ...
    def patch(self, centre: complex, span: float, size: int, turns: int = 0) -> bytes:
        """A square in grey, after quarter turns clockwise. All but `size` is in cells, from the top left."""
    def colours(self, cell: int) -> tuple[_Colour, _Colour, float, float]:
        """Its paper, its ink, the width of its strokes in cells, and the share of its paper that is flat."""

def likeness(one: bytes, other: bytes) -> float:
    """The correlation of the middles of two digits' patches, where they fit best."""
