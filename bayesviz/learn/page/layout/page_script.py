"""The page as one script."""

from collections.abc import Sequence

from bayesviz.draw.elements import el
from bayesviz.learn.page.analysis import Analysis
from bayesviz.learn.page.case import Explanation
from bayesviz.learn.page.layout.data_panel import panel
from bayesviz.learn.page.layout.learned_part import learned
from bayesviz.learn.page.layout.part import PagePart, message
from bayesviz.learn.page.layout.read_part import invitation, reading
from bayesviz.learn.page.layout.scores import scores
from bayesviz.learn.page.layout.why import why
from bayesviz.learn.page.page_settings import Settings
from bayesviz.learn.page.tuning_sliders import LiveTuning
from bayesviz.live import named
from bayesviz.stage import choices
from bayesviz.stage.common_requests import NO_SUCH_FILE
from bayesviz.stage.display import GUESS
from bayesviz.stage.layout.tools import Menu, tools
from bayesviz.stage.script import Script, script

VIEWS: Sequence[str] = (
    "counts",
    "telling",
    "curves",
    "regions",
    "threshold",
    "matrix",
    "mistakes",
    "smoothing",
    "confidence",
    "data",
    "test-file",
)


def home_view(settings: Settings) -> str:
    """Each part but the first has none of these, and opens on a view of its own."""
    return "areas" if settings.example else "clues"


def record(analysis: Analysis, numbers: LiveTuning | None, menu: Menu) -> Script:
    return _recorded(analysis, numbers, _part(analysis, numbers), menu)


def written(analysis: Analysis, numbers: LiveTuning | None, ending: str, title: str) -> str:
    """One of the files that the part on show offers."""
    if not (file := _part(analysis, numbers).files.get(ending)):
        raise ValueError(NO_SUCH_FILE)
    return file.write(title)


def record_waiting(source: str, part: str, menu: Menu) -> Script:
    """The page while a long job runs. The input "progress" says how it is going."""
    waiting = message(named("progress"), el("progress", aria_label="Working"))
    return _recorded(Analysis(Settings({"data": source, "part": part}), None), None, waiting, menu)


def _part(analysis: Analysis, numbers: LiveTuning | None) -> PagePart:
    if not analysis.upload:
        return invitation(analysis.settings)
    if not numbers or analysis.settings.part == "read":
        return reading(analysis)
    if analysis.settings.part == "scores":
        return scores(analysis, numbers)
    return (why if analysis.settings.part == "why" else learned)(Explanation.of(numbers))


def _recorded(analysis: Analysis, numbers: LiveTuning | None, part: PagePart, menu: Menu) -> Script:
    files = {ending: (file.name, file.note) for ending, file in part.files.items()}
    if numbers:
        rows = "the test file’s rows with their classes" if numbers.evaluation.test_rows else "every row with its class"
        files["predictions"] = "Predictions", f"{rows}, as CSV"
    screen = el("div.screen", panel(analysis, numbers, part), part.theatre)
    page = el("div.classify", screen, tools(menu, part.revealed, part.pictured, files, part.offered), part.below)
    link = [*(numbers.link if numbers else ()), *choices.write_choices(home_view(analysis.settings))]
    sliders = [*(numbers.sliders if numbers else ()), GUESS]
    return script(page, sliders=sliders, link=link, steps=part.steps, title=analysis.title)
