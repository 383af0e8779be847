"""Add the service worker, with the list of all that it keeps, to an assembled site."""

import json
from pathlib import Path

from steps import ROOT, run

SOURCE = ROOT / "site" / "offline" / "service-worker.js"


def add_service_worker(site: Path, version: str, esbuild: list[str | Path]) -> None:
    kept = [path for path in sorted(site.rglob("*")) if path.is_file() and path.suffix != ".map"]
    # Without a revision Workbox may use the browser's cache, which is safe for the hashed folder.
    entries = [
        {"url": path.relative_to(site).as_posix(), "revision": version if path.parent == site else None}
        for path in kept
    ]
    defined = [f"--define:SITE_FILES={json.dumps(entries)}", '--define:process.env.NODE_ENV="production"']
    run(*esbuild, SOURCE, "--bundle", "--minify", *defined, f"--outfile={site / SOURCE.name}")
