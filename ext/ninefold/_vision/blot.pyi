from ninefold._vision.cells import Straight

class Blot:
    """The ink in one cell. Lengths are in cells."""

    strength: float
    """How far its colour is from the paper's, from 1 to 255."""
    size: float
    """Its height, or its width if that is more."""
    height: float

    def __init__(self, straight: Straight, cell: int, paper: tuple[float, float, float]) -> None: ...
    def patch(self, size: int, zoom: float = 1) -> bytes:
        """White on black, and filling `size` by `size` pixels but for a margin."""
