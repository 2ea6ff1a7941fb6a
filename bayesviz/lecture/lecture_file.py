"""A lecture's file, read into its slides and written from them. `docs/lecturing.md` has the format."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from bayesviz.exact import at_most
from bayesviz.scenario.file import check_version
from bayesviz.scenario.query import page_and_query

MOST_BYTES, MOST_SLIDES, MOST_OPTIONS = 100_000, 200, 8
VERSION_LINE = "<!-- bayesviz lecture 1 -->"
_VERSION = re.compile(r"\s*<!--\s*bayesviz lecture (\S+?)\s*-->", re.IGNORECASE)
_PARTING = re.compile(r" {0,3}-{3,}\s*")
_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})")
_OPTION = re.compile(r"\s{0,3}(?:[-*+]|\d+[.)])\s*\[\s*+([xX]?)\s*\]\s+(\S.*)")
_LINK = re.compile(r"(?:https?://[^/?#\s]+)?/?(?:[\w.~+%-]+/)*[\w.-]*(?:\?[^\s#]*)?(?:#\S*)?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class TextSlide:
    source: str


@dataclass(frozen=True)
class LinkSlide:
    source: str
    page: str
    query: str


@dataclass(frozen=True)
class QuestionSlide:
    source: str
    text: str
    options: tuple[str, ...]
    right: tuple[int, ...]  # their places, from 0


Slide = TextSlide | LinkSlide | QuestionSlide


def sources_in(text: str) -> list[str]:
    """The text of each slide that is not empty."""
    at_most(MOST_BYTES, text.encode(errors="replace"), "bytes in a lecture")
    if versioned := _VERSION.match(text):
        check_version(versioned[1], "lecture")
    parts = ("\n".join(lines).strip("\n").rstrip() for lines in _parted(text[versioned.end() if versioned else 0 :]))
    at_most(MOST_SLIDES, sources := [part for part in parts if part], "slides in a lecture")
    return sources


def _parted(text: str) -> Iterator[list[str]]:
    """A line of dashes inside a block of code parts nothing. A block that is left open ends with its slide."""
    lines = re.split(r"\r\n|\r|\n", text)
    fences = [(place, found[1]) for place, line in enumerate(lines) if (found := _FENCE.match(line))]
    closers = {place: mark for place, mark in fences if lines[place].strip() == mark}
    last_closer = {mark: place for place, mark in closers.items()}
    openers = {place: mark for place, mark in fences if last_closer.get(mark, -1) > place}
    slide, fence = list[str](), ""
    for place, line in enumerate(lines):
        if not fence and _PARTING.fullmatch(line):
            yield slide
            slide = []
            continue
        fence = ("" if closers.get(place) == fence else fence) if fence else openers.get(place, "")
        slide.append(line if line.strip() else "")
    yield slide


def written(sources: Sequence[str]) -> str:
    return f"{VERSION_LINE}\n\n" + "\n\n---\n\n".join(sources) + "\n"


def slide_of(source: str, pages: Collection[str]) -> Slide:
    return _link(source, pages) or question_in(source) or TextSlide(source)


def _link(source: str, pages: Collection[str]) -> LinkSlide | None:
    """A lone word such as "Practice" is text, and so is a link to some other site's page."""
    link = source.strip().removeprefix("<").removesuffix(">")
    if not link or not _LINK.fullmatch(link):
        return None
    try:
        page, query = page_and_query(link)
    except ValueError:  # a host that is no address
        return None
    is_whole, is_marked = "://" in link, "/go/" in link or bool(re.search(r"(^|&)[uv]=1(&|$)", query))
    is_named = page in pages and (link == page or "/" in link or bool(query)) and not (is_whole and page == "home")
    return LinkSlide(source, page, query) if is_marked or is_named or ("=" in query and not is_whole) else None


def question_in(source: str) -> QuestionSlide | None:
    """If it ends in a task list. An option may go on in indented lines."""
    lines, options, going_on = source.split("\n"), list[tuple[str, str]](), list[str]()
    start = len(lines)
    for place, line in reversed(list(enumerate(lines))):
        if option := _OPTION.fullmatch(line):
            options.append((option[1], " ".join([option[2], *reversed(going_on)]).strip()))
            start, going_on = place, []
        elif line[:1].strip():
            break
        else:
            going_on.append(line.strip())
    options.reverse()
    right = tuple(place for place, (mark, _) in enumerate(options) if mark.strip())
    return (
        QuestionSlide(source, "\n".join(lines[:start]).strip(), tuple(text for _, text in options), right)
        if options
        else None
    )
