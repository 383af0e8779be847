"""Create the virtual environment in .tools/ and install the named dependency groups.

This is the only script that runs on the system's Python.
"""

import sys
import venv
from functools import partial

if sys.version_info < (3, 11):  # noqa: UP036 - the check is for interpreters older than we support
    sys.exit("ninefold needs Python 3.11 or later. Choose one with: make PYTHON=python3.11 ...")

from steps import PROJECT, TOOLS, run, step

VENV = TOOLS / "venv"


def main(groups: list[str]) -> None:
    create = partial(venv.create, VENV, clear=True, symlinks=True, with_pip=True)
    step("Creating a Python environment in .tools/", VENV / ".stamp", [sys.version, str(VENV)], create)
    for group in groups:
        wanted = [*PROJECT["build-system"]["requires"], *PROJECT["dependency-groups"][group]]
        install = partial(run, VENV / "bin" / "python", "-m", "pip", "install", "-q", *wanted)
        step(f"Installing the Python packages for '{group}'", VENV / f".stamp-{group}", wanted, install)


if __name__ == "__main__":
    main(sys.argv[1:])
