"""/lecture: it reads a lecture from its link, changes it, and passes each slide's requests on to that slide's page."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from bayesviz.draw.elements import Action
from bayesviz.exact import at_most, quoted, require
from bayesviz.lecture.edits import EDITS
from bayesviz.lecture.lecture_file import slide_of, sources_in, written
from bayesviz.lecture.lecture_layout import recorded, title_of
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.link import PACKED
from bayesviz.scenario.packing import pack_text, unpack_text
from bayesviz.scenario.parameter import Params, is_on
from bayesviz.scenario.query import check_ending, parse, unknown_in, write_query
from bayesviz.stage.common_requests import OpenPage
from bayesviz.stage.replies import Page, Reply, notice
from bayesviz.stage.requests import Answers, Request, Sent
from bayesviz.stage.script import Script
from bayesviz.stage.sharing import Host, share_dialog
from bayesviz.stage.slow_work import Sort, key_of
from bayesviz.theorem.whole_numbers import whole_number

PLANS = {name: Path(__file__).with_name("plans") / f"{name}.md" for name in ("theorem", "tests", "naive-bayes", "rate")}
LONGEST_PACKED = 55_000  # characters, so that the link passes any browser and the server
NOT_KEPT = "This short link works while the teacher has the lecture open. Reload in a minute, or ask for its file."
SHORT_LINK = "The code holds a short link, which works while this page is open. A phone then keeps the whole link."
LONGEST_TO_SCAN = 400  # characters in a code that the back of a hall can read

_scripts: ByteCache[Script] = ByteCache(16 * 10**6)
_kept: ByteCache[str] = ByteCache(8 * 10**6)  # packed lectures, by the names of their short links


@cache
def plan(name: str) -> list[str]:
    require(name, PLANS, "lecture")
    return sources_in(PLANS[name].read_text("utf-8"))


def _record(sources: Sequence[str], pages: Collection[str]) -> Script:
    shipped = {name: title_of([slide_of(plan(name)[0], pages)]) for name in PLANS}
    return recorded([slide_of(source, pages) for source in sources], shipped)


def packed(sources: Sequence[str]) -> str:
    """Raises a ValueError rather than write what could not be opened."""
    sources_in(text := written(sources))
    at_most(LONGEST_PACKED, link := pack_text(text), "characters in a lecture’s link")
    return link


def _short_name(lecture: str) -> str:
    return sha256(lecture.encode()).hexdigest()[:16]


@dataclass(frozen=True, eq=False)
class LecturePage:
    pages: Mapping[str, Page]  # that a slide can show
    path: str = "lecture"

    def reply(self, request: Request, host: Host) -> Reply:
        try:
            if request.want == "slide":
                return request.pass_to(self._of_a_slide, host)
            return self._reply(request, host)
        except ValueError as error:
            told = notice(str(error))
            return Reply(then=[told]) if request.have else replace(self._opening({}, host), then=[told])

    def _of_a_slide(self, host: Host, page: str, request: Sent, plotly: bool, id: str | int | None = None) -> Reply:
        if page not in self.pages:
            raise ValueError(f"There is no page called {quoted(page)}.")
        return self.pages[page].reply(Request.read({**request, "plotly": plotly, "id": id}), host)

    def _reply(self, request: Request, host: Host) -> Reply:
        params = parse(request.query)
        if "kept" in params:
            if not (lecture := _kept.get(params.pop("kept"))):
                raise ValueError(NOT_KEPT)
            params |= {"s": lecture, "read": "1", "v": "1"}
        check_ending(params, [PACKED])
        if not request.want:
            unknown = unknown_in(params, ("s", "from", "present", "slide", "read"))
            return replace(self._opening(params, host), then=[notice(unknown)])
        sources = self._sources(params)
        if request.want not in EDITS:
            answers: Answers[_OpenLecture] = {"share": self._share, "md": _as_a_file, "keep": _keep}
            return Reply(then=request.handle(answers, _OpenLecture(host, sources, params)))
        edited = request.handle(EDITS, sources)
        reply = self._opening({"s": packed(edited)}, host)
        opened = (
            {"edited": len(edited)}
            if request.sent.get("opened")
            else {}
            if request.want == "rewrite"
            else {"edited": 0}
        )
        return replace(reply, values=opened, then=[notice("")])

    def _sources(self, params: Params) -> Sequence[str]:
        if "s" in params:
            return sources_in(unpack_text(params["s"]))
        return plan(params["from"]) if "from" in params else ()

    def _opening(self, params: Params, host: Host) -> Reply:
        sources = self._sources(params)
        if not (script := _scripts.get(key := key_of(sources))):
            record = partial(_record, sources, tuple(self.pages))
            script = host.runner.result(key, record, Sort.LESSON, "Opening the lecture…")
            _scripts.put(key, script, script.size)
        lecture = {name: params[name] for name in ("s", "from") if name in params}
        values = {
            "giving": is_on(params.get("present", "")) and bool(sources),
            "at": min(whole_number(params.get("slide", "1"), "The slide", 1), max(len(sources), 1)),
            "reading": is_on(params.get("read", "")),
            "edited": 0,
        }
        return Reply(script, lecture, values)

    def _share(self, opened: "_OpenLecture", page: str, address: str) -> list[Action]:
        """A link that would make a dense code is kept by the server, for as long as the teacher's page renews it."""
        lecture = {name: opened.params[name] for name in ("s", "from") if name in opened.params}
        whole = share_dialog(page, write_query({**lecture, "read": "1"}), address, opened.host)
        if len(whole["shared"]) <= LONGEST_TO_SCAN or "/go/" not in whole["shared"]:
            return [["set", whole]]
        short = f"kept={_short_name(packed(opened.sources))}"
        code = share_dialog(page, short, address, opened.host)
        route = f"{urlsplit(page).path.rpartition('/')[0].removesuffix('/go')}/go/{self.path}?{short}"
        shown = {**code, "shared": whole["shared"], "advice": f"{SHORT_LINK} {code['advice']}"}
        return [["tell", "lecture", "keep", route], ["set", shown]]


@dataclass(frozen=True)
class _OpenLecture(OpenPage):
    sources: Sequence[str]
    params: Params


def _as_a_file(opened: _OpenLecture) -> list[Action]:
    return [["download", "md", written(opened.sources)]]


def _keep(opened: _OpenLecture) -> list[Action]:
    _kept.put(_short_name(lecture := packed(opened.sources)), lecture, len(lecture) + 200)
    return []
