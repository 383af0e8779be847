"""Assemble dist/npm/, the package for `npm install`. docs/javascript.md describes it."""

import json
import shutil
from pathlib import Path

import notices
from assemble import ESBUILD, FOR_NPM, TARGET, assets_folder, copy
from steps import DIST, PROJECT, ROOT, files, run, step
from toolchain import ENV, NODE_MODULES

PACKAGE = DIST / "npm"
SCRATCH = DIST / "scratch-npm"
README = ROOT / "docs" / "javascript.md"
ENTRIES = {"": "worker/api/index.js", "-board": "site/board/element/index.js"}
FROM_THE_SITE = {
    "wasm/bare.wasm": "wasm/bare.wasm",
    "wasm/general.wasm": "wasm/general.wasm",
    "pyodide/pyodide.mjs": "pyodide/pyodide.js",
    **{
        f"pyodide/{name}": f"pyodide/{name}"
        for name in ("pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
    },
}


def manifest() -> dict[str, object]:
    project = PROJECT["project"]
    return {
        **{key: project[key] for key in ("name", "version", "description", "license")},
        "type": "module",
        "exports": {
            ".": {"types": "./types/worker/api/index.d.ts", "node": "./node.js", "default": "./browser.js"},
            "./board": {
                "types": "./types/site/board/element/index.d.ts",
                "node": "./node-board.js",
                "default": "./browser-board.js",
            },
        },
        "engines": {"node": ">=22"},
        "sideEffects": ["./*-worker.js", "./*-board.js"],
    }


def bundle(platform: str) -> None:
    sources = SCRATCH / platform
    for folder in ("worker", "site"):
        shutil.copytree(ROOT / folder, sources / folder)
    worker, styles = sources / "worker", "site/board/element/element.css"
    (worker / "runtimes" / "host.js").write_text(f'export * from "../npm/{platform}.js";')
    # Only the timings use the JavaScript solvers.
    for solver in files(worker / "ladder", ".js"):
        solver.unlink()
    run(ESBUILD, ROOT / styles, "--bundle", "--minify", TARGET, f"--outfile={sources / styles}")
    options = ["--bundle", "--format=esm", "--minify-syntax", "--minify-identifiers", "--external:node:*"]
    options += [TARGET, "--loader:.css=text", f"--outdir={PACKAGE}"]
    entries = (f"{platform}{suffix}={sources / entry}" for suffix, entry in ENTRIES.items())
    run(ESBUILD, *entries, *options, "--splitting", f"--chunk-names={platform}-[hash]")
    # A worker is one file, since a bundler may not split it.
    run(ESBUILD, f"{platform}-worker={worker / 'entry.js'}", *options)


def write_types() -> None:
    options = [
        "--ignoreConfig",
        "--allowJs",
        "--declaration",
        "--emitDeclarationOnly",
        "--noCheck",
        "--strict",
    ]
    types = SCRATCH / "types"
    entries = (ROOT / entry for entry in ENTRIES.values())
    run(NODE_MODULES / ".bin" / "tsc", *entries, *options, "--rootDir", ROOT, "--outDir", types, env=ENV)
    for source in (*ENTRIES.values(), "worker/api/types.js"):
        name = Path(source).with_suffix(".d.ts")
        copy(types / name, PACKAGE / "types" / name)


def assemble(assets: Path) -> None:
    for folder in (PACKAGE, SCRATCH):
        shutil.rmtree(folder, ignore_errors=True)
    bundle("browser")
    bundle("node")
    write_types()
    site = json.loads((assets / "manifest.json").read_bytes())
    for name, source in {**FROM_THE_SITE, "wasm/ninefold.whl": site["wheel"]}.items():
        copy(assets / source, PACKAGE / name)
    written = {
        "manifest.json": site | {"wheel": "wasm/ninefold.whl"},
        "package.json": manifest(),
        "pyodide/package.json": {"type": "commonjs"},
    }
    for name, content in written.items():
        (PACKAGE / name).write_text(json.dumps(content, indent=2))
    copy(ROOT / "LICENSE", PACKAGE / "LICENSE")
    copy(README, PACKAGE / "README.md")
    (PACKAGE / "NOTICES.txt").write_text(notices.as_text(notices.of_runtimes()), "utf-8")


def build() -> None:
    assets = assets_folder()
    step(
        "Assembling dist/npm/",
        DIST / "stamps" / "npm",
        [assets.name, Path(__file__), README, *FOR_NPM],
        lambda: assemble(assets),
    )


def pack(folder: Path) -> Path:
    build()
    return folder / run("npm", "pack", "--silent", "--pack-destination", folder, env=ENV, cwd=PACKAGE).strip()


if __name__ == "__main__":
    build()
