from array import array

class Carver:
    def __init__(self, size: int, successors: bytes, fewest_givens: int = 0) -> None: ...
    def start_from_grids(self, seed: int, first: int) -> None:
        """Begin with the seed's random grids, from number `first` on."""
    def start_from_puzzles(self, seed: int, puzzles: bytes, solutions: bytes) -> None:
        """Begin with `size` packed proper puzzles."""
    def trials(self) -> bytes:
        """Packed puzzles, each of which has just lost an orbit of givens. Empty when carving is over."""
    def judge(self, counts: array[int]) -> None:
        """Put back the orbit of each trial whose count is not 1."""
    def puzzles(self) -> list[str]: ...
