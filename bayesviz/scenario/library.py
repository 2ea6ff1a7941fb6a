"""The scenarios that a link can name, and the kinds of lesson that a file can have."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bayesviz.exact import quoted
from bayesviz.scenario.file import from_text
from bayesviz.scenario.kind import Kinds
from bayesviz.scenario.scenario import Scenario


@dataclass(frozen=True, eq=False)
class Library:
    files: Mapping[str, Path] = field(default_factory=dict)  # by name
    kinds: Kinds = ()
    _scenarios: dict[str, Scenario] = field(default_factory=dict)

    def read(self, name: str) -> Scenario:
        """A copy that nothing else holds."""
        if name not in self.files:
            raise ValueError(f"There is no lesson or gallery problem called {quoted(name)}.")
        return from_text(self.files[name].read_text("utf-8"), self.kinds)

    def named(self, name: str) -> Scenario:
        return self._scenarios.get(name) or self._scenarios.setdefault(name, self.read(name))


EMPTY_LIBRARY = Library()
