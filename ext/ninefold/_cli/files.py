"""Files that a command writes. None is replaced until all the new ones are whole."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

import click


class Unwritable(click.ClickException):
    exit_code = 2


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unwritable(f"cannot write {path}: {error.strerror}") from None


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout, which cannot be replaced."""
    return path.exists() and not path.is_file()


def check_file(path: Path) -> None:
    """Raises now what writing the file would raise after the work."""
    with _naming(path):
        if not _is_stream(path):
            TemporaryFile(dir=os.path.dirname(os.path.realpath(path))).close()


def check_folder(path: Path) -> None:
    """Likewise for a folder, which need not exist yet."""
    with _naming(path):
        TemporaryFile(dir=next(filter(Path.exists, (path, *path.parents)))).close()


def write_files(contents: Iterable[tuple[Path, bytes]]) -> None:
    drafts: dict[Path, Path] = {}
    try:
        for number, (path, content) in enumerate(contents):
            with _naming(path):
                if _is_stream(path):
                    path.write_bytes(content)
                    continue
                draft = drafts[path] = path.resolve().with_name(f".ninefold-{os.getpid()}-{number}")
                draft.write_bytes(content)
                if path.exists():
                    path.open("ab").close()  # a file that is read-only stays as it is
                    shutil.copymode(path, draft)
        for path, draft in drafts.items():
            with _naming(path):
                draft.replace(path.resolve())
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
