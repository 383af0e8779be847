"""All that a browser worker calls. This module is on the path to the first answer, so it imports little.

`call("module.function", ...)` reaches any public function in a module of this package. The function gets the
call's bytes, if there are any, and then the JSON object as keyword arguments. It returns a JSON value, or
bytes, or the pair (value, bytes).
"""

from importlib import import_module

from ninefold._board.errors import PuzzleError
from ninefold._entrants import EntrantJob, find_entrant
from ninefold._kernels import Job

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from typing import Protocol

    from _typeshed import ReadableBuffer

    from ninefold._kernels.ladder.interpreted import PrunedJob

    AnyJob = Job | PrunedJob | EntrantJob

    class JsBuffer(Protocol):
        """Pyodide's view of a typed array. Each method makes one copy."""

        def to_bytes(self) -> bytes: ...
        def assign(self, source: ReadableBuffer, /) -> None: ...


def start(puzzles: "JsBuffer", limit: int, algorithm: str, interpreted: bool) -> "AnyJob":
    if interpreted:
        from ninefold._kernels.ladder.interpreted import PrunedJob

        return PrunedJob(puzzles.to_bytes(), limit)
    if entrant := find_entrant(algorithm):
        return EntrantJob(entrant, puzzles.to_bytes(), limit)
    return Job(puzzles.to_bytes(), limit, algorithm)


def copy_answers(job: "AnyJob", solutions: "JsBuffer", counts: "JsBuffer") -> None:
    solutions.assign(job.solutions)
    counts.assign(job.counts)


def call(name: str, arguments: str, content: "JsBuffer | None" = None) -> tuple[str, bytes | None]:
    """Gives JSON, either {"value": ...} or {"error": a PuzzleError's message}, and any bytes."""
    import json

    module, function = name.split(".")
    leading = [] if content is None else [content.to_bytes()]
    try:
        returned = getattr(import_module(f"{__name__}.{module}"), function)(*leading, **json.loads(arguments))
    except PuzzleError as error:
        return json.dumps({"error": str(error)}), None
    if isinstance(returned, bytes):
        returned = None, returned
    has_bytes = isinstance(returned, tuple) and len(returned) == 2 and isinstance(returned[1], bytes)
    value, extra = returned if has_bytes else (returned, None)
    return json.dumps({"value": value}), extra
