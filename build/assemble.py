"""Assemble dist/site/: the pages of site/*.html at the top, and all else under assets/<content hash>/.

The hashed folder mirrors the source tree (site/, worker/, puzzles/), so a relative URL means the same in
both. Beside those lie wasm/ and pyodide/.
"""

import gzip
import json
import os
import re
import shutil
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import brotli

import lesson
import notices
import offline
import standard_library
from steps import DIST, ROOT, TOOLS, files, fingerprint, run, step
from toolchain import HOST, NODE_MODULES, PYODIDE

SITE = DIST / "site"
STAGE = DIST / "scratch-site"
ESBUILD = NODE_MODULES / ".bin" / "esbuild"
# Some static hosts do not know that .mjs is JavaScript.
PYODIDE_FILES = {
    "pyodide.js": PYODIDE / "pyodide.mjs",
    "pyodide.asm.js": PYODIDE / "pyodide.asm.js",
    "pyodide.asm.wasm": PYODIDE / "pyodide.asm.wasm",
    "python_stdlib.zip": standard_library.LIBRARY,
}
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    ".br": partial(brotli.compress, quality=9, lgwin=24),
    ".gz": partial(gzip.compress, mtime=0),
}
COMPRESSIBLE = {".html", ".js", ".mjs", ".css", ".svg", ".json", ".txt", ".wasm", ".zip", ".whl"}

# These hold no state, so it does no harm that a worker loads its own copy of one.
BACKEND_PARTS = [
    "api/backend",
    "plans/batch",
    "plans/split",
    "pool/pool",
    "pool/protocol",
    "pool/remote",
    "pool/share",
]

# The first browser with wasm SIMD, and its contemporaries.
TARGET = "--target=safari16.4,chrome111,firefox114"

# The part of the wheel that reads pictures. A worker fetches it when it is first called.
READER = re.compile(r"ninefold/(_vision/|_bridge/vision\.)")

FOR_NPM = [*files(ROOT / "worker" / "npm", ".js"), *files(ROOT / "site" / "board" / "element", ".js", ".css")]

