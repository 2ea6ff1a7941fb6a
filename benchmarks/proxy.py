"""deploy/nginx.conf on loopback, with nothing changed but its ports."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.serving import HOST, ROOT, Server, free_port, wait_for


@dataclass(frozen=True)
class Proxy:
    port: int
    url: str
    folder: Path


def find_nginx() -> str | None:
    return shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def _configuration(port: int, servers: tuple[Server, ...]) -> str:
    """With one server, the file's second is left as a teacher would leave it: not running."""
    first, second = (*(server.port for server in servers), free_port())[:2]
    places = {"listen 8080": f"listen {HOST}:{port}"}
    places |= {f"{HOST}:{old}": f"{HOST}:{new}" for old, new in ((8501, first), (8502, second), (8599, free_port()))}
    text = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
    for old, new in places.items():
        assert old in text, f"deploy/nginx.conf no longer holds {old}"
        text = text.replace(old, new)
    return text


@contextmanager
def nginx(*servers: Server) -> Iterator[Proxy]:
    port, base = free_port(), servers[0].base
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # started by root, the workers run as nobody
        (folder / "nginx.conf").write_text(_configuration(port, servers), encoding="utf-8")
        process = subprocess.Popen([find_nginx() or "nginx", "-p", name, "-c", "nginx.conf", "-g", "daemon off;"])
        try:
            wait_for(port, f"{base}/_stcore/health", process)
            yield Proxy(port, f"http://{HOST}:{port}{base}", folder)
        finally:
            process.terminate()
            process.wait()
