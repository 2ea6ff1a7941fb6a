"""bayesviz in a notebook: still HTML for each object, the live stage as a widget, and links to the app."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bayesviz.notebook.scenario_of import Shown
    from bayesviz.notebook.stage_widget import StageWidget
    from bayesviz.theorem.asking import Asked

__all__ = ["widget"]


def widget(update: Shown, view: str | None = None, ask: Asked = None) -> StageWidget:
    """The live stage for an Update, a Model or a loaded scenario. Its `.update` follows the sliders."""
    if not find_spec("anywidget"):
        raise ImportError('The widget needs anywidget. In the project’s folder, run: pip install ".[notebook]"')
    from bayesviz.notebook.stage_widget import StageWidget

    return StageWidget(update, view, ask)
