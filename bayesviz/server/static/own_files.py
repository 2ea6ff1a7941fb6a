"""A teacher's lecture and scenario files, each as a page of the site."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bayesviz.exact import quoted
from bayesviz.lecture.edits import read_lecture
from bayesviz.lecture.lecture_file import MOST_BYTES, LinkSlide, slide_of
from bayesviz.lecture.lecture_layout import UNTITLED, title_of
from bayesviz.lecture.lecture_page import packed
from bayesviz.lessons.built_in import load
from bayesviz.scenario.link import Link
from bayesviz.scenario.query import parse, write_query
from bayesviz.server.site_map import LECTURE, PAGES

TAKEN = "The site already has a page called {name}.html. Give the file another name."
WRONG_ENDING = "A lecture’s name ends in .md, and a scenario’s in .toml."


class OwnPage(NamedTuple):
    name: str
    title: str
    page: str  # the one of ours that shows it
    implied: str  # the parameter that holds it
    sources: Sequence[str] = ()  # a lecture's slides


def _name(path: Path) -> str:
    """Safe in an address, and on any file system."""
    plain = "".join(one for one in unicodedata.normalize("NFKD", path.stem) if not unicodedata.combining(one))
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain).lower())) or "page"


def _read(path: Path) -> OwnPage:
    if path.suffix.lower() == ".toml":
        scenario = load(path)
        return OwnPage(_name(path), scenario.title or path.stem, "build", f"s={Link.carrying(scenario).params['s']}")
    if path.suffix.lower() not in (".md", ".markdown", ".txt"):
        raise ValueError(WRONG_ENDING)
    with path.open("rb") as file:
        sources = read_lecture(file.read(MOST_BYTES + 1))
    title = title_of([slide_of(source, LECTURE.pages) for source in sources])
    return OwnPage(
        _name(path), path.stem if title == UNTITLED else title, LECTURE.path, f"s={packed(sources)}", sources
    )


def own_pages(paths: Sequence[Path]) -> list[OwnPage]:
    pages: list[OwnPage] = []
    for path in paths:
        try:
            page = _read(path)
            if page.name in ("index", "classify", *PAGES, *(other.name for other in pages)):
                raise ValueError(TAKEN.format(name=page.name))
        except (ValueError, OSError) as error:
            raise ValueError(f"{quoted(path.name)}: {getattr(error, 'strerror', error)}") from None
        pages.append(page)
    problems = {page.name: page.implied for page in pages if not page.sources}
    return [_with_problems(page, problems) if page.sources else page for page in pages]


def _with_problems(lecture: OwnPage, problems: Mapping[str, str]) -> OwnPage:
    """A slide that names the page of one of the scenario files gets that scenario."""

    def whole(source: str) -> str:
        slide = slide_of(source, [*LECTURE.pages, *problems])
        if not (isinstance(slide, LinkSlide) and slide.page in problems):
            return source
        name, _, scenario = problems[slide.page].partition("=")
        return f"build?{write_query({name: scenario, **parse(slide.query)})}"

    sources = list(map(whole, lecture.sources))
    return lecture._replace(sources=sources, implied=f"s={packed(sources)}")
