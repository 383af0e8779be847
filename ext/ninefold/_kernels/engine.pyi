from array import array

from _typeshed import ReadableBuffer

VECTOR_BITS: int

class Job:
    """A resumable search through packed puzzles, with the GIL released while it runs."""

    def __init__(self, puzzles: ReadableBuffer, limit: int, algorithm: str = "auto") -> None: ...
    def part(self, first: int, size: int) -> Job:
        """A job for some of the puzzles, for another thread to run. Its answers go into this one."""
    def run(self, budget: int) -> bool:
        """Visit about `budget` more nodes. True once every puzzle is answered."""
    @property
    def size(self) -> int: ...
    @property
    def nodes(self) -> int: ...
    @property
    def finished(self) -> int:
        """The answers before this index are final."""
    @property
    def solutions(self) -> bytes: ...
    @property
    def counts(self) -> array[int]: ...

def solve_line(puzzle: object, smallest: bool) -> tuple[int, str] | None:
    """A count up to two and a solution, as a job gives them. None unless the puzzle is a bare line."""

def can_use_avx2() -> bool: ...
def can_use_avx512() -> bool: ...
