"""The practice page: a question with its boxes and buttons, or the results of a set."""

from dataclasses import replace

from bayesviz.draw.elements import Content, Element, el
from bayesviz.lessons.course import menu
from bayesviz.live import Text, named, no, same, where
from bayesviz.practice.hints import hints
from bayesviz.practice.markup import posed
from bayesviz.practice.page.controls import button, level_options, tell
from bayesviz.practice.page.feedback import Feedback, PartFeedback, response, steps
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.page.progress import LONGEST_ANSWER
from bayesviz.practice.page.teachers import teachers_dialog
from bayesviz.practice.part import Form, Part
from bayesviz.practice.parts import lettered, parts
from bayesviz.practice.question import LEVELS, Question
from bayesviz.stage import choices
from bayesviz.stage.layout.tools import tool_bar
from bayesviz.stage.script import Script, script
from bayesviz.theorem.walk import Walk

LEFT_OUT = "The story is left out until its numbers have been checked against the table."
OWN_PROBLEM = "Your teacher’s problem"
PLACEHOLDERS = {Form.PROBABILITY: "%, decimal or fraction", Form.RATIO: "a number", Form.SCORE: "a natural log"}


def recorded(link: PracticeLink, feedback: Feedback, story: str, plotly: bool = True) -> Script:
    """`story` is the one in the teacher's dialog, which has a list for each of its numbers."""
    if link.finished:
        body, walk = _results(link), 0
    else:
        question = link.question
        body = el("div.question", _asking(link, feedback)), response(question, feedback), _below(link, feedback)
        walk = len(Walk(len(question.problem.update.clues)).steps) * (feedback.known and question.finds == "posterior")
    teachers = el("button", "For teachers", key="teachers", does=tell("choose", named("handout")))
    tools = tool_bar(menu(), teachers, None, "Nothing is lost."), teachers_dialog(link, story)
    page = el("div.practising", el("div.practice", body), tools, key="practice", widget={"kind": "practice"})
    title = link.title if link.own or link.length else "Practice"
    return script(page, steps=walk, title=title, plotly=plotly)


def _go(label: Content, query: str, *, main: bool = False, key: str = "") -> Element:
    return button(label, tell("send", "go", query), main=main, key=key)


def _heading(title: Text) -> Element:
    return el("h1", title, key="heading", tabindex="-1", dir="auto")


def _asking(link: PracticeLink, feedback: Feedback) -> Content:
    question, known = link.question, feedback.known
    if link.length:
        title = f"Question {link.number} of {link.length}"
        beside = el("p.note", f"Set {link.seed} · {LEVELS[question.level] if question.level else OWN_PROBLEM}")
    else:
        level = str(link.level or "mixed")
        does = tell("send", "level")
        title, beside = (
            link.title if link.own else "Practice",
            el("select", level_options(), value=level, aria_label="Level", does=does, when=not link.own),
        )
    said = zip(lettered(parts(question)), feedback.said, strict=True)
    boxes = [_box(link, place, letter, part, verdict) for place, ((letter, part), verdict) in enumerate(said)]
    cells = sum(part.is_a_cell for part in parts(question))
    long = bool(question.table) or len(parts(question)) > 1
    facts = el("div.posed", posed(question, boxes=boxes[:cells]), data_long=long)
    check = el("button", "Check", class_=not known and "main", key="check")
    show = button("Show the answer", tell("send", "show"), key="show", off=known)
    previous = _go("Previous", replace(link, number=link.number - 1).query, key="previous")
    onward = _go(
        "Finish the set" if link.number == link.length else "Next question", link.following, main=known, key="onward"
    )
    # In a lecture the clicker shows each answer, and goes on to the next slide after the last.
    for pressed, way in (
        (show, not known and "1"),
        (onward, known and link.number < link.length and "1"),
        (previous, "-1"),
    ):
        pressed["attributes"]["data-clicker"] = where(choices.slide, way, False)
    hint = button("Hint", tell("send", "hint"), key="hint", off=known or feedback.hints >= len(hints(question)))
    buttons = hint, show, previous if link.number > 1 else None, onward
    return (
        el("header", _heading(title), beside),
        _story_in_doubt(link),
        el("form", facts, boxes[cells:], check, data_in_parts=question.in_parts, autocomplete="off"),
        el("div.actions", buttons),
    )


