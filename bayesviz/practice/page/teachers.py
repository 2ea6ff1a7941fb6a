"""The dialog "For teachers". `handouts.py` reads its boxes."""

from collections.abc import Iterator

from bayesviz.draw.elements import Content, Element, el, table
from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.live import named, no, same, where
from bayesviz.live.text import join
from bayesviz.practice.family import Family
from bayesviz.practice.lettered_numbers import lettered_numbers
from bayesviz.practice.page.controls import button, level_options, tell
from bayesviz.practice.page.dialog_boxes import STAYS, meaning_boxes, story_numbers, usual_boxes, words_around
from bayesviz.practice.page.handouts import FILES
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.question import stated
from bayesviz.stage.layout.tools import dialog

OWN_NUMBERS = "For numbers of your own, press “Ask it as a question” on any lesson or on Your problem."
BLANKS = "To put in a number of the table, write {A}. For a count, write {A of 1000} or {A*C of 1000}."


def teachers_dialog(link: PracticeLink, story: str) -> Element:
    tabs = {"set": "A set", "one": "This question", "versions": "Versions"}
    if link.finished:
        tabs = {"set": "A set"}
    tabs["codes"] = "Handed in"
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
    sections = {"set": lambda: _set(link), "one": lambda: _one(link, story), "versions": lambda: _versions(link, story)}
    sections["codes"] = _codes
    of_versions = chosen.get("versions", False)
    possible = bool(link.own) or no(of_versions)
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
            (el("div.boxes", sections[name](), when=shown) for name, shown in chosen.items()),
            el(
                "div.outputs",
                _tickbox(link, "parts", "Ask in parts, each marked apart") | {"when": possible},
                el("p.alarm", named("trouble"), role="alert", when=no(same(named("trouble"), ""))),
                el("div.actions", on_screen, when=no(of_versions)),
                el("div.actions", files, when=possible),
                when=no(chosen["codes"]),
            ),
        ),
    )


def _control(tag: str, key: str, *content: Content, **attributes: object) -> Element:
    return el(tag, *content, when=True, key=key, value=named(key), does=tell("fill", key), **attributes)


def _tickbox(link: PracticeLink, name: str, label: str) -> Element:
    key = usual_boxes(link)[name].key
    ticked = same(named(key), "1")
    box = el("input", type="checkbox", key=key, checked=ticked, does=tell("fill", key, where(ticked, "0", "1")))
    return el("label.tickbox", box, label)


def _whole_number(link: PracticeLink, name: str, label: str) -> Element:
    return el("label.short", label, _control("input", usual_boxes(link)[name].key, inputmode="numeric"))


def _set(link: PracticeLink) -> Content:
    level = _control("select", usual_boxes(link)["level"].key, level_options())
    numbers = _whole_number(link, "length", "Questions"), _whole_number(link, "seed", "Seed")
    key = usual_boxes(link)["own"].key
    links = _control("textarea", key, rows="2", placeholder="Links from Share, one on each line")
    add = el(
        "button",
        "Add the problem on this page",
        does=tell("fill", key, join(named(key), f"\npractice?{link.query}")),
        when=bool(link.own),
    )
    own = el("label", "Problems of your own, which come first", links), add
    return (
        el("label", "Level of the set", level),
        numbers,
        el("p.note", "The same seed always gives the same set."),
        own,
    )


def _codes() -> Content:
    box = el("textarea", rows="4", key="codes", does=tell("countCodes", "codes"))
    return (
        el("label", "Paste any text with your students’ codes in it, such as a course site’s export", box),
        el(
            "div.actions",
            button("Count them", tell("countCodes", "codes"), main=True),
            button("Save as CSV", tell("countCodes", "codes-csv")),
        ),
        el("div.handed-in", key="handed in", widget={"kind": "filled"}, aria_live="polite"),
        el(
            "p.note",
            "A student gets a code at the end of a set. Nothing is stored, and a code is no proof against cheating.",
        ),
    )


def _classics(link: PracticeLink) -> Content:
    options = (el("option", built_in(name).title, value=f"from={name}") for name in (*LESSONS, *GALLERY))
    here = el("option", link.title if not link.length else f"Question {link.number} of this set", value="")
    problems = el("select", here, options, value="", does=tell("send", "problem"), key="problem")
    return el("label", "Lesson or classic problem", problems)


def _one(link: PracticeLink, story: str) -> Content:
    if link.own and link.problem.in_doubt:
        rows = ((given.name, stated(given.value)) for given in lettered_numbers(link.question.update))
        return _story(link, story), table(None, ("Number", "In the table"), rows), _preview(), _classics(link)
    return _classics(link), el("p.note", OWN_NUMBERS)


def _versions(link: PracticeLink, story: str) -> Content:
    if not link.own:
        return el("p", "One problem becomes a version for each student. First open the problem. ", OWN_NUMBERS)
    try:
        numbers = Family(link.question, "").numbers
    except ValueError as error:
        return el("p", str(error))

    def ends(letter: str, name: str) -> list[Content]:
        keys = {end: usual_boxes(link)[f"{end} {letter}"].key for end in ("from", "to")}
        return [_control("input", key, aria_label=f"{name}, {end}") for end, key in keys.items()]

    rows = (
        (
            f"{one.letter}: {one.name}",
            stated(one.value),
            *(["the rest", ""] if one.is_rest else ends(one.letter, one.name)),
        )
        for one in numbers
    )
    return (
        table(None, ("Number", "Now", "From", "To"), rows),
        _whole_number(link, "versions", "Number of versions"),
        _whole_number(link, "draw", "Seed"),
        _story(link, story),
        el("p.note", BLANKS),
        el("p.alarm", named("warning"), when=no(same(named("warning"), ""))),
        _preview(),
    )


def _preview() -> Element:
    preview = named("preview")
    return el("p.preview", preview, tabindex="0", dir="auto", data_testid="preview", when=no(same(preview, "")))


def _meanings(link: PracticeLink, story: str) -> Iterator[Element]:
    """For each number of the story, the numbers of the table that have its value."""
    if not (boxes := meaning_boxes(link, story)):
        return
    numbers = story_numbers(link, story)
    yield el("p", "What does each number of the story stand for?")
    for box, (mention, blanks) in zip(boxes.values(), numbers.meanings.items(), strict=True):
        label = "{name}" if blanks else "{name}: change it to {value}"
        options = {"": "Choose…"} | {
            str(blank): label.format(name=numbers.described(blank), value=stated(blank.value(numbers.values)))
            for blank in numbers.choices(mention)
        }
        options[STAYS] = "A total, or not in the table: it stays" if mention.count else "Not in the table: it stays"
        choice = _control("select", box.key, (el("option", name, value=value) for value, name in options.items()))
        before, after = words_around(story, mention)
        yield el("label", el("span", before, el("b", mention.text), after, dir="auto"), choice)


def _story(link: PracticeLink, story: str) -> Content:
    boxes = usual_boxes(link)
    told = no(same(named(boxes["untold"].key), "1"))
    box = _control("textarea", boxes["story"].key, rows="3", dir="auto", placeholder="A story, if you like")
    return (
        el("label", "Story", box, when=told),
        el("div.meanings", _meanings(link, story), when=told),
        _tickbox(link, "untold", "Give the table alone") if story or link.problem.story else None,
    )
