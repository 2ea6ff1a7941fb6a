"""The scenarios that come with bayesviz."""

from importlib import import_module
from os import PathLike
from pathlib import Path

from bayesviz.exact import at_most, quoted
from bayesviz.scenario import limits
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.library import Library
from bayesviz.scenario.scenario import Scenario

FOLDER = Path(__file__).parent
# The navigation, the front page's map and "Next" all follow these groups, in this order.
LESSON_GROUPS = {
    "The theorem": (
        "conditional",
        "sweater",
    ),
    "Rare things": (
        "covid",
        "disease",
    ),
    "Beyond yes or no": (
        "computers",
        "dice",
        "monty",
    ),
    "Naive Bayes": (
        "minesweeper",
        "spam",
        "independence",
        "network",
    ),
    "Going further": (
        "diagnosis",
        "cutoff",
        "proportion",
    ),
}
LESSONS = tuple(name for group in LESSON_GROUPS.values() for name in group)
GALLERY = tuple(sorted(path.stem for path in FOLDER.glob("gallery/*.toml")))


# A folder with a kind.py is a kind of lesson. On a static site that file is compiled.
KINDS = tuple(
    import_module(f"{__package__}.{path.parent.name}.kind").KIND for path in sorted(FOLDER.glob("*/kind.py*"))
)
LIBRARY = Library({path.stem: path for path in FOLDER.rglob("*.toml")}, KINDS)
built_in = LIBRARY.named


def load(source: str | PathLike[str]) -> Scenario:
    """A built-in scenario by name, or a TOML file by path.

    >>> load("computers").given(state="broken").posterior["Mac"]
    Fraction(7, 17)
    """
    if isinstance(source, str) and source.lower() in (*LESSONS, *GALLERY):
        return LIBRARY.read(source.lower())  # a copy of its own, so that no caller can change a lesson
    if not isinstance(source, str | PathLike):
        raise ValueError("Give the name of a lesson, or the path of a scenario file.")
    try:
        with Path(source).open("rb") as file:
            at_most(limits.FILE_BYTES, Path(source).stat().st_size, "bytes in a scenario file")
            return read_scenario(file.read(limits.FILE_BYTES + 1), KINDS)
    except OSError as error:
        lessons = ", ".join(LESSONS)
        raise ValueError(
            f"{quoted(source)} is not a lesson ({lessons}) or a readable file: {error.strerror}."
        ) from None
