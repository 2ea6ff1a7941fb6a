"""The stage as an anywidget. The kernel answers the requests that a server would."""

from dataclasses import replace
from functools import cache
from urllib.parse import urlencode

import anywidget
import traitlets

from bayesviz.bayes import Update
from bayesviz.draw.elements import Content, el
from bayesviz.exact import require
from bayesviz.lessons.course import menu
from bayesviz.notebook.scenario_of import Shown, scenario_of
from bayesviz.poll.teachers_poll import TeachersPoll
from bayesviz.scenario.link import Link
from bayesviz.stage.assets import bundle
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.tools import tool_bar
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.replies import reply_to
from bayesviz.stage.requests import Sent
from bayesviz.stage.scenario_page import ScenarioPage
from bayesviz.theorem.asking import Asked
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import views_of

PATH = "notebook"


def _lay_out(live: LiveScenario) -> Content:
    top = intro(live.scenario.title, live.scenario.story) if live.scenario.title else None
    return el("div.screen", panel(live, top), live.display.theatre()), tool_bar(menu(), None, None, "")


@cache
def _module() -> str:
    """Every widget on a page runs the same copy of the stage."""
    stage = bundle("notebook")
    return f"if (!window.bayesvizCell) {stage}\nexport default {{ render: window.bayesvizCell }};"


class StageWidget(anywidget.AnyWidget):
    """`update` is the problem as it stands on the screen. To react to a move, use `observe(function, "update")`."""

    update = traitlets.Instance(Update, read_only=True)
    query = traitlets.Unicode().tag(sync=True)  # what has been changed, as in a lesson's link
    # The reply for that query, so that a saved notebook opens with no kernel. Its script seldom changes.
    opening = traitlets.Dict().tag(sync=True)
    script = traitlets.Unicode().tag(sync=True)

    def __init__(self, shown: Shown, view: str | None, ask: Asked) -> None:
        self._esm = _module()
        scenario = scenario_of(shown, ask)
        if view is not None:
            tabs = (one.name for one in views_of(Problem.of(scenario.update())) if one.title)
            require(view, [*tabs, *scenario.kind.own_views], "view")
        self._page = ScenarioPage(PATH, scenario, _lay_out, TeachersPoll)
        self._scenario = scenario
        query = urlencode({"view": view} if view else {})
        super().__init__(query=query)
        self._follow(query)
        self.observe(lambda change: self._follow(change["new"]), "query")
        self.on_msg(self._answer)

    def _follow(self, query: str) -> None:
        link = Link.read(query, self._scenario)
        reply = reply_to({"query": query}, self._page, plotly=False)
        with self.hold_sync():
            self.script, self.opening = str(reply.pop("script")), reply
        self.set_trait("update", replace(link.update, evidence=link.numbers.evidence, check=False))

    def _answer(self, _widget: object, request: Sent, _buffers: object) -> None:
        self.send(reply_to(request, self._page, plotly=False))

    def __repr__(self) -> str:
        return f"<The live stage of {self.update!r}>"
