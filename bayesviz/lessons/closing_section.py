"""The section that ends a lesson with its questions. It holds no answer: `web/closing.js` asks Python for those."""

from itertools import starmap

from bayesviz.draw.elements import Action, Content, Element, el
from bayesviz.lessons.closing_questions import ClosingQuestion, closing_questions
from bayesviz.stage import choices

HEADING = "Check yourself"
LONGEST_ANSWER = 100


def _tell(*call: str) -> Action:
    """The action that calls a method of `Closing` in web/closing.js."""
    return ["tell", "closing", *call]


TO_QUESTIONS = el("button.main", "Questions ↓", does=_tell("begin"))  # at the end of the walk-through
LISTED = el("button", HEADING, does=_tell("begin"), when=choices.online)  # under "Read on"


def _answering(number: int, question: ClosingQuestion) -> Content:
    if question.find == "winner":
        return (el("button", name, type="button", does=_tell("mark", question.key, name)) for name in question.prior)
    box = el(
        "input",
        key=f"closing {question.key}",
        aria_label=f"Answer to question {number}",
        aria_describedby=f"posed-{number}",
        placeholder="a number" if question.find == "ratio" else "%, decimal or fraction",
        maxlength=str(LONGEST_ANSWER),
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
    )
    return box, el("button", "Check")


def _question(number: int, question: ClosingQuestion) -> Element:
    helps = (
        el("button.link", "Hint", type="button", does=_tell("hint", question.key)),
        el("button.link", "Show the answer", type="button", does=_tell("show", question.key)),
    )
    return el(
        "form",
        el("p", el("b", f"{number}. "), question.posed, id=f"posed-{number}"),
        el("div.answering", _answering(number, question)),
        el(
            "div.told-back",
            el("p.verdict"),
            el("p.hint", el("b", "Hint: "), question.hint, hidden=True),
            el("p.worked"),
            aria_live="polite",
        ),
        el("div.helps", helps),
        data_question=question.key,
        aria_label=f"Question {number}",
        autocomplete="off",
    )


def closing_section(lesson: str) -> Element:
    read = el("button.link", "Read the lesson first ↑", does=["scroll", "article"])
    return el(
        "section.closing",
        el("header", el("h2", HEADING, tabindex="-1"), read),
        starmap(_question, enumerate(closing_questions(lesson), 1)),
        el("div", el("p.lesson-done", "✓ This lesson is done.", hidden=True), aria_live="polite"),
        key="closing",
        widget={"kind": "closing", "lesson": lesson},
        when=choices.online,
        data_can_wait=True,
    )
