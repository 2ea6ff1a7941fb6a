"""Answers the stage's requests on /classify."""

import random
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from bayesviz.learn.learned import columns_in, size_of
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.analysis import Analysis, Analyst, Result, class_order
from bayesviz.learn.page.as_scenario import as_scenario
from bayesviz.learn.page.case import Case, Explanation, as_printed
from bayesviz.learn.page.jobs import Jobs, StillWorking
from bayesviz.learn.page.layout.page_script import VIEWS, home_view, record, record_waiting, written
from bayesviz.learn.page.page_settings import (
    CASE,
    PARTS,
    PASTED,
    READING,
    ROLES,
    SOURCES,
    Settings,
    family,
    is_setting,
    read_smoothing,
)
from bayesviz.learn.page.session import TEST, Session
from bayesviz.learn.page.tuning_sliders import LiveTuning
from bayesviz.learn.page.work import Upload, Work
from bayesviz.learn.predictions import predictions_csv
from bayesviz.scenario.file import check_version
from bayesviz.scenario.link import CUT_OFF, Link, parse, unknown_in
from bayesviz.stage.choices import PARAMETERS, read_choices
from bayesviz.stage.layout.tools import USUAL_FILES, Menu
from bayesviz.stage.replies import Action, Reply, Request
from bayesviz.stage.requests import typed
from bayesviz.stage.script import Script
from bayesviz.stage.sharing import Host, share_dialog
from bayesviz.theorem.shares import make_room

REPLY_SECONDS = 1.2  # after this the reply says how the work is going, and the browser asks again
MANY_COUNTS = 200_000
NOT_IN_LINK = "Your own rows and messages are not in this link."
ONWARD = ("build", "practice")
LEAVING_THE_PAGE_AS_IT_IS = ("typed", "share", "predictions", *ONWARD, *USUAL_FILES)
NUMBERS = ("prior", "smoothing", "threshold", "x", "y", "tilt")

_examples = Jobs(kept=48)  # all that visitors share: a whole class opens one link, and it holds nothing of theirs


@dataclass(frozen=True)
class ClassifyPage:
    session: Session
    menu: Menu
    path: str = "classify"

    def reply(self, request: Request, host: Host) -> Reply:
        session = self.session
        with session.lock:
            if (asked := request.get("id")) and asked in session.answered:
                return session.last_reply if asked == session.answered[-1] else Reply()
            session.last_reply = _Turn(session, self.menu, request, host, time.monotonic() + REPLY_SECONDS).reply()
            session.answered.append(asked)
            return session.last_reply


