"""Present, Share and Export, with their dialogs, and the page's one notice."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Text, named, no, same, where
from bayesviz.stage import choices
from bayesviz.stage.dropdown import dropdown
from bayesviz.stage.presenter import present_button
from bayesviz.stage.sharing import ADDRESS_INPUTS

Files: TypeAlias = Mapping[str, tuple[str, Text]]  # ending -> name and contents
USUAL_FILES = {
    "tex": ("LaTeX", "the working"),
    "csv": ("CSV", "the numbers, for a spreadsheet"),
    "py": ("Python", "a program that builds this problem"),
    "toml": ("Scenario file", "TOML, to open under Your problem"),
}
_MADE_HERE = {"svg": ("SVG", "this view, sharp at any size"), "png": ("PNG", "this view, for slides")}
_OFFLINE = {"html": ("Offline page", "one file that works with no server")}


class Menu(NamedTuple):
    """What leads to the other pages."""

    links: Element
    sharing: Content = None  # more buttons for the Share dialog


def dialog(name: str, title: str, *content: Content, beside: Content = None) -> Element:
    close = el("button", "Close", does=["set", {"dialog": ""}])
    sheet = el("div.sheet", beside, el("div", el("h2", title), content, close))
    return el(
        "dialog",
        sheet,
        aria_label=title,
        key=f"dialog {name}",
        widget={"kind": "dialog"},
        when=same(choices.dialog, name),
    )


def _address_button(address: Text, interface: Text) -> Element:
    name = el("span.note", " on ", interface)
    return el("button.address", address, name, does=["share", address], when=no(same(address, "")))


def _share(more: Content, ending: str) -> Element:
    code, link, advice = named("code"), named("shared"), named("advice")
    address = el("input", value=named("address"), placeholder="found for you", key="address", does=["share"])
    return dialog(
        "share",
        "Share this page",
        el("textarea.shared", value=link, readonly=True, rows="4", aria_label="Link"),
        el("button.main", where(named("copied"), "Copied", "Copy the link"), does=["copy"], when=no(same(link, ""))),
        el("p", where(same(link, "") & same(advice, ""), "The link comes once your changes have been read…", advice)),
        el("button", "Save as a file", does=["want", ending], when=same(code, "")),
        more,
        el("label.note", "Address that phones should use", address),
        (_address_button(named(address), named(interface)) for address, interface in ADDRESS_INPUTS),
        beside=el("img", src=code, alt="QR code of the link", when=no(same(code, ""))),
    )


def _export(pictured: Flag, files: Files, offered: Mapping[str, Flag]) -> Element:
    def button(action: str, ending: str, name: str, note: Text, when: Flag = True) -> Element:
        return el("button.format", el("b", name), el("span.note", ": ", note), does=[action, ending], when=when)

    here = [button("save", ending, *words, pictured) for ending, words in _MADE_HERE.items()]
    served = [button("save", ending, *words, choices.online) for ending, words in _OFFLINE.items()]
    served += [button("want", end, *words, choices.online & offered.get(end, True)) for end, words in files.items()]
    return dialog("export", "Export", here, served)


def tools(
    menu: Menu,
    revealed: Flag,
    pictured: Flag = True,
    files: Files = USUAL_FILES,
    offered: Mapping[str, Flag] | None = None,
    embedding: tuple[Content, Content] = (None, None),
) -> Content:
    """Those of a lesson. The flags say whether the page shows its answer, and a picture.

    Python writes the `files`. `offered` has a flag for each that is not always on offer.
    `embedding` is a button for the Share dialog, and the dialog that it opens.
    """
    export = el("button", "Export", key="export", does=["set", {"dialog": "export"}])
    menu = menu._replace(sharing=(menu.sharing, embedding[0]))
    bar = tool_bar(menu, present_button(revealed), export, "The sliders still work.", folds=True)
    return bar, embedding[1], _export(pictured, files, offered or {})


def tool_bar(
    menu: Menu, before: Content, after: Content, meanwhile: str, *, folds: bool = False, ending: str = "toml"
) -> Content:
    """Lessons and Share, with a page's own buttons round Share. `meanwhile` is said while the server is slow.

    If it `folds`, a narrow screen has all but Lessons under "Tools". Share offers a file with that `ending`.
    """
    buttons = before, el("button", "Share", key="share", does=["share"], when=choices.online), after
    return (
        el(
            "div.tools",
            el("button.lessons", "☰ Lessons", key="lessons", does=["set", {"dialog": "lessons"}], when=choices.online),
            dropdown("teachers-tools", "Tools", buttons) if folds else buttons,
            when=no(choices.embed | choices.slide),
        ),
        dialog("lessons", "Lessons", menu.links),
        _share(menu.sharing, ending),
        el("p.waiting", f"Waiting for the server. {meanwhile}", role="alert", when=named("waiting")),
        page_notice(),
    )


def page_notice() -> Element:
    dismiss = el("button", "Dismiss", does=["set", {"notice": ""}])
    return el("div.notice", el("p", choices.notice), dismiss, role="alert", when=no(same(choices.notice, "")))
