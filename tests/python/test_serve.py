"""The development server, and the shape of the assembled site."""

import gzip
import re
import socket
import subprocess
import sys

import brotli
import pytest

from assemble import SITE, assets_folder
from serve import HOST, create_app
from steps import ROOT


@pytest.fixture(scope="module")
def client():
    return create_app(SITE).test_client()


def test_pages_are_isolated_and_never_stale(client):
    headers = client.get("/").headers
    assert headers["Cross-Origin-Opener-Policy"] == "same-origin"
    assert headers["Cross-Origin-Embedder-Policy"] == "require-corp"
    assert headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [("gzip, br", "br", brotli.decompress), ("gzip", "gzip", gzip.decompress), ("identity", None, bytes)],
)
def test_assets_are_precompressed_typed_and_lasting(client, accepted, encoding, decode):
    path = assets_folder() / "wasm" / "bare.wasm"
    response = client.get(path.relative_to(SITE).as_posix(), headers={"Accept-Encoding": accepted})
    assert (response.content_type, response.content_encoding) == ("application/wasm", encoding)
    assert "immutable" in response.headers["Cache-Control"]
    assert decode(response.data) == path.read_bytes()


@pytest.mark.parametrize("path", ["/absent.html", "/assets", "/../../Makefile"])
def test_only_the_site_is_served(client, path):
    assert client.get(path).status_code == 404


def test_a_taken_port_is_explained():
    with socket.create_server((HOST, 0)) as taken:
        command = [sys.executable, ROOT / "build" / "serve.py", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "make serve PORT=" in done.stderr
    assert "Traceback" not in done.stderr


def test_every_link_of_a_page_is_relative_and_leads_somewhere():
    pages = " ".join(page.read_text(encoding="utf-8") for page in SITE.glob("*.html"))
    links = re.findall(r'\b(?:src|href)="([^"#?]+)', pages)
    assert any(link.startswith("assets/") for link in links)
    assert [link for link in links if link.startswith("/") or not (SITE / link).exists()] == []
