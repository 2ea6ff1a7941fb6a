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
_COMMENT_OR_INDENT = re.compile(r"^ *(?://.*\n|/\*(?:[^*]|\*(?!/))*\*/\n)|^ +", re.MULTILINE)
_packing = threading.Lock()  # when a whole class reaches a new server, one of them packs and the rest wait


def joined(*entries: str) -> str:
    """Modules and those they import, end to end. Top-level names must differ across them."""
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in modules:
            source = (WEB / name).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add(imported)
            modules[name] = re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)

    for entry in entries:
        add(entry)
    return "\n".join(modules.values())


def bundle(entry: str = "main.js", path: str = "*") -> str:
    """The stage as one script. Files named only-PATH.js and only-PATH.css are for the page at that path alone."""
    own = sorted(WEB.glob(f"only-{path}.*"))
    sheets = [sheet for sheet in sorted(WEB.glob("*.css")) if sheet in own or not sheet.name.startswith("only-")]
    styles = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    code = joined(*(module.name for module in own if module.suffix == ".js"), entry)
    styles, code = (_COMMENT_OR_INDENT.sub("", source) for source in (styles, code))
    # The function has a name so that it can copy itself into an offline page.
    return f'(function wholeStage() {{\n"use strict";\nconst STYLES = {json.dumps(styles)};\n{code}}})();'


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
