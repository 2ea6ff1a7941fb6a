"""Serves a folder on loopback as GitHub Pages would, with its text compressed, and counts the bytes that it sends."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path

from benchmarks.serving import HOST


@contextmanager
def file_server(folder: Path, sent: list[int]) -> Iterator[str]:
    """Gives its address. The size of each reply is added to `sent`."""

    @cache
    def compressed(path: Path) -> bytes:
        return gzip.compress(path.read_bytes(), 6)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = folder / self.path.partition("?")[0].lstrip("/")
            data = path.read_bytes() if path.suffix in (".bin", ".zip") else compressed(path)
            self.send_response(200)
            self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
            self.send_header("Content-Encoding", "identity" if path.suffix in (".bin", ".zip") else "gzip")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            sent.append(len(data))
            self.wfile.write(data)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}"
        finally:
            server.shutdown()
