from array import array
from collections.abc import Iterable, Sequence

from ninefold._board.board import Board
from ninefold._program.rules import Rule

class Lowering:
    def __init__(self, board: Board, domains: Sequence[int] | None = None, houses: bool = True) -> None: ...
    def add(self, rules: Iterable[Rule]) -> None: ...
    def finish(self) -> array[int]: ...

def lower(
    board: Board, rules: Iterable[Rule], domains: Sequence[int] | None = None, houses: bool = True
) -> array[int]: ...
