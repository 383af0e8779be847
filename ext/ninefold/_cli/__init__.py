"""The `ninefold` command. A command's module is imported only when it runs."""

import os
import re
import sys
from importlib import import_module

import click

# Command: the module that defines a click command of that name.
COMMANDS = {
    "solve": "solving",
    "count": "solving",
    "convert": "solving",
    "check": "checking",
    "hint": "techniques",
    "steps": "techniques",
    "explain": "techniques",
    "rate": "techniques",
    "candidates": "variants",
    "needless": "variants",
    "contradiction": "variants",
    "generate": "setting",
    "make-unique": "setting",
    "minimize": "setting",
    "book": "books",
    "svg": "printing",
    "canonical": "collecting",
    "dedupe": "collecting",
    "overlap": "collecting",
    "shuffle": "collecting",
    "neighbours": "collecting",
}

NO_SOLUTION, UNREADABLE, INTERNAL_ERROR = 1, 2, 3
# What a shell reports for a process ended by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141

_DASHED_PUZZLE = re.compile(r"-[-\d\s.|+]{15,}")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A puzzle with dashes for blanks would otherwise be taken for an option.
        return super().parse_args(ctx, [f" {arg}" if _DASHED_PUZZLE.match(arg) else arg for arg in args])

    def invoke(self, ctx: click.Context) -> None:
        sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115 - for the life of the process
        if sys.stdout is None:
            ctx.fail("Standard output is closed.")
        try:
            try:
                super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except OSError as error:
            # Python flushes stdout once more as it exits, which would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):
                ctx.exit(PIPE_CLOSED)
            click.echo(f"ninefold: {error}", err=True)
            ctx.exit(UNREADABLE)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            ctx.exit(INTERNAL_ERROR)


def _print_version(ctx: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        import tomllib
        from importlib import metadata
        from pathlib import Path

        # A checkout need not be installed, and an installed copy may be of another version.
        project = Path(__file__).parents[3] / "pyproject.toml"
        details = tomllib.loads(project.read_text("utf-8")).get("project", {}) if project.is_file() else {}
        version = details["version"] if details.get("name") == "ninefold" else metadata.version("ninefold")
        click.echo(f"ninefold {version}")
        ctx.exit()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and exit.",
)
def main() -> None:
    """Solve, count, explain, rate and generate Sudoku puzzles.

    INPUT is a file, - for standard input, or a puzzle. The exit status is 0 for success, 1 if some puzzle
    had no solution, 2 for unreadable input or wrong usage, and 3 for a fault in ninefold itself.
    """
