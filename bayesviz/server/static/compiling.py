"""Runs in Pyodide during a build. It compiles the modules that a first answer needs, so that no browser has to."""

import py_compile
import sys
from pathlib import Path

FIRST_REQUEST = '{"query": "", "want": "typed", "dial": "n0", "scale": "chance", "text": "2%"}'


def compile_what_is_loaded(folder: Path) -> None:
    """The folder has the packages in `packages`, and the standard library in `standard`."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder / "packages"))
    from bayesviz.server.static.answering import answer

    if '"turn"' not in answer("covid", FIRST_REQUEST):
        raise RuntimeError("The runtime did not read a typed number.")
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        _, is_standard, name = file.partition(".zip/")
        source = folder / "standard" / name if is_standard else Path(file)
        if source.suffix == ".py" and source.is_relative_to(folder) and source.exists():
            named = str(source.relative_to(folder))
            py_compile.compile(str(source), str(source.with_suffix(".pyc")), named, doraise=True, optimize=2)
            source.unlink()


if __name__ == "__main__":
    compile_what_is_loaded(Path("/build"))
