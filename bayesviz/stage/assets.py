"""The built scripts. Those of Streamlit's pages are compressed once and named by their content."""

import atexit
import gzip
import hashlib
import shutil
import tempfile
import threading
from functools import cache
from importlib.resources import files
from pathlib import Path

BUILT = Path(__file__).parents[1] / "built"
_packing = threading.Lock()  # when a whole class reaches a new server, one of them packs and the rest wait


def bundle(name: str) -> str:
    """A script that `npm run build` wrote: "streamlit", "notebook" or a light page's."""
    return (BUILT / f"{name}.min.js").read_text(encoding="utf-8")


def is_built(name: str) -> bool:
    return (BUILT / f"{name}.min.js").exists()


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
    plotly = (files("plotly") / "package_data/plotly.min.js").read_bytes()
    sources = {"plotly": plotly, "stage": bundle("streamlit").encode()}
    names = tuple(f"{name}-{hashlib.sha256(source).hexdigest()[:12]}.gz" for name, source in sources.items())
    for name, source in zip(names, sources.values(), strict=True):
        (folder / name).write_bytes(gzip.compress(source, 6, mtime=0))
    return folder, names
