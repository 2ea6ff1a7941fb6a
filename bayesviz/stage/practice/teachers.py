"""The dialog "For teachers". `handouts.py` reads its boxes."""

from bayesviz.live import named, no, same, where
from bayesviz.practice.question import stated
from bayesviz.present.markup import Content, Element, el, table
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from bayesviz.stage.layout.tools import dialog
from bayesviz.stage.practice.controls import button, level_options, tell
from bayesviz.stage.practice.handouts import FILES
from bayesviz.stage.practice.link import PracticeLink

OWN_NUMBERS = "For numbers of your own, press “Ask it as a question” on any lesson or on Your problem."
BLANKS = (
    "Its percentages, decimals and “1 in 100” follow the table. For a count, write {A of 1000} or {A*C of 1000}. "
    "Numbers in words do not change."
)


def teachers_dialog(link: PracticeLink) -> Element:
    tabs = {"set": "A set", "one": "This question", "versions": "Versions"}
    if link.finished:
        tabs = {"set": "A set"}
    chosen = {name: same(named("handout"), name) for name in tabs}
    switch = (
        el(
            "button",
            title,
            aria_pressed=where(chosen[name], "true", "false"),
            does=tell("choose", name),
            key=f"tab {name}",
        )
        for name, title in tabs.items()
    )
    sections = {"set": _set, "one": _one, "versions": _versions}
    of_versions = chosen.get("versions", False)
    possible = bool(link.own) or no(of_versions)
    in_parts = el("input", type="checkbox", name="parts", checked=same(named("box parts"), "1"), key="box parts")
    on_screen = (
        button(where(chosen["set"], "Start this set", "Open it"), tell("handOut", "start"), main=True, key="start"),
        button("Link and QR code", tell("handOut", "link"), key="link"),
    )
    files = (button(file.label, tell("handOut", name), key=f"file {name}") for name, file in FILES.items())
    return dialog(
        "teachers",
        "For teachers",
        el(
            "div.handout",
            el("div.switch", switch, role="group", aria_label="Hand out"),
            (el("div.boxes", sections[name](link), when=shown) for name, shown in chosen.items()),
            el(
                "div.outputs",
                el("label.tickbox", in_parts, "Ask in parts, each marked apart", when=possible),
                el("p.alarm", named("trouble"), role="alert", when=no(same(named("trouble"), ""))),
                el("div.actions", on_screen, when=no(of_versions)),
                el("div.actions", files, when=possible),
            ),
        ),
    )


def _box(name: str, label: str = "", keys: str = "") -> Element:
    """`keys` is the keyboard that a phone offers."""
    return el(
        "input",
        name=name,
        value=named(f"box {name}"),
        key=f"box {name}",
        aria_label=label or False,
        inputmode=keys or False,
    )


def _whole_number(name: str, label: str) -> Element:
    return el("label.short", label, _box(name, keys="numeric"))


def _set(_link: PracticeLink) -> Content:
    level = el("select", level_options(), name="level", value=named("box level"), key="box level")
    numbers = _whole_number("length", "Questions"), _whole_number("seed", "Seed")
    return el("label", "Level of the set", level), numbers, el("p.note", "The same seed always gives the same set.")


def _classics(link: PracticeLink) -> Content:
    options = (el("option", built_in(name).title, value=f"from={name}") for name in (*LESSONS, *GALLERY))
    here = el("option", link.title if not link.length else f"Question {link.number} of this set", value="")
    problems = el("select", here, options, value="", does=tell("send", "problem"), key="problem")
    return el("label", "Lesson or classic problem", problems)


def _one(link: PracticeLink) -> Content:
    return _classics(link), el("p.note", OWN_NUMBERS)


def _versions(link: PracticeLink) -> Content:
    if not link.own:
        return el("p", "One problem becomes a version for each student. First open the problem. ", OWN_NUMBERS)
    try:
        numbers = link.family.numbers
    except ValueError as error:
        return el("p", str(error))

    def ends(letter: str, name: str) -> list[Content]:
        return [_box(f"{end} {letter}", f"{name}, {end}") for end in ("from", "to")]

    rows = (
        (
            f"{one.letter}: {one.name}",
            stated(one.value),
            *(["the rest", ""] if one.is_rest else ends(one.letter, one.name)),
        )
        for one in numbers
    )
    story = el("textarea", name="story", value=named("box story"), key="box story", rows="3", dir="auto")
    preview, warning = named("preview"), named("warning")
    return (
        table(None, ("Number", "Now", "From", "To"), rows),
        el("label", "Story", story),
        el("p.note", BLANKS),
        el("p.preview", el("b", "Version 1: "), preview, when=no(same(preview, ""))),
        el("p.alarm", warning, when=no(same(warning, ""))),
        _whole_number("versions", "Number of versions"),
        _whole_number("draw", "Seed"),
    )
