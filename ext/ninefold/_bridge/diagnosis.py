"""Diagnosis for the page."""

from ninefold._diagnosis import diagnose as diagnosis


def diagnose(givens: str, entries: str | None = None, limit: int = 1000) -> dict[str, object]:
    """The fields of a `Diagnosis`, which docs/diagnosis.md lists."""
    return diagnosis.as_fields(diagnosis.diagnose(givens, entries, limit=limit))
