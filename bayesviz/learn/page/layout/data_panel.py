"""The panel beside the picture: the data, the four parts, the part's own controls, and the model's settings."""

from bayesviz.draw.elements import Content, Element, el
from bayesviz.exact import abridged, quoted
from bayesviz.learn.dataset import blank_labels
from bayesviz.learn.learned import columns_in
from bayesviz.learn.notes import counted, quotes
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.analysis import Analysis
from bayesviz.learn.page.layout.forms import asks, box, change_button, field, select, upload_button
from bayesviz.learn.page.layout.part import PagePart
from bayesviz.learn.page.page_settings import BOTH, FILE, PARTS, PASTED, PRIORS, SOURCES
from bayesviz.learn.page.tuning_sliders import SMOOTHING, LiveTuning
from bayesviz.learn.roles import Roles
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.live import named, no, same
from bayesviz.stage import choices
from bayesviz.stage.sliders import slider_row

MODELS = {
    "multinomial": "Multinomial",
    "binary multinomial": "Binary multinomial",
    BOTH: "Multinomial beside binary",
    "presence": "Presence",
    "bernoulli": "Bernoulli",
}
DIVISORS = {"1": "n − 1", "0": "n"}
MOST_NOTES = 20
SAMPLE = "label,message\nspam,Win money now\nham,See you soon"


def panel(analysis: Analysis, numbers: LiveTuning | None, part: PagePart) -> Element:
    settings = analysis.settings
    source = field("Train Naive Bayes on", select("data", settings.source, SOURCES))
    parts = (change_button(title, "part", name, chosen=name == settings.part) for name, title in PARTS.items())
    story = settings.example.story if settings.example else "Naive Bayes counts your rows, then judges a new one."
    intro = el(
        "div.intro",
        el("div", el("h1", "Learning from data"), el("p.story", story)),
        el("div.line.source", source, upload_button("Upload", FILE), when=choices.online),
        _own_data(analysis),
        _undoing(),
        _summary(analysis, numbers) if numbers else None,
        el("div.parts", parts, role="group", aria_label="Part", when=bool(numbers)),
    )
    tuning = _tuning(numbers) if numbers and settings.part != "read" else None
    controls = el("div.controls", part.controls, tuning, key="controls", data_scrolls=True)
    leave = el("button.leave", "Leave presenter mode", does=["set", {"present": False}])
    return el("div.panel", intro, controls, el("div.buttons", part.walk_button, leave))


def _own_data(analysis: Analysis) -> Content:
    upload, source = analysis.upload, analysis.settings.source
    if source == PASTED:
        rows = box("rows", analysis.pasted, "textarea", rows="4", placeholder=SAMPLE, wrap="off")
        # Leaving the box is what sends it, so the button has nothing to do.
        return el("div.group", field("Rows, one to a line", rows), el("button", "Read the rows"), when=choices.online)
    if source != FILE or not upload:
        return None
    remove = el("button.link", "Remove", does=asks("remove"), aria_label="Remove the file", when=choices.online)
    return el("p.line.file", el("bdi", abridged(upload.name, 60)), remove)


def _undoing() -> Element:
    """The labels are inputs, since an example's page is recorded once for all visitors."""
    offered = {want: no(same(named(want), "")) for want in ("undo", "redo")}
    buttons = (el("button.link", named(want), does=asks(want), key=want, when=flag) for want, flag in offered.items())
    return el("p.line.undoing", buttons, when=(offered["undo"] | offered["redo"]) & choices.online)


def _summary(analysis: Analysis, numbers: LiveTuning) -> Element:
    """In sight beside every part, so that no row is dropped silently."""
    evaluation = numbers.evaluation
    data = evaluation.data
    rows = sum(row <= evaluation.own_rows for row in data.rows)
    size = f"{counted(rows, 'row')}, {len(numbers.classes)} classes"
    notes = [el("li", note) for note in (*analysis.file_notes, *data.notes, *_column_notes(data.roles))]
    if weights := data.roles.weights:
        rows += int((data.weights[: evaluation.own_rows] == 0).sum())
        cases = counted(
            int(evaluation.classifier.sizes.sum() if evaluation.test_rows else data.row_weights.sum()), "case"
        )
        size = f"{cases} in {counted(rows, 'row')}, {len(numbers.classes)} classes"
        once = change_button("Count each row once", f"role.{weights}", "number")
        notes.insert(0, el("li", data.roles.notes[weights], " ", once))
    if blanks := blank_labels(numbers.classes):
        unknown = ", ".join([*evaluation.plan.unknown, *blanks])
        notes.append(el("li", change_button(f"Take {quotes(blanks)} to mean unknown", "unknown", unknown)))
    predicted = el("p", f"{size}: predicts ", el("b", el("bdi", quoted(evaluation.data.roles.label))))
    return el("div.summary", predicted, el("ul.note", notes, tabindex="0", when=bool(notes)))


def _column_notes(roles: Roles) -> list[str]:
    """Those of the first few columns that have one, but for the weights."""
    notes = [note for name, note in roles.notes.items() if name != roles.weights]
    more = len(notes) - MOST_NOTES
    return notes[:MOST_NOTES] + [f"Columns with notes like these that are not listed: {more:,}."] * (more > 0)


def _tuning(numbers: LiveTuning) -> Element:
    settings, classifier = numbers.settings, numbers.evaluation.classifier
    numeric = [isinstance(column, NumericColumn) for column in columns_in(classifier)]
    is_text = isinstance(classifier, TextClassifier)
    return el(
        "div.group.tuning",
        el("div.compact", slider_row(SMOOTHING), when=is_text or not all(numeric)),
        field("Priors", select("priors", settings.priors, PRIORS), "label.beside"),
        el("div.compact", map(slider_row, numbers.prior_sliders.values()), when=bool(numbers.prior_sliders)),
        field("Model", select("model", settings.model, MODELS), "label.beside", when=is_text),
        field(
            "Divide variances by",
            select("ddof", settings.get("ddof", "1"), DIVISORS),
            "label.beside",
            when=any(numeric),
        ),
    )
