"""Compile the Cython modules in place, so that ext/ can be imported."""

import sys
from functools import partial

from steps import DIST, PACKAGE, ROOT, files, run, step

SETTINGS = {"NINEFOLD_TEST_BUILD": "1"}  # adds the general kernel that checks its reasons

if __name__ == "__main__":
    step(
        "Compiling the native extensions",
        DIST / "stamps" / "native",
        [sys.version, ROOT / "setup.py", *files(PACKAGE, ".pyx", ".pxd", ".h")],
        partial(run, sys.executable, "setup.py", "build_ext", "--inplace", "--parallel=2", env=SETTINGS),
    )
