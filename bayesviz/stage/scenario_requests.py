"""A scenario's page as its requests find it, and the request to revise one of a kind's own boxes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from bayesviz.draw.elements import Action
from bayesviz.exact import probability
from bayesviz.scenario.file import VERSION
from bayesviz.scenario.link import Link, read_link
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.common_requests import OpenPage, Reader, refusal_in_box
from bayesviz.stage.kind_page import page_of
from bayesviz.stage.live_scenario import input_names, setting_keys

Change: TypeAlias = tuple[
    Link, list[Action]
]  # the link to open in place of the request's, and what the stage does then


@dataclass(frozen=True)
class OpenScenario(OpenPage):
    link: Link
    home: Scenario  # the one that the page opens on
    source: str  # the name by which a link on another page asks for that one
    write: Callable[[Link, str], str]  # the file with an ending

    def reader(self, dial: str) -> Reader | None:
        """A setting that is no chance reads its own box."""
        keys, kind = setting_keys(self.link.scenario), self.link.scenario.kind
        setting = next((one for one in kind.settings if keys[one.name] == dial), None)
        if not setting or setting.read is probability:
            return None

        def read(text: str) -> Fraction:
            kind.check_settings({**self.link.numbers.settings, setting.name: (value := setting.read(text))})
            return value

        return read

    def totalling_one_with(self, dial: str) -> Mapping[str, Fraction]:
        cells = {name: cell for cell, name in input_names(self.link.scenario).items()}
        if dial not in cells:
            return {}
        values, together = self.link.numbers.cells(), self.link.numbers.totalling_one_with(cells[dial])
        for setting in (one for one in self.link.scenario.kind.settings if ("setting", one.name) == cells[dial]):
            together += [("setting", name) for name in setting.totals_one_with]
        return {name: values[cell] for name, cell in cells.items() if cell in together}

    def file(self, ending: str) -> str:
        if ending == "toml":
            self.require_table()
        return self.write(self.link, ending)

    def require_table(self) -> None:
        if reason := self.link.scenario.kind.why_no_table:
            raise ValueError(reason)


def revise(opened: OpenScenario, field: str, text: str) -> Change:
    """Text that makes no sense leaves the link as it is, with a note."""
    link, kind = opened.link, opened.link.scenario.kind
    try:
        revision = page_of(kind).revised(kind, field, text)
        link = read_link({**link.params, **revision.parameters, "v": str(VERSION)}, opened.home)
    except ValueError as error:
        return link, [refusal_in_box(field, error)]
    return link, [["set", {"noted": "", "remark": revision.remark}], *revision.actions]
