"""The page /classify: it reads the link, handles the request, and shows as much as it can if that fails."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bayesviz.draw.elements import Action
from bayesviz.learn.page.analysis import Analysis, class_order
from bayesviz.learn.page.case import Case
from bayesviz.learn.page.classify_answers import OpenClassifier, answers_for, wants_file
from bayesviz.learn.page.classify_changes import CHANGES, Before
from bayesviz.learn.page.jobs import StillWorking
from bayesviz.learn.page.layout.page_script import VIEWS, home_view, record, record_waiting
from bayesviz.learn.page.page_settings import (
    CASE,
    DECLARED,
    PARTS,
    SLIDING,
    Settings,
    is_setting,
)
from bayesviz.learn.page.session import Session
from bayesviz.learn.page.session_analyst import SessionAnalyst
from bayesviz.learn.page.tuning_sliders import LiveTuning
from bayesviz.learn.page.work import Work
from bayesviz.scenario.parameter import names_of
from bayesviz.scenario.query import check_ending, parse, unknown_in
from bayesviz.stage.choices import VIEWING, read_choices
from bayesviz.stage.layout.tools import Menu
from bayesviz.stage.replies import Reply, notice
from bayesviz.stage.requests import Request
from bayesviz.stage.script import Script
from bayesviz.stage.sharing import Host

REPLY_SECONDS = 1.2  # after this the reply says how the work is going, and the browser asks again
NUMBERS = names_of(SLIDING)


@dataclass(frozen=True)
class ClassifyPage:
    session: Session
    menu: Menu
    path: str = "classify"

    def reply(self, request: Request, host: Host) -> Reply:
        session = self.session
        with session.lock:
            if (asked := request.id) and asked in session.answered:
                return session.last_reply if asked == session.answered[-1] else Reply()
            analyst = SessionAnalyst(session, time.monotonic() + REPLY_SECONDS)
            session.last_reply = request.pass_to(_Replier, session, analyst, self.menu, request, host).reply()
            session.answered.append(asked)
            return session.last_reply


@dataclass(frozen=True)
class _Replier:
    """Makes the reply to one request."""

    session: Session
    analyst: SessionAnalyst
    menu: Menu
    request: Request
    host: Host
    # The fields that any request to this page may have:
    name: str = ""  # of the setting that it is about
    left: str = ""  # the query that the browser tab last showed
    waited: bool = False  # does the browser show the page that says how the work is going?

    def reply(self) -> Reply:
        session, request = self.session, self.request
        try:
            linked, remark = self._linked()
        except ValueError as error:
            linked, remark = session.completed(Settings({})), f"{error} The page has opened on its own example."
        if not request.fresh:
            session.remember(linked)
        earlier = dict(session.work)
        settings = session.with_arrivals(linked) if request.id else linked
        reply = self._attempt(settings)
        if request.want not in ("undo", "redo"):
            session.note_loss(earlier.get(session.latest.source, Work()))
        told: list[Action] = [notice(remark)] if remark else []
        return replace(reply, values={**reply.values, **session.offers}, then=[*reply.then, *told])

    def _attempt(self, before: Settings) -> Reply:
        """Handles the request, or else shows as much as it can of the page as it was."""
        after = before
        try:
            if self.request.want and self.request.want not in answers_for(self.request.want):
                after = self.request.handle(CHANGES, Before(before, self.session, self.analyst))
            reply = self._answer(after)
            return replace(reply, then=[notice(""), *reply.then]) if self.name else reply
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
                analysis = self.analyst.analyse(settings)
                if (evaluation := analysis.evaluation) and settings.part in ("why", "learned"):
                    Case.of(settings, evaluation)
        except ValueError:
            return False
        return True

    def _noting(self, fault: str, settings: Settings) -> Reply:
        """The page as it was, with a notice of what was wrong."""
        reply = replace(self, request=Request.read({"query": self.request.query}))._answer(settings)
        return replace(reply, then=[*reply.then, notice(fault), ["restore", f"setting {self.name}"]])

    def _linked(self) -> tuple[Settings, str]:
        """The settings of the request's link, and a notice if some of its parameters were not read."""
        texts = parse(self.request.query)
        if self.request.fresh and not texts:  # back from another page, by the menu or the front page
            texts = dict(Settings(parse(self.left)).without("present", "step", "guess").texts)
        check_ending(texts, DECLARED.values())
        texts.pop("v", None)
        known = {name: text for name, text in Settings(texts).public.items() if is_setting(name) or name in VIEWING}
        if "row" in known:  # its numbers depend on the split, which such a link either names or takes to be a share
            known.setdefault("test", "share")
        return self.session.completed(Settings(known)), unknown_in(texts, known)

    def _answer(self, settings: Settings) -> Reply:
        want, answers = self.request.want, answers_for(self.request.want)
        try:
            analysis = self.analyst.analyse(settings)
            evaluation = analysis.evaluation
            numbers = LiveTuning(settings, evaluation, class_order(analysis, evaluation)) if evaluation else None
            opened = OpenClassifier(self.host, self.analyst, analysis, numbers)
            then = self.request.handle(answers, opened) if want in answers else []
            if self.request.fresh and (unknown := unknown_in(dict.fromkeys(analysis.misnamed, ""), ())):
                then.append(notice(unknown))
            if want in answers and not self.waited:
                return Reply(then=then)
            reply = replace(self._opening(analysis, numbers, self._script(analysis, numbers)), then=then)
        except StillWorking as working:
            again = {"want": want} if wants_file(want) else {}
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
        fixed = settings.without(*VIEWING, *(NUMBERS if numbers else ())).public
        if numbers and "row" in fixed:
            fixed.pop("test", None)
            if (method := numbers.evaluation.plan.method) != "share":
                fixed["test"] = method
        return Reply(script, fixed, {**chosen, **(numbers.values if numbers else {})})

    def _script(self, analysis: Analysis, numbers: LiveTuning | None) -> Script:
        settings = analysis.settings
        recorded = frozenset(settings.without(*VIEWING, "x", "y", "tilt").texts.items())
        return self.analyst.lay_out(
            f"Drawing “{PARTS[settings.part]}”", recorded, partial(record, menu=self.menu), analysis, numbers
        )
