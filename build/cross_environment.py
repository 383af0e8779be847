"""Derive pyodide-build's cross-build environment from the npm package and the host's headers.

    python3.13 cross_environment.py node_modules/pyodide OUT

pyodide-build would download it from GitHub; this way a build needs package registries only.
It must run on the Python minor version that Pyodide has. OUT/root receives the value of PYODIDE_ROOT.
"""

import json
import re
import runpy
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path

SYSCONFIG_MODULE = "_sysconfigdata__emscripten_wasm32-emscripten"
ABI_FLAGS = "-O2 -g0 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"


def retarget_headers(include: Path, target: dict[str, object]) -> None:
    """Only pyconfig.h depends on the target, whose sysconfig data holds the value of each macro."""
    header = include / "pyconfig.h"
    names = re.findall(r"^(?:#\s*define|/\* #\s*undef) (\w+)", header.read_text(), re.MULTILINE)
    values = {name: target.get(name) for name in names}
    lines = ["#ifndef Py_PYCONFIG_H", "#define Py_PYCONFIG_H", "#define _GNU_SOURCE 1"]
    lines += [f"#define {name} {value}" for name, value in values.items() if value and isinstance(value, int)]
    header.write_text("\n".join([*lines, "#endif", ""]))


def main(runtime: Path, out: Path) -> None:
    info = json.loads((runtime / "pyodide-lock.json").read_text())["info"]
    version = json.loads((runtime / "package.json").read_text())["version"]
    major, minor, micro = info["python"].split(".")
    # pyodide-build recognises an out-of-tree environment by these folder names.
    root = out / version / "xbuildenv" / "pyodide-root"
    python = root / "cpython" / "installs" / f"python-{info['python']}"
    include = python / "include" / f"python{major}.{minor}"

    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(sysconfig.get_path("include"), include)
    with zipfile.ZipFile(runtime / "python_stdlib.zip") as library:
        data = library.extract(f"{SYSCONFIG_MODULE}.py", python / "sysconfigdata")
    retarget_headers(include, runpy.run_path(data)["build_time_vars"])

    variables = {
        "PYVERSION": info["python"],
        "PYMAJOR": major,
        "PYMINOR": minor,
        "PYMICRO": micro,
        "PYODIDE_VERSION": version,
        "PYODIDE_ABI_VERSION": info["abi_version"],
        "PYODIDE_EMSCRIPTEN_VERSION": info["platform"].removeprefix("emscripten_").replace("_", "."),
        "PLATFORM_TRIPLET": "wasm32-emscripten",
        "SYSCONFIG_NAME": SYSCONFIG_MODULE,
        "SYSCONFIGDATA_DIR": python / "sysconfigdata",
        "CPYTHONINSTALL": python,
        "TARGETINSTALLDIR": python,
        "PYTHONINCLUDE": include,
        "CFLAGS_BASE": f"{ABI_FLAGS} -fPIC",
        "LDFLAGS_BASE": f"{ABI_FLAGS} -sWASM_BIGINT",
    }
    lines = [f"export {name}={value}" for name, value in variables.items()]
    (root / "Makefile.envs").write_text("\n".join([*lines, ".output_vars:", "\t@env", ""]))
    (root.parent / "requirements.txt").touch()
    (out / "root").write_text(str(root))
    (out / "include").symlink_to(include)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
