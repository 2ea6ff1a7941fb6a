"""The part “What was read”: the first rows, with every guess open to correction."""

from collections.abc import Callable
from dataclasses import replace

from bayesviz.draw.elements import Content, Element, el
from bayesviz.exact import abridged, quoted
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.decimals import MARKS
from bayesviz.learn.files.delimited import SEPARATORS
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.notes import counted
from bayesviz.learn.page.analysis import COLUMN_ROLES, COUNTS, PREVIEW_ROWS, Analysis
from bayesviz.learn.page.layout.forms import asks, box, change_button, field, select, upload_button
from bayesviz.learn.page.layout.part import PagePart, Tab, message, tabbed
from bayesviz.learn.page.page_settings import FILE, PASTED, READING, ROLES, Settings
from bayesviz.learn.page.session import TEST
from bayesviz.learn.page.tabs import KEPT_HOURS
from bayesviz.learn.roles import Roles
from bayesviz.scenario.decoding import ENCODINGS
from bayesviz.stage import choices

PREVIEW_CELLS, PREVIEW_LETTERS = 2000, 200
MOST_SHOWN_COLUMNS = 100
MOST_OFFERED = 6
LIMITS = (
    "CSV, a workbook, ARFF, JSON, Stata, SPSS, RData, Parquet, or an archive with a folder for each class, "
    f"up to {limits.MOST_BYTES // 10**6} MB and {limits.MOST_ROWS:,} rows."
)
PRIVACY = (
    "Only this tab sees it, and no link holds it. "
    f"The server keeps it in memory for up to {KEPT_HOURS} hours after you last use it, and never on its disk."
)


def invitation(settings: Settings) -> PagePart:
    if settings.source == PASTED:
        return message("Paste rows from a spreadsheet or a CSV file: one case to a line, with its label in one column.")
    sentence = "Upload a file with one case to a row, and its label in one column."
    notes = el("p.note", LIMITS), el("p.note", PRIVACY)
    return message(sentence, el("div.group", el("p", upload_button("Choose a file", FILE, main=True)), notes))


def reading(analysis: Analysis) -> PagePart:
    """It stands in for any part while there is no classifier, since this is where to mend that."""
    settings, file, roles = analysis.settings, analysis.file, analysis.roles
    guesses = " ".join((*READING, *ROLES, "cell"))
    changed = bool(settings.only(*guesses.split()))
    again = el("button", "Go back to the guesses", does=asks("forget", text=guesses), when=changed & choices.online)
    offers = _offers(file, roles) if analysis.needs_label and file and roles else None
    preview = _preview(analysis, file) if file else None
    pane = offers, el("div.layout", _layout(settings, file)), preview
    controls = _roles(analysis, file, roles) if file and roles else None, again
    if analysis.error or not analysis.test.name:
        return replace(message(_sentence(analysis), pane), controls=controls)
    part = tabbed([Tab("data", "The data", [_sentence(analysis)], pane=pane), tab_of_test_file(analysis)], controls)
    return replace(part, walk_button=None, revealed=False)


def tab_of_test_file(analysis: Analysis) -> Tab:
    test = analysis.test
    size = f": {counted(test.rows, 'row')} to predict."
    sentence = el("span.alarm", test.error) if test.error else (el("bdi", abridged(test.name, 50)), size)
    return Tab("test-file", "Test file", [sentence], pane=pane_of_test_file(analysis), walked=False)


def pane_of_test_file(analysis: Analysis) -> Content:
    """How the test file was read, with every guess open to correction."""
    test, file, roles = analysis.test, analysis.test.first_rows, analysis.roles
    used = set(analysis.evaluation.data.inputs if analysis.evaluation else ())

    def role(name: str) -> Content:
        if test.error or not roles:
            return None
        if name == roles.label:
            return el("b", "predicted")
        return "weights" if name == roles.weights else "used" if name in used else "left out"

    corrected = bool(analysis.settings.only("testfile"))
    again = el("button", "Guess again", does=asks("forget", text="testfile"), when=corrected)
    remove = el("button", "Remove the test file", does=asks("remove", name=TEST), when=bool(test.error))
    return (
        el("div.line", remove, again, when=bool(corrected or test.error) & choices.online),
        el("div.layout", _layout(Settings(analysis.settings.under("testfile")), file, "testfile.")),
        _first_rows(file, test.rows, role, " ".join(file.notes), "The test file’s first rows") if file else None,
    )


def _sentence(analysis: Analysis) -> Content:
    if analysis.error or not (analysis.file and analysis.upload):
        return el("span.alarm", analysis.error)
    if analysis.needs_label:
        return "Which column should be predicted? The file does not show it."
    table = analysis.file.table
    return el(
        "bdi", abridged(analysis.upload.name, 50)
    ), f": {counted(len(table), 'row')} and {counted(len(table.columns), 'column')}."


