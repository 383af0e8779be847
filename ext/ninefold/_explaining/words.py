"""Lists, in sentences."""

from collections.abc import Iterable


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def clauses(items: Iterable[str]) -> str:
    """For items that may have an "and" or a comma of their own."""
    *most, final = items
    joint = "; " if any("," in item for item in (*most, final)) else ", "
    return f"{joint.join(most)}{joint}and {final}" if most else final
