"""The editor's New and File menus, and its Undo."""

from collections.abc import Iterable

from bayesviz.draw.elements import Content, Element, el
from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.live import named, same, where
from bayesviz.scenario import limits
from bayesviz.stage.layout.tools import dialog

WORDS_OPEN = same(named("words"), "open")
_STARTS = {
    "tables": ("Start blank", "an empty table of priors and chances"),
    "test": ("Diagnostic test", "prevalence, sensitivity and specificity"),
    "counts": ("Table of counts", "how many were seen of each sort"),
    "rule": ("Range and rule", "hypotheses that are numbers"),
}


def _entry(name: str, note: str) -> Content:
    return el("b", name), el("span.note", f": {note}")


def _gallery() -> Element:
    def group(label: str, names: Iterable[str]) -> Element:
        return el("optgroup", (el("option", built_in(name).title, value=f"from={name}") for name in names), label=label)

    lessons = (name for name in LESSONS if built_in(name).kind.has_table)
    options = (
        el("option", "Start from a classic or a lesson…", value=""),
        group("Classics", GALLERY),
        group("Lessons", lessons),
    )
    return el("select.format", options, value="", aria_label="Gallery", key="gallery", does=["edit", "pick"])


def menu_bar() -> Element:
    def opener(name: str) -> Element:
        return el("button.opener", name, key=f"{name} menu", aria_haspopup="dialog", does=["set", {"dialog": name}])

    undo = el("button", "Undo", key="undo edit", title="Ctrl+Z", does=["edit", "travel", -1])
    redo = el("button", "Redo", key="redo edit", title="Ctrl+Shift+Z", does=["edit", "travel", 1])
    return el("div.chips.starts", opener("New"), opener("File"), el("span.history", undo, redo))


def menus() -> Content:
    starts = (
        el("button.format", _entry(*words), key=f"start {kind}", does=["edit", "start", kind])
        for kind, words in _STARTS.items()
    )
    upload = el("input.unseen", type="file", key="open", does=["edit", "upload", limits.FILE_BYTES])
    return (
        dialog("New", "A new problem", starts, _gallery(), el("p.note", "Undo brings back the one that you have now.")),
        dialog(
            "File",
            "Scenario files",
            el("label.button.format", _entry("Open file", "one that was saved here"), upload),
            el(
                "button.format",
                _entry("Save file", "this problem, to keep or to send"),
                key="save",
                does=["want", "toml"],
            ),
            el(
                "button.format",
                _entry("Words for teaching", "a sentence of your own at each step, and Markdown and TeX in the story"),
                key="words",
                does=["set", {"dialog": "", "words": where(WORDS_OPEN, "", "open")}],
            ),
        ),
    )
