"""Every file of a static site, by its path in the folder."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from html import escape
from urllib.parse import quote

from bayesviz.lecture.lecture_page import PLANS, plan
from bayesviz.lessons.built_in import GALLERY, LESSONS
from bayesviz.server.light import html_page, script_source, title_of
from bayesviz.server.static.own_files import OwnPage
from bayesviz.server.static.recorded_pages import CLASSIFY, WALK_THROUGHS, Opening, Recorder
from bayesviz.server.static.runtime import Runtime
from bayesviz.stage.assets import bundle

NEEDS_THE_APP = "Your own data needs the bayesviz app. This site has these examples:"
OWN_PAGES = "Also on this site:"
BROKEN_SLIDE = "Warning: in {name}, the slide {link} cannot be shown."


def _links(lead: str, links: Mapping[str, str]) -> str:
    """A line above the stage. `links` has each one's words by its address."""
    anchors = "".join(f' <a href="{escape(href)}" dir="auto">{escape(words)}</a>' for href, words in links.items())
    return f'<nav class="site-links">{lead}{anchors}</nav>' if links else ""


class _Site:
    def __init__(self, runtime: Runtime) -> None:
        self.recorder = Recorder()
        self.files = {f"licences/{name}": text for name, text in runtime.licences.items()}
        parts = {name: [self.add(name, "bin", data), len(data)] for name, data in runtime.parts.items()}
        self.python = {"worker": self.add("python", "js", bundle("python").encode()), "parts": parts}
        self.starter = self.add("site", "js", bundle("site").encode())

    def add(self, name: str, ending: str, data: bytes) -> str:
        """It is named by its content, so that no browser keeps an old one."""
        path = f"files/{name.replace('.', '-')}-{sha256(data).hexdigest()[:12]}.{ending}"
        self.files[path] = data
        return path

    def page(
        self,
        name: str,
        page: str,
        title: str,
        recorded: Mapping[str, Opening],
        links: str = "",
        implied: str = "",
        bare: str = "",
    ) -> None:
        """Its address stands for the `implied` parameter and, if it has no query, for the `bare` one."""
        digests = dict.fromkeys(str(opening["digest"]) for opening in recorded.values() if opening["digest"])
        for digest in digests:  # a script, since a page from file:// can load nothing else
            text = self.recorder.scripts[digest].replace("\\", "\\\\").replace("'", "\\'")
            self.files[f"files/script-{digest}.js"] = (
                f"(window.bayesvizScripts ??= {{}})['{digest}'] = '{text}'".encode()
            )
        stage = self.add("stage", "js", script_source("lecture" if page == CLASSIFY else page))
        data = {"python": self.python, "recorded": recorded, "bare": bare}
        scripts = [stage, f"files/script-{next(iter(digests))}.js", self.starter]
        text = html_page(
            title, scripts, "site", data, root=f' data-static-site="{page}" data-implied="{implied}"', before=links
        )
        self.files[f"{name}.html"] = text.encode()


def site_files(runtime: Runtime, own: Sequence[OwnPage], report: Callable[[str], object]) -> dict[str, bytes]:
    site = _Site(runtime)
    record = site.recorder
    links = _links(OWN_PAGES, {f"{quote(page.name)}.html": page.title for page in own})
    site.page("index", "home", "bayesviz", record.walk_through("home"), links)
    for name in LESSONS:
        report(f"Recording {name}")
        site.page(name, name, title_of(name), record.walk_through(name))
    report("Recording the editor and practice")
    classics = record.openings("build", (f"from={name}" for name in GALLERY))
    site.page("build", "build", title_of("build"), record.walk_through("build") | classics)
    site.page("practice", "practice", title_of("practice"), record.openings("practice", [""]))
    report("Recording the classifiers’ examples")
    examples = {
        name: one for query in WALK_THROUGHS.values() for name, one in record.walk_through(CLASSIFY, query).items()
    }
    links = _links(
        NEEDS_THE_APP,
        {f"classify.html?{query}": title for title, query in WALK_THROUGHS.items()} | {"index.html": "Front page"},
    )
    site.page(CLASSIFY, CLASSIFY, title_of(CLASSIFY), examples, links, bare=next(iter(WALK_THROUGHS.values())))
    report("Recording the lectures")
    lectures = record.lecture("", [])
    for name in PLANS:
        lectures |= record.lecture(f"from={name}", plan(name))
    site.page("lecture", "lecture", title_of("lecture"), lectures)
    for page in own:
        report(f"Recording {page.name}")
        query = f"{page.implied}&v=1"
        recorded = record.openings(page.page, [f"{query}&read=1"])
        recorded |= (
            record.lecture(query, page.sources) if page.sources else record.walk_through(page.page, f"{query}&read=1")
        )
        for link in (link for link, opening in recorded.items() if not opening["digest"]):
            report(BROKEN_SLIDE.format(name=page.name, link=link))
        site.page(page.name, page.page, page.title, recorded, implied=page.implied)
    return site.files
