"""Fetches Pyodide and the packages that the pages need, checks them, and packs them for the browser."""

import base64
import gzip
import hashlib
import io
import json
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

PYODIDE, PYTHON, PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
HERE = Path(__file__).parent
NO_CLIENT = "To build a site, install Node.js 18 or later, which has {program}. It fetches Python for the browser."
NOT_FETCHED = "{program} could not fetch {what}. Building a site needs {program} and the internet. It said:\n{said}"
NOT_PREPARED = "Node.js could not run Pyodide, which needs version 18 or later. It said:\n{said}"
WRONG_HASH = "The copy of Pyodide that npm fetched is not the one that bayesviz was tested with, so it was not used."
NOTICE = f"""This site carries Pyodide {PYODIDE}, which is CPython built for the browser. Its source is at
https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/.
CPython is under the Python Software Foundation License: https://docs.python.org/{PYTHON}/license.html.
Some modules of its standard library are compiled here, and some that no page uses are left out.
The licences of the Python packages are beside this file.
"""
_UNUSED_STANDARD = """_pydatetime.py _pyio.py _pyrepl doctest.py ftplib.py imaplib.py mailbox.py
multiprocessing optparse.py pdb.py pickletools.py pydoc.py smtplib.py unittest wsgiref xmlrpc"""
_SELDOM_NEEDED = "chardet", "latex2mathml", "markdown_it", "mdit_py_plugins", "mdurl", "segno"
_COMPILE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./package/pyodide.mjs";
const python = await loadPyodide({ env: { PYDANTIC_DISABLE_PLUGINS: "1" } });
python.mountNodeFS("/build", ".");
python.runPython(readFileSync("packages/bayesviz/server/static/compiling.py", "utf8"));
"""


class Runtime(NamedTuple):
    parts: dict[str, bytes]  # by the names that web/python.js knows. Each is in gzip, so no server has to compress it
    licences: dict[str, bytes]


def _run(command: list[str], folder: Path, failure: str, **blanks: str) -> str:
    if not (program := shutil.which(command[0])):
        raise ValueError(NO_CLIENT.format(program=command[0]))
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise ValueError(failure.format(said="\n".join(done.stderr.strip().splitlines()[-6:])[-1000:], **blanks))
    return done.stdout


def fetch_pyodide(folder: Path) -> Path:
    """The folder of its files, as its makers publish them."""
    _run(["npm", "pack", "--fetch-retries=1", f"pyodide@{PYODIDE}"], folder, NOT_FETCHED, program="npm", what="Pyodide")
    data = (folder / f"pyodide-{PYODIDE}.tgz").read_bytes()
    if hashlib.sha512(data).digest() != base64.b64decode(PYODIDE_SHA512):
        raise ValueError(WRONG_HASH)
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def _fetch_packages(folder: Path) -> None:
    """Into `packages`, with bayesviz itself."""
    for_pyodide = ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
    pinned = ["--no-deps", "--require-hashes", f"--requirement={HERE / 'wheels.txt'}"]
    command = [sys.executable, "-m", "pip", "download", "--retries=1", "--dest=wheels", *for_pyodide, *pinned]
    _run(command, folder, NOT_FETCHED, program="pip", what="the Python packages")
    for wheel in (folder / "wheels").iterdir():
        shutil.unpack_archive(wheel, folder / "packages", "zip")
    shutil.rmtree(folder / "packages/pydantic/v1")
    unused = shutil.ignore_patterns("__pycache__", "built", "web", "site", "files", "scikit", "notebook")
    shutil.copytree(HERE.parents[1], folder / "packages/bayesviz", ignore=unused)


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return ((path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths)


def _standard_library(folder: Path) -> bytes:
    """A zip file whose members are not compressed one by one, since the whole then compresses better."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in _files(folder):
            if name.partition("/")[0] not in _UNUSED_STANDARD.split() or name.endswith(".pyc"):
                archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _joined(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's name and length, and then the files."""
    return b"".join([json.dumps([[name, len(data)] for name, data in files.items()]).encode(), b"\n", *files.values()])


def _licences(packages: Path) -> dict[str, bytes]:
    licences = {"README.txt": NOTICE.encode()}
    if (of_python := Path(sysconfig.get_path("stdlib"), "LICENSE.txt")).exists():
        licences["python.txt"] = of_python.read_bytes()
    for about in sorted(packages.glob("*.dist-info")):
        texts = [data for name, data in _files(about) if "licen" in name.lower()]
        licences[f"{about.stem}.txt"] = b"\n".join(texts) or (about / "METADATA").read_bytes()
    return licences


def runtime(report: Callable[[str], object]) -> Runtime:
    with TemporaryDirectory(prefix="bayesviz-") as name:
        folder = Path(name)
        report(f"Fetching Pyodide {PYODIDE} with npm")
        pyodide = fetch_pyodide(folder)
        report("Fetching its packages with pip")
        _fetch_packages(folder)
        report("Compiling the modules that a first answer needs")
        shutil.unpack_archive(pyodide / "python_stdlib.zip", folder / "standard")
        (folder / "compile.mjs").write_text(_COMPILE)
        _run(["node", "compile.mjs"], folder, NOT_PREPARED)
        parts = {name: (pyodide / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")}
        parts["pyodide-lock.json"] = (pyodide / "pyodide-lock.json").read_bytes()
        parts["python_stdlib.zip"] = _standard_library(folder / "standard")
        files = dict(_files(folder / "packages"))
        parts["more"] = _joined({name: data for name, data in files.items() if name.startswith(_SELDOM_NEEDED)})
        parts["packages"] = _joined(
            {
                name: data
                for name, data in files.items()
                if not name.startswith(_SELDOM_NEEDED) and ".dist-info/" not in name
            }
        )
        report("Compressing")
        return Runtime(
            {name: gzip.compress(data, mtime=0) for name, data in parts.items()}, _licences(folder / "packages")
        )
