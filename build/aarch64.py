"""Cross-compile the kernels for 64-bit Arm, and check them under QEMU against the oracle and this machine."""

import os
import shutil
import sys
from functools import partial
from pathlib import Path

import conda
from rebuild import NOT_COPIED
from steps import DIST, PACKAGE, ROOT, files, run, say, step

SCRATCH = DIST / "rebuilt" / "aarch64"
CHECK = ROOT / "tests" / "other_processor.py"
FOLDERS = ("_kernels", "_program")
DIRECTIVES = "-Xboundscheck=False,wraparound=False,cdivision=True"


def main() -> None:
    tools, python = conda.prefix("arm-tools"), conda.prefix("arm-python")
    compiler = tools / "bin" / "aarch64-conda-linux-gnu-gcc"
    includes = [f"-I{next(python.glob('include/python3.*'))}", f"-I{PACKAGE / '_kernels'}"]

    def compile_module(source: Path) -> None:
        target = SCRATCH / PACKAGE.name / source
        run(
            sys.executable,
            "-m",
            "cython",
            "-3",
            DIRECTIVES,
            "-Iext",
            PACKAGE / source,
            "-o",
            target.with_suffix(".c"),
        )
        run(
            compiler,
            "-O3",
            "-shared",
            "-fPIC",
            *includes,
            target.with_suffix(".c"),
            "-o",
            target.with_suffix(".so"),
        )

    shutil.copytree(PACKAGE, SCRATCH / PACKAGE.name, ignore=NOT_COPIED, dirs_exist_ok=True)
    inputs = [path for folder in FOLDERS for path in files(PACKAGE / folder, ".pyx", ".pxd", ".h")]
    # bare.pyx is for wasm alone.
    for source in (path for path in inputs if path.suffix == ".pyx" and path.stem != "bare"):
        name = source.relative_to(PACKAGE)
        stamp = (SCRATCH / PACKAGE.name / name).with_suffix(".stamp")
        step(f"Compiling {name} for aarch64", stamp, inputs, partial(compile_module, name))

    emulator = next(tools.glob("bin/qemu-*aarch64*"))
    system = tools / "aarch64-conda-linux-gnu" / "sysroot"
    there = run(
        emulator,
        "-L",
        system,
        python / "bin" / "python3",
        CHECK,
        env={"PYTHONPATH": f"{SCRATCH}{os.pathsep}{CHECK.parent}"},
    )
    here = run(sys.executable, CHECK, env={"PYTHONPATH": f"{PACKAGE.parent}{os.pathsep}{CHECK.parent}"})
    (machine, *answers), (_, *expected) = there.splitlines(), here.splitlines()
    if machine != "aarch64" or answers != expected:
        sys.exit(f"The answers on {machine} differ from this machine's")
    say(f"All {len(answers):,} answers on aarch64 are the same as here")


if __name__ == "__main__":
    main()
