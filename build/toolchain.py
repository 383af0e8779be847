"""Install Emscripten, Node, pyodide-build and the npm packages into .tools/ and node_modules/."""

import asyncio
import os
import shutil
from functools import partial
from pathlib import Path

import rattler

from steps import PROJECT, ROOT, TOOLS, run, step

EMSCRIPTEN = TOOLS / "emscripten"
BINARYEN = TOOLS / "binaryen"
CROSS_PYTHON = EMSCRIPTEN / "bin" / "python"
NODE_MODULES = (ROOT / "node_modules").resolve()
PYODIDE = NODE_MODULES / "pyodide"
CROSS_ENVIRONMENT = TOOLS / "xbuildenv"

# The variables under which emcc, node, npm and pyodide run.
ENV = {
    "PATH": f"{EMSCRIPTEN / 'bin'}{os.pathsep}{os.environ['PATH']}",
    "EM_BINARYEN_ROOT": str(BINARYEN),
}


def conda_prefix(name: str) -> Path:
    """Install the conda-forge packages that pyproject.toml lists under `name`."""
    prefix, specs = TOOLS / name, PROJECT["tool"]["ninefold"]["conda"][name]

    async def install() -> None:
        shutil.rmtree(prefix, ignore_errors=True)
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], specs, virtual_packages=machine)
        await rattler.install(records, prefix, execute_link_scripts=True, show_progress=False)

    step(
        f"Installing {', '.join(specs)} from conda-forge",
        prefix / ".stamp",
        [*specs, str(prefix)],
        lambda: asyncio.run(install()),
    )
    return prefix


def pyodide_root() -> str:
    return (CROSS_ENVIRONMENT / "root").read_text()


def main() -> None:
    conda_prefix(EMSCRIPTEN.name)
    conda_prefix(BINARYEN.name)
    cross = [*PROJECT["build-system"]["requires"], *PROJECT["dependency-groups"]["cross"]]
    pip = partial(run, CROSS_PYTHON, "-m", "pip", "install", "-q", *cross)
    step("Installing pyodide-build", EMSCRIPTEN / ".stamp-cross", cross, pip)
    npm = partial(run, "npm", "install", "--no-package-lock", "--no-audit", env=ENV, cwd=NODE_MODULES.parent)
    step("Installing the npm packages", NODE_MODULES / ".stamp", [NODE_MODULES.parent / "package.json"], npm)
    script = ROOT / "build" / "cross_environment.py"
    step(
        "Laying out Pyodide's cross-build environment",
        CROSS_ENVIRONMENT / ".stamp",
        [script, PYODIDE / "package.json", str(CROSS_ENVIRONMENT)],
        partial(run, CROSS_PYTHON, script, PYODIDE, CROSS_ENVIRONMENT),
    )


if __name__ == "__main__":
    main()
