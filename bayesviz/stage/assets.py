"""The stage's JavaScript and CSS as one script, and Plotly's own, compressed once and named by their content."""

import atexit
import gzip
import hashlib
import json
import re
import shutil
import tempfile
import threading
from functools import cache
from importlib.resources import files
from pathlib import Path

WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)
_packing = threading.Lock()  # when a whole class reaches a new server, one of them packs and the rest wait


def joined(entry: str) -> str:
    """A module and those it imports, end to end. Top-level names must differ across them."""
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in modules:
            source = (WEB / name).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add(imported)
            modules[name] = re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)

    add(entry)
    return "\n".join(modules.values())


def bundle() -> str:
    styles = "\n".join(path.read_text(encoding="utf-8") for path in sorted(WEB.glob("*.css")))
    return f'(() => {{\n"use strict";\nconst STYLES = {json.dumps(styles)};\n{joined("main.js")}}})();'


def assets() -> tuple[Path, tuple[str, ...]]:
    """A folder to serve, and its files in the order they run."""
    with _packing:
        folder, names = _packed()
        if not all((folder / name).exists() for name in names):  # systems sweep away old temporary files
            _packed.cache_clear()
        return _packed()


@cache
def _packed() -> tuple[Path, tuple[str, ...]]:
    """Streamlit would compress a .js file again for every visitor, but passes a .gz file through."""
    folder = Path(tempfile.mkdtemp(prefix="bayesviz-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    sources = {"plotly": (files("plotly") / "package_data/plotly.min.js").read_bytes(), "stage": bundle().encode()}
    names = tuple(f"{name}-{hashlib.sha256(source).hexdigest()[:12]}.gz" for name, source in sources.items())
    for name, source in zip(names, sources.values(), strict=True):
        (folder / name).write_bytes(gzip.compress(source, 6, mtime=0))
    return folder, names
