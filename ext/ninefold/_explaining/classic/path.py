"""From findings to steps: the next one, all that are open, and the whole way to the solution."""

from collections.abc import Iterable, Iterator

from ninefold._board.errors import PuzzleError
from ninefold._explaining.classic.engine import Ladder, Position
from ninefold._explaining.classic.needs import needed
from ninefold._explaining.classic.repertoire import Repertoire
from ninefold._explaining.classic.table import BY_NAME
from ninefold._explaining.classic.technique import Finding
from ninefold._explaining.mistakes import stuck
from ninefold._explaining.step import Step


def _introduce(step: Step) -> None:
    step.what = f"{step.technique}: {BY_NAME[step.technique].meaning}."
    for substep in step.substeps:
        if substep.substeps:
            _introduce(substep)


def _put_in_words(finding: Finding, position: Position) -> Step:
    step = finding.rung.technique.wording(finding, position)
    step.rating = (finding.rung.tenths + finding.extra) / 10
    _introduce(step)
    return step


def _stuck(position: Position) -> PuzzleError:
    return stuck(sum(1 for cell in range(81) if position.digits(cell)))


def next_step(position: Position, repertoire: Repertoire) -> Step | None:
    finding = next(_easiest(position.copy(), repertoire), None)
    return _put_in_words(finding, position) if finding else None


def open_steps(position: Position, repertoire: Repertoire) -> list[Step]:
    """Every false candidate has a contradiction, so those are listed only when nothing else is open."""
    rungs = [rung for technique in repertoire.techniques for rung in technique.rungs]
    contests: dict[object, list[Finding]] = {}
    # The direct techniques, which hints never use, are listed for whoever asks for them alone.
    for rung in [rung for rung in rungs if rung.hints] or rungs:
        if position.is_solved() or (contests and "contradictions" in rung.technique.families):
            break
        if found := position.every(Ladder([(rung, rung.finder, rung.size, 0, 0)])):
            contests.setdefault(rung.technique.contest or rung, []).extend(found)
    distinct: dict[object, Finding] = {}
    for finding in (finding for contest in contests.values() for finding in _in_order(contest)):
        distinct.setdefault((finding.rung.technique, finding.placements, finding.eliminations), finding)
    return [_put_in_words(finding, position) for finding in distinct.values()]


def _in_order(findings: list[Finding]) -> list[Finding]:
    """As a hint chooses among them."""
    rungs = list(dict.fromkeys(finding.rung for finding in findings))
    return sorted(findings, key=lambda found: (found.effort[0], rungs.index(found.rung), *found.effort[1:]))


def _easiest(position: Position, repertoire: Repertoire) -> Iterator[Finding]:
    while not position.is_solved():
        if not (finding := position.simplest(repertoire.for_hints)):
            raise _stuck(position)
        yield finding
        position.apply(finding)


def _as_rated(position: Position, repertoire: Repertoire) -> Iterator[Finding]:
    canonical = position.canonical()
    while not canonical.is_solved():
        if not (batch := canonical.take_batch(repertoire.for_ratings)):
            raise _stuck(canonical)
        yield from batch


def _replay(
    path: Iterable[tuple[Finding, Step | None]], position: Position
) -> Iterator[tuple[Finding, Step]]:
    """Each finding removes all that it can by the time its turn comes, and is dropped if that is nothing."""
    for finding, step in path:
        finding.eliminations = tuple(filter(position.has, finding.reach))
        if finding.eliminations or any(map(position.has, finding.placements)):
            if step is None or step.eliminations != finding.eliminations:
                step = _put_in_words(finding, position)
            yield finding, step
            position.apply(step)


def solution_path(position: Position, repertoire: Repertoire, as_rated: bool) -> list[Step]:
    """Without the steps that nothing rests on, but for the hint that starts it or the step that rates it."""
    findings = (_as_rated if as_rated else _easiest)(position.copy(), repertoire)
    path = list(_replay(((finding, None) for finding in findings), position.copy()))
    ratings = [step.rating for _, step in path]
    kept = needed(path, position.copy(), ratings.index(max(ratings)) if as_rated and path else 0)
    return [step for _, step in _replay((path[index] for index in kept), position.copy())]
