"""The lecture page: its list of slides to edit, the same slides to read, and one at a time to present."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from bayesviz.draw.elements import Action, Argument, Content, Element, el
from bayesviz.draw.markdown import markdown, parsed, plain_text
from bayesviz.exact import abridged
from bayesviz.lecture.lecture_file import MOST_BYTES, LinkSlide, QuestionSlide, Slide, TextSlide
from bayesviz.lessons.built_in import LIBRARY
from bayesviz.lessons.course import course, menu
from bayesviz.live import digits, named, no, same, where
from bayesviz.live.template import filled
from bayesviz.scenario.packing import unpack
from bayesviz.scenario.query import parse, write_query
from bayesviz.stage import choices
from bayesviz.stage.layout.tools import dialog, tool_bar
from bayesviz.stage.script import Script, script

UNTITLED = "Your lecture"
NEW_SLIDES = {
    "+ Text": "# A heading\n\nText with **Markdown**, and TeX such as $P(H \\mid E)$.",
    "+ Question": "Your question?\n\n- [ ] A wrong answer\n- [x] The right answer",
    "+ Practice set": "practice?seed=7&level=2&length=3",
    "+ Link": "covid?step=1",
}
HOW_TO_ADD = (
    "To add a picture, open any lesson or problem, set it as you want it, and press Share, then Add to lecture."
)
HINTS = {
    TextSlide: "Markdown, with TeX between $ signs. A line of --- begins another slide.",
    QuestionSlide: "Each option is a line that begins with - [ ], or with - [x] if it is right.",
    LinkSlide: "A link from Share. With step=1, the clicker goes through its walk-through.",
}
SET_HINT = "Levels run from 1 to 11, and each seed has its own questions. Or add a set from Practice’s Share."
GIVING, AT, EDITED = map(named, ("giving", "at", "edited"))  # is it being presented, at which slide, and which is open
READING = no(GIVING) & (choices.reading | no(choices.online))
EDITING = no(GIVING | READING)


def _tell(*call: Argument) -> Action:
    """The action that calls a method of `Lecture` in web/lecture.js."""
    return ["tell", "lecture", *call]


def names_of(sources: Sequence[str]) -> list[str]:
    """A name for each slide, which it keeps when it is moved."""
    names, seen = [], Counter[str]()
    for source in sources:
        seen[source] += 1
        names.append(f"{sha256(source.encode(errors='replace')).hexdigest()[:10]}-{seen[source]}")
    return names


def title_of(slides: Sequence[Slide]) -> str:
    """Its first heading."""
    for slide in (one for one in slides if isinstance(one, TextSlide)):
        if heading := next((node for node in parsed(slide.source).children if node.type == "heading"), None):
            return abridged(plain_text(heading.children[0].content), 80) or UNTITLED
    return UNTITLED


def page_of(slide: LinkSlide | QuestionSlide) -> dict[str, str]:
    if isinstance(slide, QuestionSlide):
        return {"page": "question", "query": write_query({"q": slide.source, "step": "1"})}
    return {"page": slide.page, "query": slide.query}


def _staged(kind: str, name: str, slide: LinkSlide | QuestionSlide) -> Element:
    """The place where the widget of this kind puts the slide's own page."""
    return el(f"div.{kind}", key=f"{kind} {name}", widget={"kind": kind, "name": name, **page_of(slide)})


def _text_of(slide: TextSlide | QuestionSlide) -> Element:
    """A question's does not tell which option is right."""
    if isinstance(slide, TextSlide):
        return markdown(slide.source)
    return markdown("\n".join([slide.text, "", *(f"- {option}" for option in slide.options)]))


def _caption(slide: Slide) -> str:
    if not isinstance(slide, LinkSlide):
        return "Question" if isinstance(slide, QuestionSlide) else "Text"
    with suppress(ValueError, KeyError):  # most links hold no problem of their own
        if slide.page == "build" and (title := unpack(parse(slide.query)["s"], LIBRARY).title):
            return abridged(title, 40)
    titles = {entry.path: entry.title for entries in course().values() for entry in entries}
    return titles.get(slide.page, abridged(slide.page, 30))


def _card(number: int, count: int, name: str, slide: Slide, text: Content) -> Element:
    which: dict[str, Argument] = {"slide": name, "number": number}

    def button(label: str, title: str, request: dict[str, Argument], possible: bool = True) -> Element:
        does = _tell("edit", {**request, **which}) if possible else None
        spoken = f"{title} slide {number}"
        return el(
            "button",
            label,
            key=f"{title} {name}",
            aria_label=spoken,
            title=title,
            does=does,
            aria_disabled=str(not possible).lower(),
        )

    is_open = same(EDITED, number)
    picture = _staged("thumbnail", name, slide) if isinstance(slide, LinkSlide) else el("div.thumbnail", text)
    present = el(
        "button.from-here",
        aria_label=f"Present from slide {number}",
        title="Present from here",
        does=_tell("present", number),
    )
    edit = el(
        "button",
        where(is_open, "Done", "Edit"),
        key=f"edit {number}",
        aria_label=where(is_open, f"Done with slide {number}", f"Edit slide {number}"),
        does=_tell("toggle", number),
    )
    buttons = (
        button("←", "Move up", {"want": "move", "way": -1}, number > 1),
        button("→", "Move down", {"want": "move", "way": 1}, number < count),
        edit,
        button("×", "Remove", {"want": "remove"}),
    )
    source = el(
        "textarea",
        value=slide.source,
        rows="7",
        dir="auto",
        key=f"source {number}",
        aria_label=f"Text of slide {number}",
        does=_tell("edit", {"want": "rewrite", **which}),
    )
    hint = SET_HINT if isinstance(slide, LinkSlide) and slide.page == "practice" else HINTS[type(slide)]
    link = el("a", " Open its page", href=f"{slide.page}?{slide.query}") if isinstance(slide, LinkSlide) else None
    return el(
        "li",
        el("div.pictured", el("div", picture, aria_hidden="true", inert=True), present),
        el("div.chips", el("span", el("b", f"{number}. "), _caption(slide)), buttons),
        el("div.source", source, el("p.note", hint, link), when=is_open),
        data_open=is_open,
    )