@dataclass(frozen=True)
class _Turn:
    """One request, and the time by which it must be answered."""

    session: Session
    menu: Menu
    request: Request
    host: Host
    deadline: float

    def reply(self) -> Reply:
        session, request = self.session, self.request
        try:
            linked, notice = self._linked()
        except ValueError as error:
            linked, notice = session.completed(Settings({})), f"{error} The page has opened on its own example."
        if not request.get("fresh"):
            session.remember(linked)
        earlier = dict(session.work)
        settings = session.with_arrivals(linked) if request.get("id") else linked
        reply = self._attempt(settings)
        if request.get("want") not in ("undo", "redo"):
            session.note_loss(earlier.get(session.latest.source, Work()))
        told: list[Action] = [["set", {"notice": notice}]] if notice else []
        return replace(reply, values={**reply.values, **session.offers}, then=[*reply.then, *told])

    def _attempt(self, before: Settings) -> Reply:
        """Meets the request, or else shows as much as it can of the page as it was."""
        after = before
        try:
            reply = self._answer(after := self._changed(before))
            return replace(reply, then=[["set", {"notice": ""}], *reply.then]) if "name" in self.request else reply
        except ValueError as error:
            is_stale = after.only(*CASE) == before.only(*CASE) and not self._can_explain(after)
            stale = [after.without(*CASE)] if is_stale else []
            own = self.session.completed(Settings(before.only("data")))
            for settings in (*stale, before, own.with_texts(before.only("part")), own):
                with suppress(ValueError):
                    return self._noting(str(error), settings)
            return self._noting(str(error), Settings(before.only("data")))

    def _can_explain(self, settings: Settings) -> bool:
        """A case may no longer fit after a change to the data. It must not lock the parts that show it."""
        try:
            with suppress(StillWorking):
                analysis = self._analyse(settings)
                if (evaluation := analysis.evaluation) and settings.part in ("why", "learned"):
                    Case.of(settings, evaluation)
        except ValueError:
            return False
        return True

    def _noting(self, notice: str, settings: Settings) -> Reply:
        """The page as it was, with a notice of what was wrong."""
        reply = replace(self, request={})._answer(settings)
        return replace(
            reply, then=[*reply.then, ["set", {"notice": notice}], ["restore", f"setting {self.request.get('name')}"]]
        )

    def _linked(self) -> tuple[Settings, str]:
        """The settings of the request's link, and a notice if some of its parameters were not read."""
        texts = parse(self.request["query"])
        if self.request.get("fresh") and not texts:  # back from another page, by the menu or the front page
            texts = dict(Settings(parse(self.request.get("left", ""))).without("present", "step", "guess").texts)
        if version := texts.pop("v", ""):
            check_version(version, "link")
        elif any(name == "prior" or "." in name for name in texts):
            raise ValueError(CUT_OFF)
        known = {name: text for name, text in Settings(texts).public.items() if is_setting(name) or name in PARAMETERS}
        return self.session.completed(Settings(known)), unknown_in(texts, known)

    def _changed(self, settings: Settings) -> Settings:
        name, text = self.request.get("name", ""), self.request.get("text", "")
        match self.request.get("want"):
            case "change" if name == "data":
                return self.session.switched(settings, Settings({"data": text}).source)
            case "change" if name == "rows":
                pasted = Upload.of("What you pasted", text.encode(errors="replace")) if text.strip() else None
                return self.session.given(settings, PASTED, pasted)
            case "change":
                return self._with_change(settings, name, text)
            case "remove" if name == TEST:
                return self.session.given_test(settings, None)
            case "remove":
                return self.session.given(settings, settings.source, None)
            case "undo" | "redo" as want:
                return self.session.stepped(settings, back=want == "undo")
            case "forget":
                return settings.without(*text.split())
            case "explain":
                return settings.changed(name or "row", text).changed("part", "why")
            case "any row":
                return settings.changed("row", str(random.randint(1, self.request["rows"])))
            case "explain point":
                cells = {f"case.{column}": cell for column, cell in self.request["cells"]}
                return settings.without(*CASE).changed("part", "why").with_texts({"blank": "1", **cells})
        return settings

    def _with_change(self, settings: Settings, name: str, text: str) -> Settings:
        """A change to a cell or a choice is refused if it leaves nothing to learn from. One to the reading is not."""
        with suppress(StillWorking):
            if evaluation := self._analyse(settings).evaluation:
                column = name.split(".", 1 if family(name) == "case" else 2)[-1]
                for known in columns_in(evaluation.classifier):
                    if isinstance(known, NumericColumn) and "." in name and known.name == column:
                        text = as_printed(text, known)
                if family(name) not in (*READING, *ROLES) and (
                    error := self._analyse(settings.changed(name, text)).error
                ):
                    raise ValueError(error)
        return settings.changed(name, text)

    def _analyst(self, settings: Settings) -> Analyst:
        shared = settings.is_shareable and not self.session.work[settings.source].test
        return Analyst(_examples if shared else self.session.jobs, self.deadline)

    def _analyse(self, settings: Settings) -> Analysis:
        example, work = settings.example, self.session.work[settings.source]
        upload = Upload(SOURCES[example.key], example.data, example.key) if example else work.upload
        return self._analyst(settings).analyse(settings, upload, work.test)

    def _answer(self, settings: Settings) -> Reply:
        try:
            analysis = self._analyse(settings)
            evaluation = analysis.evaluation
            numbers = LiveTuning(settings, evaluation, class_order(analysis, evaluation)) if evaluation else None
            then = self._fulfil(analysis, numbers)
            if self.request.get("fresh") and (unknown := unknown_in(dict.fromkeys(analysis.misnamed, ""), ())):
                then.append(["set", {"notice": unknown}])
            if _ending(self.request) in LEAVING_THE_PAGE_AS_IT_IS and not self.request.get("waited"):
                return Reply(then=then)
            reply = replace(self._opening(analysis, numbers, self._script(analysis, numbers)), then=then)
        except StillWorking as working:
            again = {"want": self.request["want"]} if _ending(self.request) in ("predictions", *USUAL_FILES) else {}
            waiting = self._opening(
                Analysis(settings, None), None, record_waiting(settings.source, settings.part, self.menu)
            )
            then = [["ask", {**again, "waited": True}]]
            reply = replace(waiting, values={**waiting.values, "progress": str(working)}, then=then)
        self.session.remember(settings)
        return reply

    def _opening(self, analysis: Analysis, numbers: LiveTuning | None, script: Script) -> Reply:
        settings = analysis.settings
        chosen = read_choices(settings.texts, home_view(settings), script.steps, VIEWS)
        fixed = settings.without(*PARAMETERS, *(NUMBERS if numbers else ())).public
        return Reply(script, fixed, {**chosen, **(numbers.values if numbers else {})})

    def _script(self, analysis: Analysis, numbers: LiveTuning | None) -> Script:
        settings = analysis.settings
        recorded = frozenset(settings.without(*PARAMETERS, "x", "y", "tilt").texts.items())
        return self._from_part(
            f"Drawing “{PARTS[settings.part]}”", recorded, partial(record, menu=self.menu), analysis, numbers
        )

    def _from_part(
        self,
        job: str,
        inputs: Hashable,
        make: Callable[[Analysis, LiveTuning | None], Result],
        analysis: Analysis,
        numbers: LiveTuning | None,
    ) -> Result:
        """Work that lays out the part on show. A large part is laid out in another process."""
        settings, evaluation, size = analysis.settings, analysis.evaluation, 0
        if evaluation and settings.part != "read":
            counts = size_of(evaluation.classifier) + len(evaluation.data.classes) * evaluation.data.last_row
            wide = len(evaluation.data.inputs) * len(evaluation.data.classes) > MANY_COUNTS / 100
            size = 8 * counts + analysis.size if wide or (counts > MANY_COUNTS and settings.part != "why") else 0
        call = partial(make, analysis.without_table() if size else analysis, numbers)
        return self._analyst(settings).run(job, (analysis.key, analysis.test.key, inputs), call, size)

    def _fulfil(self, analysis: Analysis, numbers: LiveTuning | None) -> list[Action]:
        request, settings = self.request, analysis.settings
        match request.get("want"):
            case "typed":
                read = read_smoothing if request["dial"] == "smoothing" else None
                return typed(
                    request["dial"], request["scale"], request["text"], read, partial(_making_room, request, numbers)
                )
            case "share":
                dialog = share_dialog(request["page"], request["query"], request["address"], self.host)
                advice = dialog["advice"] if settings.is_shareable else f"{NOT_IN_LINK} {dialog['advice']}"
                return [["set", {**dialog, "advice": advice}]]
            case "predictions" if numbers:
                call = partial(predictions_csv, numbers.evaluation, numbers.tuning)
                inputs = (analysis.key, numbers.tuning)
                text = self._analyst(settings).run("Predicting every row", inputs, call, analysis.size)
                return [["download", "predictions.csv", text]]
            case want if numbers and want in ONWARD:
                scenario = as_scenario(Explanation.of(numbers), _public_title(analysis))
                return [["go", f"{want}?{Link.carrying(scenario).query}"]]
            case str(want) if numbers and (ending := _ending(request)) in USUAL_FILES:
                title = analysis.title if ending in ("tex", "csv") else _public_title(analysis)
                asked = want, frozenset(settings.texts.items())
                write = partial(written, ending=want, title=title)
                return [["download", want, self._from_part("Writing the file", asked, write, analysis, numbers)]]
        return []


def _ending(request: Request) -> str:
    """What is wanted, without the name of a tab before it."""
    return str(request.get("want")).rpartition(".")[2]


def _public_title(analysis: Analysis) -> str:
    """A file's name stays out of links."""
    return analysis.title if analysis.settings.example else "From your data"


def _making_room(request: Request, numbers: LiveTuning | None, to: Fraction) -> dict[str, Fraction]:
    """The other priors, where one is typed and the visitor has just set some that must stay."""
    priors = numbers.prior_values if numbers else {}
    kept = [key for key in request.get("standing", []) if key in priors and key != request["dial"]]
    return make_room(priors, request["dial"], to, kept) if kept and request["dial"] in priors else {}
