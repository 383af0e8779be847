from array import array

class Search:
    """One puzzle's search, for solutions up to `limit` or else for every cell's candidates."""

    limit: int
    """May be raised once it is reached, to go on."""

    def __init__(self, program: array[int], limit: int, candidates: bool = False) -> None: ...
    def run(self, budget: int) -> bool:
        """Visit about `budget` more nodes, without the GIL. True once nothing is left, or at the limit."""

    def propagate(self) -> list[int] | None:
        """Before any run: each cell's mask once no rule has more to say, or None if one has failed."""

    def fork(self) -> Search | None:
        """Give part of what is left to a new search, which counts from zero; or None for now."""

    def add_seen(self, masks: list[int]) -> None:
        """Take note of candidates that were found elsewhere."""

    @property
    def wants_candidates(self) -> bool: ...
    @property
    def count(self) -> int: ...
    @property
    def nodes(self) -> int: ...
    @property
    def reasons(self) -> tuple[int, int]:
        """In the build that checks them: how many it has checked, and how many were unsound."""

    @property
    def progress(self) -> float:
        """The share of the whole tree that this part has done, by estimate. A restart sets it back."""

    @property
    def first(self) -> bytes | None:
        """The first solution, a value a cell."""

    @property
    def latest(self) -> bytes: ...
    @property
    def seen(self) -> list[int]:
        """For each cell, a mask of the values that solutions have had, in which value v is bit v."""