def _slide(number: int, name: str, slide: Slide, text: Content) -> Content:
    shown = GIVING & same(AT, number)
    if isinstance(slide, TextSlide):
        return el("section.text-slide", text, when=shown | READING, data_number=str(number))
    whole = None
    if isinstance(slide, LinkSlide):
        whole = el(
            "a", f"Open the whole page: {_caption(slide)}", href=f"{slide.page}?{slide.query}", when=choices.online
        )
    return (
        el("section", _staged("presented", name, slide), when=shown),
        el("section", _staged("inset", name, slide), whole, when=READING, data_page=page_of(slide)["page"]),
    )


def _format(name: str, note: str, does: Action) -> Element:
    return el("button.format", el("b", name), el("span.note", f": {note}"), does=does)


def _dialogs(shipped: dict[str, str]) -> Content:
    upload = el("input.unseen", type="file", key="open", does=_tell("upload", MOST_BYTES))
    plans = (el("button.format", title, does=_tell("start", f"from={name}")) for name, title in shipped.items())
    opening = (
        _format("New", "an empty lecture", _tell("start", "")),
        el("label.button.format", el("b", "Open file"), el("span.note", ": a lecture in Markdown"), upload),
        el("h3", "Lectures to open and change"),
        plans,
        el("div.drafts", key="drafts", widget={"kind": "drafts"}),
    )
    exports = (
        _format("Lecture file", "Markdown, to keep or to send", ["want", "md"]),
        _format("Offline page", "one file that presents with no server", _tell("save", "offline")),
        _format("Handout", "all the slides, to print", _tell("save", "handout")),
        _format("A page for each step", "to print as a PDF, for any slide program", _tell("save", "steps")),
    )
    return dialog("lectures", "Open a lecture", opening), dialog("export", "Export", exports)


def recorded(slides: Sequence[Slide], shipped: dict[str, str]) -> Script:
    """`shipped` has the titles of the lectures that come with bayesviz, by name."""
    title, names = title_of(slides), names_of([slide.source for slide in slides])
    texts = [None if isinstance(slide, LinkSlide) else _text_of(slide) for slide in slides]
    each = list(enumerate(zip(names, slides, texts, strict=True), 1))
    present = el("button.main", "Present", key="present", does=_tell("present", 1), when=bool(slides))
    undo = el(
        "span.history",
        key="undo",
        widget={"kind": "lectureUndo", "parameters": ["s", "from"], "stored": "bayesviz lecture 1", "lasting": True},
    )
    opener = el("button", "Open…", key="lectures", does=["set", {"dialog": "lectures"}])
    adders = (
        el("button", label, key=label, does=_tell("edit", {"want": "add", "text": text, "opened": True}))
        for label, text in NEW_SLIDES.items()
    )
    editor = el(
        "div.lecture-editor",
        el("header", el("h1", title, dir="auto"), undo, opener, present),
        el("ol.slide-list", (_card(number, len(slides), *parts) for number, parts in each)),
        el("div.chips", adders),
        el("p.note", HOW_TO_ADD),
        el(
            "div.chips",
            el("span", "Or start from:"),
            (el("button", text, does=_tell("start", f"from={name}")) for name, text in shipped.items()),
            when=not slides,
        ),
        when=EDITING,
    )
    change = el("button", "Change this lecture", does=["set", {"reading": False}], when=choices.online)
    place = filled("{at} of {all}", at=digits.count(AT), all=str(len(slides)))
    steering = el(
        "nav.steering",
        el("button", "←", aria_label="Previous slide", does=_tell("move", -1)),
        el("span", place, data_testid="slide-number"),
        el("button", "→", aria_label="Next slide", does=_tell("move", 1)),
        el("button", "×", aria_label="Stop presenting", does=["set", {"giving": False}]),
        aria_label="Slides",
        when=GIVING,
    )
    shown = el(
        "div.slides", (_slide(number, *parts) for number, parts in each), steering, data_giving=GIVING, when=no(EDITING)
    )
    export = el("button", "Export", key="export", does=["set", {"dialog": "export"}], when=choices.online)
    listed = [None if isinstance(slide, TextSlide) else page_of(slide) for slide in slides]
    page = (
        el("div", key="lecture", widget={"kind": "lecture", "slides": listed}, hidden=True),
        editor,
        el("div.chips.reader-tools", present | {"key": "present it"}, change, when=READING),
        shown,
        tool_bar(menu()._replace(sharing=None), None, export, "Nothing is lost.", ending="md"),
        _dialogs(shipped),
    )
    link = [
        ("present", where(GIVING, "1", "")),
        ("slide", where(GIVING & (AT > 1), digits.written(AT), "")),
        ("read", where(choices.reading, "1", "")),
    ]
    return script(page, link=link, title=title, inputs={"giving": False, "at": 1, "edited": 0})
