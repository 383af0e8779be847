"""Cross-compile the package into dist/wasm/: the Pyodide wheel, and the solver kernels as bare wasm."""

import re
import shutil
import sys
from functools import partial
from pathlib import Path

from steps import DIST, PACKAGE, PROJECT, ROOT, files, run, step
from toolchain import CROSS_ENVIRONMENT, ENV, PYODIDE, pyodide_root

OUT = DIST / "wasm"
SCRATCH = DIST / "scratch-wasm"
KERNELS = PACKAGE / "_kernels"
# pyodide-build appends -Oz to an extension's own flags; only CFLAGS comes later still.
FLAGS = ["-O3", "-msimd128"]
BARE_HOSTS = {"bare.wasm": KERNELS / "bare.pyx", "general.wasm": KERNELS / "general" / "bare.pyx"}
UNROLL = ["-mllvm", "-unroll-threshold=1000", "-mllvm", "-unroll-runtime=false"]  # as in setup.py


def wheel() -> Path:
    (found,) = OUT.glob("*.whl")
    return found


def build_wheel() -> None:
    # setuptools never removes a deleted file from its staging folder.
    copied = (path for path in SCRATCH.glob("lib.*/**/*") if path.suffix in (".py", ".pyi", ".bin"))
    for stale in [*OUT.glob("*.whl"), *copied]:
        stale.unlink()
    for interrupted in SCRATCH.glob("bdist.*"):
        shutil.rmtree(interrupted)
    settings = {
        "PYODIDE_ROOT": pyodide_root(),
        "CFLAGS": " ".join(FLAGS),
        "LDFLAGS": "-O3",
        # emcc puts these after every other flag. The guard in vector.h cannot tell -O2 from -O3.
        "EMCC_CFLAGS": "-O3",
        "NINEFOLD_SCRATCH": str(SCRATCH.relative_to(ROOT)),
    }
    run("pyodide", "build", "--no-isolation", "--outdir", OUT, env=ENV | settings)


def build_bare(host: Path, target: Path) -> None:
    source = SCRATCH / target.stem / "bare.c"
    source.parent.mkdir(parents=True, exist_ok=True)
    directives = "-Xboundscheck=False,wraparound=False,cdivision=True"
    run(sys.executable, "-m", "cython", "-3", directives, "-Iext", host, "-o", source)
    exports = re.findall(r"^cdef public [^(]* (\w+)\(", host.read_text(), re.MULTILINE)
    options = [
        *(*FLAGS, *UNROLL, f"-I{CROSS_ENVIRONMENT / 'include'}", f"-I{KERNELS}"),
        *("-sSTANDALONE_WASM", "--no-entry", "-sERROR_ON_UNDEFINED_SYMBOLS=0", "-sMALLOC=none"),
        *("-sALLOW_MEMORY_GROWTH", "-sINITIAL_MEMORY=1MB", "-sSTACK_SIZE=512KB"),
        f"-sEXPORTED_FUNCTIONS={','.join(f'_{name}' for name in exports)}",
    ]
    run("emcc", *options, source, "-o", target, env=ENV)
    # Undefined symbols are allowed above because of Cython's unused module set-up. None may survive.
    imports = "WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(process.argv[1])))"
    if names := run("node", "-p", f"{imports}.map((item) => item.name).join(' ')", target, env=ENV).strip():
        sys.exit(f"{target.name} must stand alone, but it imports: {names}")


def main() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    recipe: list[str | Path] = [Path(__file__), PYODIDE / "package.json", str(PROJECT["build-system"])]
    step(
        "Building the Pyodide wheel",
        OUT / ".stamp-wheel",
        [
            *recipe,
            ROOT / "setup.py",
            ROOT / "pyproject.toml",
            *files(PACKAGE, ".py", ".pyi", ".pyx", ".pxd", ".h", ".bin"),
        ],
        build_wheel,
    )
    for name, host in BARE_HOSTS.items():
        step(
            f"Linking {name}, which needs no CPython",
            OUT / f".stamp-{name.removesuffix('.wasm')}",
            [*recipe, *files(KERNELS, ".pyx", ".pxd", ".h")],
            partial(build_bare, host, OUT / name),
        )


if __name__ == "__main__":
    main()