def _story_in_doubt(link: PracticeLink) -> Element:
    check = el("button.link", "Check the story", does=tell("choose", "one"), key="check story")
    return el("p.note", LEFT_OUT, " ", check, when=bool(link.own) and link.checked is None and link.problem.in_doubt)


def answer_input(question: Question, place: int) -> str:
    """The name of a box's text, and its key. Both hold the question, so that no text passes to another."""
    return f"answer {question.key} {place}"


def _box(link: PracticeLink, place: int, letter: str, part: Part, said: PartFeedback | None) -> Content:
    question, key = link.question, answer_input(link.question, place)
    typed = named(key)
    ask = el(
        "p.ask", el("b", letter, when=not question.to_fill), f" {part.ask}", id=f"ask-{place}", when=question.in_parts
    )
    tick = el("span.tick", " ✓" if said.right else " ✗", data_right=bool(said.right)) if said else None
    if part.form is Form.CHOICE:
        options = (
            el(
                "label",
                el("input", type="radio", name=key, value=one, checked=same(typed, one), key=f"{key} {one}"),
                one,
            )
            for one in part.options
        )
        return ask, el("fieldset", el("legend", part.label, tick), options, data_part=True)
    box = el(
        "input",
        name=key,
        value=typed,
        key=key,
        id=f"answer-{place}",
        placeholder=not part.is_a_cell and PLACEHOLDERS[part.form],
        inputmode=part.form is Form.COUNT and "numeric",
        maxlength=str(LONGEST_ANSWER),
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
        aria_invalid="true" if said and not said.right else "false",
        aria_describedby=question.in_parts and not part.is_a_cell and f"ask-{place}",
    )
    if part.is_a_cell:
        return el("span.cell", el("label.unseen", part.label, for_=f"answer-{place}"), box, tick, data_part=True)
    label = el("label", "Your answer" if part.main else part.label, for_=f"answer-{place}")
    return ask, el("div.answer", el("p", label, tick), box, data_part=True, data_optional=part.optional)


def _score(link: PracticeLink) -> Element:
    lesson = el("a", named("lesson title"), href=named("lesson"))
    mistake = el("p", named("mistake"), " See the lesson: ", lesson, when=no(same(named("lesson"), "")))
    again = el("button.link", "Start again", does=tell("send", "forget"), when=named("begun"))
    back = el("button.link", "Undo “Start again”", does=tell("send", "undo"), when=named("cleared"))
    score = "This set: " if link.length else "So far: ", el("b", named("score"))
    return el("div.score", el("p", named("at once") if link.finished else score, " ", again, " ", back), mistake)


def _below(link: PracticeLink, feedback: Feedback) -> Element:
    return el("div.so-far", steps(link.question, feedback), _score(link))


def _results(link: PracticeLink) -> Content:
    rows = (
        el(
            "li",
            _go((f"Question {number}: ", named(f"outcome {number}")), replace(link, number=number).query),
            data_right=named(f"solved {number}"),
        )
        for number in range(1, link.length + 1)
    )
    top = el("header", _heading(named("total"))), el("p.note", link.title)
    onward = el("div.actions", _go("Keep practising", link.following, main=True))
    code = el("input", value=named("hand-in code"), readonly=True, data_testid="hand-in-code", key="hand-in code")
    hand_in = el("label.hand-in", "To hand this in, give your teacher this code:", code, when=named("begun"))
    return el("div.question", top, _score(link), hand_in, onward), el("ol.results", rows)
