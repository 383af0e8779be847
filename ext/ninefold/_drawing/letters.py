"""The letters that tie what is drawn to its sentence, where its look alone would not."""

from collections.abc import Iterable

from ninefold._clues.clue import Clue
from ninefold._clues.own import Own
from ninefold._clues.pairs import Pair


def tag_of(number: int) -> str:
    """From a to z, and then aa, ab and so on."""
    before, last = divmod(number, 26)
    return (tag_of(before - 1) if before else "") + chr(ord("a") + last)


def own_key(clue: Clue) -> tuple[str, object]:
    fields = vars(clue)
    return fields["look"], fields["text"] or fields.get("pattern") or fields.get("states") or clue


def own_letters(clues: Iterable[Clue]) -> dict[tuple[str, object], str]:
    """A letter for each rule of one's own that is drawn. Those with the same look and words share one."""
    rules = dict.fromkeys(
        own_key(clue) for clue in clues if isinstance(clue, Own) and vars(clue)["look"] != "none"
    )
    return {rule: tag_of(place) for place, rule in enumerate(rules)}


def pairs_as_read(clue: Pair) -> tuple[tuple[int, ...], ...]:
    """With the digit of the upper or left cell first."""
    return tuple(
        sorted({tuple(pair[:: 1 if clue.cells[0] < clue.cells[1] else -1]) for pair in clue.allowed})
    )


def suffixes(clues: Iterable[Clue]) -> dict[Clue, str]:
    """For clues that look alike but differ in their rule: a line's value, or a letter for a pair's table."""
    kinds: dict[str, dict[object, list[Clue]]] = {}
    for clue in clues:
        if isinstance(clue, Pair) or clue._drawn_as().style in ("line", "lockout"):
            rule = pairs_as_read(clue) if isinstance(clue, Pair) else vars(clue).get("value")
            kinds.setdefault(clue.type, {}).setdefault(rule, []).append(clue)
    return {
        clue: tag_of(place) if isinstance(clue, Pair) else str(rule)
        for rules in kinds.values()
        for place, (rule, alike) in enumerate(rules.items())
        for clue in alike
        if len(rules) > 1
    }
