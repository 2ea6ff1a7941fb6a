"""The replies that a static site holds ready, so that these open with no Python."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import cast
from urllib.parse import parse_qsl

from bayesviz.learn.examples import EXAMPLES
from bayesviz.lecture.lecture_file import LinkSlide, QuestionSlide, slide_of
from bayesviz.lecture.lecture_layout import page_of
from bayesviz.server.site_map import LECTURE, PAGES
from bayesviz.stage.replies import reply_to

Opening = dict[str, object]
CLASSIFY = "classify"
WALK_THROUGHS = {title: f"data={example.key}&part=learned" for title, example in EXAMPLES.items()}


def name_of(page: str, query: str) -> str:
    """The same for every way to write one link. `web/recorded.js` does the same."""
    pairs = sorted(f"{name}={text}" for name, text in parse_qsl(query) if name not in ("u", "v"))
    return f"{page}?{'&'.join(pairs)}"


@dataclass
class Recorder:
    scripts: dict[str, str] = field(default_factory=dict)  # by digest

    def opening(self, page: str, query: str) -> Opening:
        """Without its script. A link that cannot be read gives only a notice."""
        request = {"query": query, "fresh": True, "have": "none"}
        reply = reply_to(request, {**LECTURE.pages, **PAGES}[page], plotly=False)
        if any(
            name == "ask" for name, *_ in cast("list[list[object]]", reply["then"])
        ):  # a classifier is still learning
            return self.opening(page, query)
        if script := reply.pop("script"):
            self.scripts[str(reply["digest"])] = str(script)
        return reply

    def openings(self, page: str, queries: Iterable[str]) -> dict[str, Opening]:
        return {name_of(page, query): self.opening(page, query) for query in queries}

    def walk_through(self, page: str, query: str = "") -> dict[str, Opening]:
        """The page as it opens, embedded, presented, and at each step."""
        found = self.openings(page, (f"{query}&{shown}" for shown in ("", "embed=1", "present=1")))
        for step in range(1, 100):
            if not (opening := self.opening(page, f"{query}&step={step}"))["digest"] or _step_of(opening) < step:
                break
            found |= self.openings(page, (f"{query}&step={step}{shown}" for shown in ("", "&present=1")))
        return found

    def lecture(self, query: str, sources: Iterable[str]) -> dict[str, Opening]:
        """The lecture to edit, to read and to present, and each of its slides."""
        found = self.openings(
            LECTURE.path, (f"{query}&{shown}" for shown in ("", "read=1", "present=1", "read=1&present=1"))
        )
        for page, own in _links(sources):
            found |= self.openings(page, [own])
        return found


def _step_of(opening: Opening) -> int:
    step = cast("dict[str, dict[str, str]]", opening["values"]).get("step", {"exact": "0/1"})
    return int(step["exact"].partition("/")[0], 16)


def _links(sources: Iterable[str]) -> Iterator[tuple[str, str]]:
    slides = (slide_of(source, LECTURE.pages) for source in sources)
    for link in (page_of(slide) for slide in slides if isinstance(slide, LinkSlide | QuestionSlide)):
        if link["page"] in LECTURE.pages:
            yield link["page"], link["query"]
