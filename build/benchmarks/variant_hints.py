"""How far the general techniques get, how fast, and how their ratings rank puzzles.

    make bench SUITE=variant_hints FILES="corpus.jsonl published.jsonl se_rated.txt" ARGS="--every 3"

A .jsonl file has a puzzle a line, as our JSON or as `text`, with its `count`, `tier` and `family`.
Any other file has classic puzzles with their Sudoku Explainer ratings, which go through the general path.
--prove has the tests' prover confirm every step. With --pencilmark, that package must be importable, and it
rates each variant in turn with us. --tab times each variant's first hint in Chromium instead.
"""

import argparse
import json
import multiprocessing
import signal
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

import ninefold
from browser import chromium, flask_server, open_backend
from ninefold._explaining.general.course import only_solution
from ninefold._explaining.general.rating import rate_up_to
from ninefold._explaining.rating import LABELS
from ninefold._formats.foreign.writers import WRITERS
from ninefold._model.document import from_document, to_document
from ninefold._solving.effort import Effort
from rating import rank_correlation, read_rated

FIRST_HINT = """async (puzzle) => {
    const start = performance.now(), game = { question: "hint", puzzle };
    while (!(await backend.python("variant_hints.ask", game, { pinned: true })).value.steps);
    return performance.now() - start;
}"""


def unique_puzzles(path: Path, tiers: list[str]) -> Iterator[tuple[str, ninefold.Sudoku]]:
    for entry in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if entry["count"] == 1 and entry.get("tier", "regular") in tiers:
            sudoku = next(ninefold.read(entry["text"])).sudoku if "text" in entry else from_document(entry)
            if ninefold.count(sudoku, limit=2) == 1:
                yield entry.get("family", "all"), sudoku


def _rate_there(link: str, pipe: Connection, patience: float) -> None:
    signal.setitimer(signal.ITIMER_PROF, patience)  # ends the process after so much CPU time
    start = time.process_time()
    try:
        loaded = import_module("pencilmark.sources").load(link, fetch=False)
        difficulty = import_module("pencilmark").rate(loaded)["difficulty"]
    except Exception:  # it refuses many rules, each in its own way
        difficulty = None
    pipe.send((difficulty, time.process_time() - start))


def by_pencilmark(sudoku: ninefold.Sudoku, patience: float) -> tuple[float | None, float]:
    """Its difficulty, if it gives one in time, and its CPU time."""
    try:
        link = WRITERS["fpuzzles"](sudoku)
    except ninefold.PuzzleError:
        return None, 0
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=_rate_there, args=(link, theirs, patience))
    process.start()
    process.join()
    answer: tuple[float | None, float] = ours.recv() if ours.poll() else (None, patience)
    return answer


def median_ms(seconds: Sequence[float]) -> str:
    return f"{1000 * statistics.median(seconds or [0]):.0f} ms"


def unproved(sudoku: ninefold.Sudoku, steps: list[ninefold.Step]) -> int:
    """How many steps the prover gives up on. Even those must agree with the solution."""
    undecided: list[ninefold.Step] = []
    prover = import_module("prover").check_path(sudoku, steps, undecided)
    assert bytes(mask.bit_length() - 1 for mask in prover.masks) == only_solution(sudoku, Effort())
    if undecided:
        print(f"The prover gave up on {len(undecided)} of {len(steps)} steps of {sudoku.title}", flush=True)
    return len(undecided)


def report_variants(path: Path, options: argparse.Namespace) -> None:
    finished: dict[str, list[bool]] = {}
    seconds, quick, pairs, proofs = [], list[float](), [], []
    for family, sudoku in list(unique_puzzles(path, options.tiers.split(",")))[
        options.first :: options.every
    ]:
        start = time.process_time()
        try:
            steps = ninefold.explain(sudoku, without="trial and error" * (not options.prove))
        except ninefold.PuzzleError:
            steps = []
        seconds.append(time.process_time() - start)
        is_finished = bool(steps) and max(step.rating for step in steps) <= LABELS["expert"]
        finished.setdefault(family, []).append(is_finished)
        quick += seconds[-1:] * is_finished
        if options.prove:
            proofs.append((len(steps), unproved(sudoku, steps)))
        if options.pencilmark and (theirs := by_pencilmark(sudoku, options.pencilmark))[0] is not None:
            pairs.append((ninefold.rate(sudoku).value, theirs[0], seconds[-1], theirs[1]))
    every = [each for own in finished.values() for each in own]
    print(f"{path.name}: {sum(every)} of {len(every)} finished without trial and error")
    print(", ".join(f"{family} {sum(own)}/{len(own)}" for family, own in finished.items()))
    print(f"median explain: {median_ms(seconds)} over all, and {median_ms(quick)} over those")
    print(f"{sum(each > 1 for each in seconds)} take over 1 s, and the slowest {max(seconds):.1f} s")
    if proofs:
        every_step, given_up = map(sum, zip(*proofs, strict=True))
        whole = sum(not left for _, left in proofs)
        print(f"{every_step - given_up:,} of {every_step:,} steps proved, and every step of {whole} puzzles")
    if pairs:
        our_ratings, their_ratings, our_times, their_times = zip(*pairs, strict=True)
        print(
            f"pencilmark rates {len(pairs)}: correlation {rank_correlation(our_ratings, their_ratings):.2f}"
        )
        print(f"median on those: {median_ms(our_times)} against its {median_ms(their_times)}")


def report_tab(puzzles: Sequence[ninefold.Sudoku]) -> None:
    """In wall time, and with the search for the solution. A 4x4 first starts Python."""
    with flask_server() as url, chromium() as browser:
        open_backend(page := browser.new_page(), url)
        texts = (json.dumps(to_document(each)) for each in (ninefold.Sudoku("1.....2..3.....4"), *puzzles))
        _, *seconds = (page.evaluate(FIRST_HINT, text) / 1000 for text in texts)
    print(f"median of {len(seconds)} first hints: {median_ms(seconds)}; the slowest: {max(seconds):.1f} s")


def report_classics(path: Path, part: slice) -> None:
    puzzles, theirs = zip(*read_rated(path)[part], strict=True)
    sudokus = map(ninefold.Sudoku, puzzles)
    ratings = (rate_up_to(each, only_solution(each, Effort()), LABELS["extreme"]) for each in sudokus)
    ours = [rating.value for rating in ratings if rating]
    print(f"{path.name}: correlation {rank_correlation(ours, theirs):.3f} over {len(ours):,} puzzles")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every so many puzzles")
    parser.add_argument("--first", type=int, default=0, help="starting with this one")
    parser.add_argument("--tiers", default="regular")
    parser.add_argument("--prove", action="store_true")
    parser.add_argument("--tab", action="store_true")
    parser.add_argument("--pencilmark", type=float, metavar="SECONDS", help="how long it may take over one")
    options = parser.parse_args()
    sys.path.append(str(Path(__file__).parents[2] / "tests"))
    if options.pencilmark:
        import_module("pencilmark").rate(ninefold.generate(seed=1)[0])  # loads its libraries untimed
    for path in options.files:
        if options.tab:
            report_tab(
                [sudoku for _, sudoku in unique_puzzles(path, options.tiers.split(","))][:: options.every]
            )
        elif path.suffix == ".jsonl":
            report_variants(path, options)
        else:
            report_classics(path, slice(options.first, None, options.every))


if __name__ == "__main__":
    main()
