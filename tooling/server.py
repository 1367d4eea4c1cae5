"""A static server that behaves like GitHub Pages: a sub-path, gzip, and ten minutes of caching."""

import contextlib
import functools
import gzip
import hashlib
import os
import re
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

BASE = "/pocket-director/"

# Not `mimetypes`, which on Windows takes its answers from the registry and can be wrong.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
COMPRESSIBLE = re.compile("text|json|xml|wasm")


@functools.lru_cache(maxsize=256)
def compress(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


class StaticHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "StaticServer"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if path in ("/", BASE.rstrip("/")):
            self.answer(HTTPStatus.FOUND, {"Location": BASE})
            return
        root = self.server.root.resolve()
        file = (root / (path.removeprefix(BASE) or "index.html")).resolve()
        if path.startswith(BASE) and file.is_relative_to(root) and file.is_file():
            self.answer_with(file)
        else:
            self.answer(HTTPStatus.NOT_FOUND, {})

    def answer_with(self, file: Path) -> None:
        body = file.read_bytes()
        headers = {
            "Cache-Control": "max-age=600",
            "Content-Type": CONTENT_TYPES.get(file.suffix, "application/octet-stream"),
            "ETag": f'W/"{hashlib.sha1(body).hexdigest()}"',
            "Vary": "Accept-Encoding",
        }
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.answer(HTTPStatus.NOT_MODIFIED, headers)
        elif COMPRESSIBLE.search(headers["Content-Type"]) and accepts_gzip:
            self.answer(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, compress(body))
        else:
            self.answer(HTTPStatus.OK, headers, body)

    def answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.write_body(body)

    def write_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A browser may hang up at any time.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: a first visit makes dozens of requests."""


class StaticServer(ThreadingHTTPServer):
    """Serves the folder `root` at `url`. Port 0 means any free port."""

    request_queue_size = 64
    # On Windows this option would let two servers take the same port.
    allow_reuse_address = os.name != "nt"
    handler: type[StaticHandler] = StaticHandler

    def __init__(self, root: Path, *, host: str = "127.0.0.1", port: int = 0) -> None:
        super().__init__((host, port), self.handler)
        self.root = root
        reachable = "127.0.0.1" if host == "0.0.0.0" else host
        self.url = f"http://{reachable}:{self.server_port}{BASE}"
