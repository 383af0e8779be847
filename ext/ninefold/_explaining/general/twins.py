"""Readings that say two cells are equal, because one's digit has a single place in a house."""

from collections.abc import Iterator, Sequence

from ninefold._board.digits import mask_of
from ninefold._explaining.general.layout import Layout
from ninefold._explaining.general.readings import Reading, reading_of
from ninefold._explaining.general.records import Writer
from ninefold._explaining.general.table import PART, TWIN
from ninefold._program.rules import Related
from ninefold._program.tables import equality


def twins(readings: Sequence[Reading], layout: Layout, writer: Writer) -> Iterator[Reading]:
    """A cell may see all of a house but one cell. So may two that a clue makes equal, which is the part."""
    board, equal = layout.board, equality(layout.board.span)
    if not (layout.clue_groups or board.plan.regions or readings):
        return
    stated = [each for each in readings if each.source == PART and getattr(each.rule, "table", None) == equal]
    known = {frozenset(each.cells) for each in stated}
    lookers: list[tuple[Sequence[int], tuple[Reading, ...]]] = [((cell,), ()) for cell in range(board.size)]
    lookers += ((each.cells, (each,)) for each in stated if max(each.cells) < board.size)
    houses = [(house, mask_of(house.cells)) for house in layout.houses]
    for cells, parts in lookers:
        seen = layout.sight[cells[0]] | layout.sight[cells[-1]]
        for house, members in houses:
            if (unseen := members & ~seen).bit_count() == 1:
                pair = cells[0], unseen.bit_length() - 1
                if pair[1] not in cells and frozenset(pair) not in known:
                    known.add(frozenset(pair))
                    clues = parts[0].clues if parts else ()
                    yield reading_of(Related(pair, equal), writer, TWIN, clues, parts, (house,))
