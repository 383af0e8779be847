"""The book command: gathers or makes the puzzles, and has them laid out."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from ninefold._board.errors import PuzzleError
from ninefold._cli.book_file import Plan, read_book
from ninefold._cli.files import check_file, write_files
from ninefold._cli.inputs import Input, Inputs
from ninefold._cli.options import inputs_argument, jobs_option, time_budget_option
from ninefold._cli.printing import MOST_PUZZLES, proper
from ninefold._cli.processes import spread_over
from ninefold._cli.session import Session
from ninefold._drawing.book.contents import MOST_ON_A_PAGE, Design, Entry, Section, length, page_size
from ninefold._explaining.rating import rate
from ninefold._formats.cells import counted
from ninefold._formats.record import Record
from ninefold._setting.order import Order
from ninefold._setting.production import batches
from ninefold._solving.puzzle import as_written
from ninefold._solving.solve import solve

if TYPE_CHECKING:
    from ninefold._drawing.book.pages import Book

_DESIGN_OPTIONS = ("title", "per_page", "paper", "black", "font")
_RATING_SECONDS = 10
_MOST_REPEATS = 3000  # a 4x4 puzzle has one of just 288 solutions


@contextmanager
def _refusing(place: object = "") -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise click.UsageError(f"{place}: {error}.".removeprefix(": ").replace("?.", "?")) from None


def _text(_context: click.Context, _option: click.Parameter, text: str) -> str:
    try:
        return text.encode().decode()
    except UnicodeError:
        raise click.BadParameter("it is not UTF-8 text.") from None


def _difficulty(record: Record) -> str:
    """A variant that takes long to rate goes without."""
    try:
        return rate(record, time_budget=_RATING_SECONDS).label
    except (TimeoutError, PuzzleError):
        return ""


def _read(inputs: Inputs, time_budget: float | None) -> list[Entry]:
    with Session(inputs, False, variants=True, exits=False) as session:
        return [
            Entry(record.sudoku, solution, record.label, _difficulty(record))
            for record, solution in proper(session, time_budget)
        ]


def _made(plan: Plan, used: dict[str, str], time_budget: float | None, jobs: int) -> Iterator[Entry]:
    """Those that have a solution which is already `used` are passed over."""
    _, order, wanted, seed = plan
    assert not isinstance(order, Path)
    spread = None if isinstance(order, Order) or not order.difficulty else spread_over(jobs)
    for batch in batches(
        wanted + _MOST_REPEATS, seed, order, time_budget and time_budget * wanted, 1, spread
    ):
        for record in map(as_written, batch):
            if (solution := solve(record).solution) and solution not in used:
                used[solution] = plan.section.title
                yield Entry(record.sudoku, solution, "", order.difficulty or _difficulty(record))
                if not (wanted := wanted - 1):
                    return
    within = " within the time budget" * bool(time_budget)
    raise ValueError(
        f"only {plan.size - wanted:,} such puzzles were found{within} that have different solutions"
    )


def _sections(plans: Sequence[Plan], source: Input, time_budget: float | None, jobs: int) -> list[Section]:
    """Files come first, since new puzzles can keep clear of their solutions."""
    entries, used = dict[int, list[Entry]](), dict[str, str]()
    for number, (_, path, _, _) in enumerate(plans, 1):
        if isinstance(path, Path):
            file = source._replace(name=str(path), size=path.stat().st_size, path=str(path))
            entries[number] = _read([file], time_budget)
            for place, entry in enumerate(entries[number], 1):
                if entry.solution in used:
                    raise ValueError(f"puzzle {place} of {path} has the solution of {used[entry.solution]}")
                used[entry.solution] = f"puzzle {place} of {path}"
    if (to_make := sum(plan.size for plan in plans)) + len(used) > MOST_PUZZLES:
        raise ValueError(f"a book may have {MOST_PUZZLES:,} puzzles")
    with Session([], False, exits=False) as session:
        session.progress.total = to_make
        for number, plan in enumerate(plans, 1):
            with _refusing(f"{source.name}: section {number}"):
                for entry in _made(plan, used, time_budget, jobs) if plan.size else ():
                    entries.setdefault(number, []).append(entry)
                    session.progress.advance()
    return [plan.section._replace(entries=entries[number]) for number, plan in enumerate(plans, 1)]


def _blank_book(design: Design) -> "Book":
    try:
        from ninefold._drawing.book.pages import Book
    except ModuleNotFoundError:
        raise click.UsageError('Books need an extra: pip install "ninefold[books]"') from None
    return Book(design)


def _check_output(output: Path, sources: Sequence[object]) -> None:
    if output.exists() and any(isinstance(path, str | Path) and output.samefile(path) for path in sources):
        raise click.UsageError(f"{output} is also an input; write to another file")
    check_file(output)


@click.command()
@inputs_argument
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    required=True,
    help="A PDF.",
)
@click.option("--title", default="", callback=_text, help="For a title page, and the head of every page.")
@click.option("--per-page", type=click.IntRange(1, MOST_ON_A_PAGE), default=4, help="At most.  [default: 4]")
@click.option("--paper", default="a4", metavar="SIZE", help="a4, a5, letter, or as in 6x9in.  [default: a4]")
@click.option("--black", is_flag=True, help="Use no colour.")
@click.option("--font", type=click.Path(True, dir_okay=False, path_type=Path), help="A TrueType file.")
@time_budget_option
@jobs_option
def book(
    inputs: Inputs,
    output: Path,
    title: str,
    per_page: int,
    paper: str,
    black: bool,
    font: Path | None,
    time_budget: float | None,
    jobs: int,
) -> None:
    """Lay puzzles out for print, with the solutions at the back.

    Puzzles make a handout. A .toml file describes a book to be bound, with sections of puzzles from files or
    made to order.
    """
    source = next((each for each in inputs if str(each.path).lower().endswith(".toml")), None)
    plans: list[Plan] = []
    with _refusing(source.name if source else ""):
        if source:
            given = map(click.get_current_context().get_parameter_source, _DESIGN_OPTIONS)
            if inputs[1:] or any(each is not ParameterSource.DEFAULT for each in given):
                raise ValueError("name the book's puzzles, title, size and font in this file alone")
            design, plans = read_book(Path(str(source.path)))
        else:
            design = Design(page_size(paper), length("16mm"), title=title, black=black, font=font)
        pages = _blank_book(design)
        paths = [*(each.path for each in inputs), *(plan.source for plan in plans)]
        _check_output(output, [*paths, design.font, design.bold_font])
        if source:
            pages.lay_out(_sections(plans, source, time_budget, jobs))
        else:
            pages.lay_out([Section(_read(inputs, time_budget), per_page)])
        if (cramped := pages.cramped()) and source:
            raise ValueError(f"{cramped}; choose a larger size or narrower margins")
    with Session([], False) as session:
        session.progress.total = 2 * len(pages.puzzles)
        for grids in pages.write(content := io.BytesIO()):
            session.progress.advance(grids)
        write_files([(output, content.getvalue())])
        lacking = pages.lacking and f"the font lacks {pages.lacking[:20]!r}; each is printed as a box"
        for remark in filter(None, [cramped, lacking]):
            session.say(remark)
        contents = f"{counted(len(pages.puzzles), 'puzzle')} on {counted(len(pages.pages), 'page')}"
        session.write(f"{output}: {contents}\n" * bool(source))
