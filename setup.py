"""Compiles the Cython modules, natively or under `pyodide build`. The rest is in pyproject.toml."""

import os
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCES = Path("ext")
KERNELS = SOURCES / "ninefold" / "_kernels"
# setuptools would otherwise use build/, which holds our scripts.
SCRATCH = os.environ.get("NINEFOLD_SCRATCH", "dist/scratch")
PLATFORM = sysconfig.get_platform()
# `make dist` asks for the stable ABI, so that one wheel serves Python 3.11 and every later version.
STABLE_ABI = bool(os.environ.get("NINEFOLD_STABLE_ABI"))
STABLE_MACROS = [("Py_LIMITED_API", "0x030B0000"), ("PyBytes_AS_STRING", "PyBytes_AsString")]

ON_X86_64 = PLATFORM.lower().endswith(("x86_64", "amd64", "universal2"))
AVX2 = ("-mavx2", "-mbmi", "-mbmi2", "-mpopcnt")
# For its 32 registers and three-input logic. The tuning keeps to 256 bits, whose slices fit the first cache.
AVX512 = (*AVX2, "-mavx512vl", "-mavx512bw", "-mavx512dq", "-mtune=skylake-avx512")

FLAGS = ["-O3", "-g0", "-fno-wrapv", "-Wno-psabi"]
if PLATFORM.startswith("emscripten"):
    # The kernels' small loops must unroll for their arrays to live in registers. gcc needs no telling.
    # Loops whose length is not known are short, and lose by it.
    FLAGS += ["-msimd128", "-mllvm", "-unroll-threshold=1000", "-mllvm", "-unroll-runtime=false"]
# Unlike CFLAGS, these come last and so win.
FLAGS += os.environ.get("NINEFOLD_FLAGS", "").split()
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
}


if sys.platform == "win32":
    sys.exit("ninefold's kernels need GCC or clang, which Python on Windows does not use. Install it in WSL.")


def compiled(source: Path, suffix: str = "", flags: tuple[str, ...] = ()) -> list[Extension]:
    if PLATFORM.endswith("universal2"):  # one command compiles for both processors
        flags = tuple(word for flag in flags for word in ("-Xarch_x86_64", flag))
    name = ".".join(source.relative_to(SOURCES).with_suffix("").parts) + suffix
    extension = Extension(
        name,
        [str(source)],
        include_dirs=[str(KERNELS)],
        depends=[str(KERNELS / "vector.h"), "setup.py"],
        define_macros=[*STABLE_MACROS] if STABLE_ABI else [],
        py_limited_api=STABLE_ABI,
    )
    built: list[Extension] = cythonize(  # type: ignore[no-untyped-call]
        [extension],
        build_dir=f"{SCRATCH}/c{suffix}",
        include_path=[str(SOURCES)],
        compiler_directives=DIRECTIVES,
    )
    for module in built:  # cythonize would pass a source's flags on to its later builds
        module.extra_compile_args = [*FLAGS, *flags]
    return built


def extensions() -> list[Extension]:
    # bare.pyx is linked without CPython, by build/wasm.py.
    sources = [source for source in sorted(SOURCES.rglob("*.pyx")) if source.name != "bare.pyx"]
    modules = [module for source in sources for module in compiled(source)]
    if os.environ.get("NINEFOLD_TEST_BUILD"):
        modules += compiled(KERNELS / "general" / "engine.pyx", "_checked", ("-O1", "-DCHECKS_REASONS=1"))
    if ON_X86_64:
        # The same sources again; the package picks a build when it is imported.
        modules += compiled(KERNELS / "engine.pyx", "_avx2", AVX2)
        # The learner's loops are short and indirect, so vectorising them costs up to a third.
        modules += compiled(KERNELS / "general" / "engine.pyx", "_avx2", (*AVX2, "-fno-tree-vectorize"))
        modules += compiled(KERNELS / "engine.pyx", "_avx512", AVX512)
    return modules


setup(
    ext_modules=extensions(),
    options={"build": {"build_base": SCRATCH}, "bdist_wheel": {"py_limited_api": STABLE_ABI and "cp311"}},
)