NPM_IMPORT = re.compile(r"""(\bfrom ?|\bimport\()"[@a-z][\w@/.-]*\"""")
STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"(?: media="([^"]+)")?>\s*')
LINK = re.compile(r'\b(src|href)="([^":#?]+)"')


def pages() -> list[Path]:
    return sorted((ROOT / "site").glob("*.html"))


def sources() -> list[Path]:
    found = [path for folder in ("site", "worker", "puzzles") for path in (ROOT / folder).rglob("*")]
    return sorted(
        {path for path in found if path.is_file() and path.suffix not in (".md", ".ts")}
        - {*pages(), offline.SOURCE, *FOR_NPM}
    )


def binaries() -> dict[str, Path]:
    """Files that are shipped as they are, by their place in the hashed folder."""
    built = {f"wasm/{path.name}": path for path in files(DIST / "wasm", ".whl", ".wasm")}
    return built | {f"pyodide/{name}": path for name, path in PYODIDE_FILES.items()}


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def add_sources(assets: Path) -> None:
    """Copy the sources. Scripts and styles are shortened and gain a source map, but keep their statements."""
    code = [path for path in sources() if path.suffix in (".js", ".css")]
    for path in {*sources()} - {*code}:
        copy(path, assets / path.relative_to(ROOT))
    run(
        ESBUILD,
        *code,
        TARGET,
        "--minify-whitespace",
        "--minify-identifiers",
        "--sourcemap",
        f"--outbase={ROOT}",
        f"--outdir={assets}",
    )


def bundle(entry: Path, *apart: Path) -> None:
    """Draw into `entry` what it uses of its imports, except those that match the patterns `apart`.

    What it imports on demand goes into chunks beside it.
    """
    options = ["--bundle", "--splitting", "--format=esm", "--minify", "--sourcemap", "--allow-overwrite"]
    externals = (f"--external:{pattern}" for pattern in apart)
    run(ESBUILD, entry, *options, TARGET, *externals, f"--outdir={entry.parent}")


def bundle_first_answer(assets: Path) -> None:
    """The first answer waits for the board's scripts and the backend's, so each lot travels as one."""
    board, worker = assets / "site" / "board", assets / "worker"
    # What the board uses of lib/ holds no state, so the features may load their own copies.
    outside = sorted({*files(worker, ".js")} - {worker / "clashes.js"})
    entries = [board / "variants.js", board / "later.js", board / "index.js"]
    parts = {*files(board, ".js")} - {*entries}
    for entry in entries:
        bundle(entry, *outside, *(other for other in entries if other != entry))
    for part in parts:
        part.unlink()
        part.with_suffix(".js.map").unlink()
    site = board.parent
    bundle(site / "main.js", *outside, site / "lib" / "arrivals.js", *site.glob("*/index.js"))
    bundle(site / "lib" / "arrivals.js")
    bundle(worker / "runtimes" / "download.js")
    shared = {*files(worker, ".js")} - {worker / f"{name}.js" for name in BACKEND_PARTS}
    bundle(worker / "api" / "backend.js", *sorted(shared))


def with_one_stylesheet(page: str, name: str, assets: Path) -> str:
    sheet = assets / "site" / f"{name}.css"
    sheet.write_text("".join(f'@import "{href}" {media};' for href, media in STYLESHEET.findall(page)))
    bundle(sheet)
    link = f'<link rel="stylesheet" href="{sheet.name}">'
    return STYLESHEET.sub("", page).replace("</title>", f"</title>{link}", 1)


def add_libraries(assets: Path) -> None:
    for script in files(assets, ".js"):
        if NPM_IMPORT.search(script.read_text(encoding="utf-8")):
            bundle(script, assets / "*")


def add_page(page: Path, assets: Path) -> None:
    def relinked(found: re.Match[str]) -> str:
        target = (assets / "site" / found[2]).resolve()
        return f'{found[1]}="{target.relative_to(STAGE).as_posix()}"' if target.is_file() else found[0]

    linked = LINK.sub(relinked, with_one_stylesheet(page.read_text(encoding="utf-8"), page.stem, assets))
    if "<pre" not in linked:
        linked = re.sub(r"\n\s+", "\n", linked)
    (STAGE / page.name).write_text(lesson.with_quotes(linked), encoding="utf-8")


def split_wheel(wheel: Path, reader: Path) -> None:
    """Compile the site's wheel, which a worker would do at every start, and move the picture reader out."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.unpack_archive(wheel, folder, "zip")
        shutil.rmtree(folder / "ninefold" / "_cli")
        options = ["-q", "-b", "-o2", "--invalidation-mode=unchecked-hash", "-s", scratch]
        run(HOST / "bin" / "python", "-Xno_debug_ranges", "-m", "compileall", *options, folder)
        with zipfile.ZipFile(wheel, "w") as core, zipfile.ZipFile(reader, "w") as apart:
            for path in sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".py"):
                name = path.relative_to(folder).as_posix()
                archive = apart if READER.match(name) else core
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def precompress(path: Path) -> None:
    for suffix, compress in COMPRESSORS.items():
        target = path.with_name(path.name + suffix)
        if not path.name.startswith("pyodide.asm."):
            target.write_bytes(compress(path.read_bytes()))
            continue
        # Pyodide is slow to compress and seldom changes.
        kept = TOOLS / "compressed" / (fingerprint([path]) + suffix)
        if not kept.exists():
            kept.parent.mkdir(exist_ok=True)
            target.write_bytes(compress(path.read_bytes()))
            Path(shutil.copyfile(target, kept.with_suffix(f".{os.getpid()}"))).replace(kept)
        shutil.copyfile(kept, target)


def assemble(version: str) -> None:
    shutil.rmtree(STAGE, ignore_errors=True)
    assets = STAGE / "assets" / version
    add_sources(assets)
    bundle_first_answer(assets)
    add_libraries(assets)
    lesson.add_variants(assets)
    for name, path in binaries().items():
        copy(path, assets / name)
    (wheel,) = (name for name in binaries() if name.endswith(".whl"))
    split_wheel(assets / wheel, assets / "wasm" / "vision.zip")
    # Pyodide checks its lock file's versions, but none of the packages listed there is shipped.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    size = PYODIDE_FILES["pyodide.asm.wasm"].stat().st_size
    (assets / "manifest.json").write_text(json.dumps({"wheel": wheel, "lock": lock, "pyodideBytes": size}))
    for page in pages():
        add_page(page, assets)
    offline.add_service_worker(STAGE, version, [ESBUILD, TARGET, "--sourcemap"])
    page = STAGE / "notices.html"
    page.write_text(
        page.read_text("utf-8").replace(notices.PLACE, notices.as_html(notices.of_site(STAGE))), "utf-8"
    )
    for path in files(STAGE, *COMPRESSIBLE):
        precompress(path)
    shutil.rmtree(SITE, ignore_errors=True)
    STAGE.rename(SITE)


def assets_folder(site: Path = SITE) -> Path:
    (folder,) = (site / "assets").iterdir()
    return folder


def main() -> None:
    standard_library.build()
    recipe = [
        Path(__file__),
        Path(offline.__file__),
        Path(notices.__file__),
        ROOT / "package.json",
        *lesson.inputs(),
    ]
    inputs: list[str | Path] = [*recipe, *pages(), offline.SOURCE, *sources(), *binaries().values()]
    inputs += [path.relative_to(ROOT).as_posix() for path in sources()]
    version = fingerprint(inputs)[:12]
    step("Assembling dist/site/", SITE / ".stamp", [version], partial(assemble, version))


if __name__ == "__main__":
    main()
