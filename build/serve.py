"""Serve dist/site/ on this machine, as a well-configured static host would."""

import argparse
import logging
import mimetypes
import socket
import sys
from pathlib import Path

from flask import Flask, Response, request, send_from_directory
from werkzeug.security import safe_join
from werkzeug.serving import BaseWSGIServer, make_server

from steps import DIST

HOST = "127.0.0.1"
ENCODINGS = {"br": ".br", "gzip": ".gz"}
# Python's own table, so that the system's settings cannot break module scripts or wasm.
TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".map": "application/json",
}
# Cross-origin isolation gives the timings a finer clock. Nothing else depends on it.
ISOLATION = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}


def create_app(folder: Path) -> Flask:
    app = Flask(__name__, static_folder=None)

    @app.get("/")
    @app.get("/<path:name>")
    def asset(name: str = "index.html") -> Response:
        stored = [
            code
            for code, end in ENCODINGS.items()
            if Path(safe_join(str(folder), name + end) or "").is_file()
        ]
        encoding = request.accept_encodings.best_match(stored)
        response = send_from_directory(
            folder,
            name + ENCODINGS.get(encoding or "", ""),
            mimetype=TYPES.get(Path(name).suffix, "application/octet-stream"),
            download_name=Path(name).name,
        )
        if encoding:
            response.content_encoding = encoding
        lasting = name.startswith("assets/")
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if lasting else "no-cache"
        response.headers.update(ISOLATION, Vary="Accept-Encoding")
        return response

    return app


def listen(app: Flask, port: int = 0) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with socket.create_server((HOST, port)) as bound:
        return make_server(HOST, port, app, threaded=True, fd=bound.fileno())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free port")
    port = parser.parse_args().port
    try:
        server = listen(create_app(DIST / "site"), port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {port}: {error}\nChoose another, for example: make serve PORT=8080")
    print(f"ninefold is at http://{HOST}:{server.port}/ (Ctrl+C stops it)", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main()
