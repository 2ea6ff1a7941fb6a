"""A Streamlit server and a Chromium on loopback, for the benchmarks and the browser tests."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

import psutil
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parents[1]
PLAIN = ROOT / "benchmarks/plain/app.py"
HOST = "127.0.0.1"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def ask(port: int, path: str, body: bytes | None = None, **headers: str) -> tuple[HTTPResponse, bytes]:
    """One request, which is a POST if it has a body. Write `Accept_Encoding` for Accept-Encoding."""
    with closing(HTTPConnection(HOST, port, timeout=30)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, named)
        response = connection.getresponse()
        return response, response.read()


def wait_for(port: int, path: str, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            if ask(port, path)[0].status == 200:
                return
        time.sleep(0.05)
    raise RuntimeError(f"Nothing answered on port {port}.")


class Server:
    """`with Server() as server:` runs the app until the block ends. It can be stopped and started on one port."""

    def __init__(self, *options: str, app: Path = ROOT / "app.py", base: str = "", command: Sequence[str] = ()) -> None:
        self.command = command or [sys.executable, "-m", "streamlit", "run", str(app)]
        self.port, self.app, self.base = free_port(), app, f"/{base}" if base else ""
        self.options = [*options, *(["--server.baseUrlPath", base] if base else [])]
        self.url = f"http://{HOST}:{self.port}{self.base}"
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed on leaving the block)

    def start(self) -> None:
        place = ["--server.address", HOST, "--server.port", str(self.port), "--browser.gatherUsageStats", "false"]
        command = [*self.command, "--server.headless", "true", *place, *self.options]
        self.process = subprocess.Popen(command, cwd=self.app.parent, stdout=self._log, stderr=subprocess.STDOUT)
        wait_for(self.port, f"{self.base}/_stcore/health", self.process)

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    @property
    def _processes(self) -> list[psutil.Process]:
        process = psutil.Process(self.process.pid)
        return [process, *process.children(recursive=True)]

    @property
    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self._processes) / 2**20

    @property
    def processor_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in self._processes)

    @property
    def log(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._log.close()


@contextmanager
def chromium(program: str | None = None, *flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program or find_chromium(), args=[*QUIET, *flags])


def find_chromium(*preferred: str) -> str | None:
    names = (*preferred, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)
