from ninefold._board.board import Board
from ninefold._program.tables import Graph

FAMILY: int
DISTINCT: int
SAME: int
REGIONS: int
CHOICE: int
FOLLOWER: int
UNGUARDED: int

class Program:
    board: Board
    domains: list[int]
    roles: list[int]
    def __init__(self, board: Board, start: Program | None = None) -> None: ...
    def variable(self, mask: int, role: int) -> int: ...
    def add(self, kind: int, guard: int, words: tuple[int, ...]) -> None: ...
    def spell(self, cells: tuple[int, ...], graph: Graph, guard: int) -> None: ...