def _offers(file: TableFile, roles: Roles) -> Element:
    """The likeliest column, then those at either end. The list in the panel has them all."""
    names = list(file.table.columns)
    offered = list(dict.fromkeys([roles.label, names[0], names[-1], *names[:MOST_OFFERED]]))[:MOST_OFFERED]
    buttons = (
        change_button(f"Predict {quoted(name)}", "label", name, kind="button.main" if name == roles.label else "button")
        for name in offered
    )
    return el("div.line.labels", buttons, role="group", aria_label="The column to predict")


def _roles(analysis: Analysis, file: TableFile, roles: Roles) -> Content:
    names = {name: name for name in file.table.columns}
    label = (
        select("label", "", {"": "Choose…"} | names) if analysis.needs_label else select("label", roles.label, names)
    )
    if analysis.needs_label:
        return field("The column to predict", label)
    kinds = {"": "the table’s columns", COUNTS: "columns that count words"}
    kinds |= {name: f"the words in “{name}”" for name in list(names)[:MOST_SHOWN_COLUMNS] if name != roles.label}
    is_table = not (roles.text or roles.word_counts)
    missing = box("missing", ", ".join(roles.missing), placeholder="such as NA, ?")
    unknown = box("unknown", analysis.settings.get("unknown"), placeholder="such as NA")
    return (
        field("The column to predict", label),
        field("Learn from", select("text", roles.text or COUNTS * roles.word_counts, kinds)),
        field("Cells that mean missing", missing, when=is_table),
        field("Labels that mean unknown", unknown),
    )


def _layout(settings: Settings, file: TableFile | None, prefix: str = "") -> Content:
    """These show even if the file could not be read, since one of them may be the cure."""

    def choice(label: str, name: str, options: dict[str, str], found: str) -> Element:
        value = settings.get(name) or found
        return field(
            label, select(prefix + name, value, options if value in options else {value: value or "guess"} | options)
        )

    def skipped(label: str, name: str) -> Element:
        return field(label, box(prefix + name, settings.get(name) or str(getattr(file, name, 0)), inputmode="numeric"))

    is_text = not file or bool(file.encoding)
    sheets = {name: name for name in file.worksheets} if file else {}
    header = "" if not file else "yes" if file.header else "no"
    return (
        choice("Worksheet or file", "worksheet", sheets, file.worksheet) if file and sheets else None,
        choice("Encoding", "encoding", ENCODINGS, file.encoding if file else "")
        if is_text and settings.source != PASTED
        else None,
        choice("Separator", "separator", SEPARATORS, file.separator if file else "") if is_text else None,
        choice("Decimal mark", "decimal", MARKS, file.decimal if file else ""),
        choice("The first row is", "header", {"yes": "column names", "no": "data"}, header),
        skipped("Rows to skip above", "title"),
        skipped("Rows to skip below", "footer"),
        choice("Cells past a message", "tails", {"yes": "join onto it", "no": "keep apart"}, "yes"),
    )


def _preview(analysis: Analysis, file: TableFile) -> Element:
    roles, example = None if analysis.needs_label else analysis.roles, analysis.settings.example

    def role(name: str) -> Content:
        if not roles or name == roles.label:
            return el("b", "predicted", when=bool(roles))
        if name == roles.text:
            return "words"
        if roles.text:
            options, own = {key: COLUMN_ROLES[key] for key in ("weights", "ignored")}, "ignored"
        elif roles.word_counts:
            options, own = {"category": "a word’s count", "ignored": "left out"}, "category"
        else:
            options, own = COLUMN_ROLES, "number" if name in roles.numeric else "category"
        own = "weights" if name == roles.weights else "ignored" if name in roles.ignored else own
        return select(f"role.{name}", own, options, aria_label=f"{name} is")

    return _first_rows(file, len(file.table), role, example.credit if example else "", "The first rows")


def _first_rows(file: TableFile, size: int, role: Callable[[str], Content], note: str, label: str) -> Element:
    """`size` is the number of rows in the whole file."""
    table = file.table.iloc[:, :MOST_SHOWN_COLUMNS]
    table = table.head(min(PREVIEW_ROWS, PREVIEW_CELLS // len(table.columns)))
    heads = (el("th", el("bdi", abridged(name, 30)), el("div.role", role(name)), scope="col") for name in table)
    rows = (
        el(
            "tr",
            el("th", str(row), scope="row"),
            (el("td", abridged(cell, PREVIEW_LETTERS), dir="auto") for cell in cells),
        )
        for row, cells in enumerate(table.to_numpy().tolist(), 1)
    )
    part = f"The first {len(table)} rows and {len(table.columns)} columns. " * (
        table.shape != (size, file.table.shape[1])
    )
    shown = el("table.preview", el("thead", el("tr", el("td"), heads)), el("tbody", rows), aria_label=label)
    return el(
        "div.previewed",
        el("p.note", part, note),
        el("div.scrolls", shown, tabindex="0", key=label, data_scrolls=True),
    )
