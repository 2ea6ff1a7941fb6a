"""From Python to the app: a scenario file and a link."""

from dataclasses import replace

from bayesviz.exact import at_most
from bayesviz.lessons.built_in import KINDS, LIBRARY
from bayesviz.notebook.scenario_of import FixedClues, Shown, scenario_of
from bayesviz.scenario import limits
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.link import Link
from bayesviz.scenario.saving import write_scenario
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.asking import Asked

LOCAL_APP = "http://localhost:8501"


def scenario_file(problem: Shown, ask: Asked = None, title: str = "") -> str:
    """The text of a TOML file that `load` and the app's editor open. An Update keeps what was observed."""
    text = write_scenario(_plain(problem, ask, title))
    read_scenario(text.encode(), KINDS)  # which refuses a problem that is past a limit
    return text


def link(problem: Shown, ask: Asked = None, title: str = "", app: str = LOCAL_APP) -> str:
    """The address that opens a problem in the app at `app`. The whole problem is in the link."""
    query = Link.carrying(_plain(problem, ask, title), LIBRARY).query
    at_most(limits.LINK_CHARACTERS, query, "characters in a link")
    return f"{str(app).rstrip('/')}/build?{query}"


def _plain(problem: Shown, ask: Asked, title: str) -> Scenario:
    scenario = scenario_of(problem, ask)
    if isinstance(scenario.kind, FixedClues):
        raise ValueError("A file or link holds tables of chances, which a density or a word among thousands is not.")
    return replace(scenario.with_numbers(scenario.numbers), title=str(title) or scenario.title)
