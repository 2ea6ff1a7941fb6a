"""What a phone shows during a poll. `web/vote.page.js` sets its inputs, and sends the guess."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeAlias

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Number, Text, digits, named, no, same, where
from bayesviz.live.text import join
from bayesviz.poll.polls import HOURS
from bayesviz.stage import choices
from bayesviz.stage.display import GUESS
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.picture import picture
from bayesviz.stage.script import Script, script
from bayesviz.stage.sliders import slider_row
from bayesviz.theorem.views.registry import GIVENS

NOT_FOUND = (
    f"There is no such poll. Check the link; a poll lasts at most {HOURS} hours. "
    "If the server has just restarted, the question will come up here by itself."
)
FRESH = {"vote": "open", "vote counted": choices.NO_GUESS, "vote fault": "", "vote lost": False}
FRESH |= {"vote again": False, "vote verdict": ""}
_PHASE, _COUNTED, _FAULT, _LOST, _AGAIN, _VERDICT = map(named, FRESH)
IS_OPEN = same(_PHASE, "open")
Writer: TypeAlias = Callable[[Number], Text]  # of a guess


def _missed(write: Writer) -> Text:
    """What to say of a guess that was not counted, once the poll has closed. It is empty if there is none."""
    guess, counted = write(choices.guess), write(_COUNTED)
    first = join("Your guess of ", guess, " was not counted: the poll did not get it before it closed.")
    change = join("Your change to ", guess, " came too late and was not counted. Your guess of ", counted, " was.")
    return where((choices.guess < 0) | same(choices.guess, _COUNTED), "", where(_COUNTED >= 0, change, first))


def _voter(write: Writer = digits.percent, *, has_question: bool) -> Element:
    widget = {"kind": "voter", "hasQuestion": has_question, "missed": _missed(write)}
    return el("div", key="voter", widget=widget, hidden=True)


def _state(write: Writer, prompt: str) -> Text:
    counted, sent = write(_COUNTED), same(choices.guess, _COUNTED)
    receipt = where(sent, join("Your guess of ", counted, " is in. You may still change it."), "Sending…")
    open_ = where(choices.guess >= 0, receipt, prompt)
    open_ = join(where(_AGAIN, "Second vote. ", ""), open_)
    unsent = "No word from the poll. A new guess counts only if it gets through before the poll closes."
    held = join("No word from the poll. Your guess of ", counted, " was counted.")
    lost = where((_COUNTED >= 0) & sent & no(named("waiting")), held, unsent)
    open_ = where(_LOST | named("waiting"), lost, where(same(_FAULT, ""), open_, _FAULT))
    outcome = where(_COUNTED >= 0, join("Your guess was ", counted, "."), "No guess from this phone was counted.")
    closed = where(
        same(_PHASE, "ended"),
        "The poll has ended. ",
        where(same(_VERDICT, ""), "The poll is closed. ", join(_VERDICT, " ")),
    )
    return where(same(_PHASE, "open"), open_, join(closed, where(same(_missed(write), ""), outcome, _missed(write))))


def receipt(write: Writer, prompt: str) -> Content:
    """What has become of the guess, and the element that sends it."""
    notice = el("p.alarm", choices.notice, role="alert", when=no(same(choices.notice, "")))
    return el("p.receipt", _state(write, prompt), aria_live="polite"), notice, _voter(write, has_question=True)


def question_script(still: LiveScenario) -> Script:
    """The first step of the walk-through. Its numbers must be fixed, so that nothing else is recorded."""
    display, title = still.display, still.scenario.title
    step = display.steps[0]
    view = next(view for view in (*display.views, GIVENS) if view.name == step.view)
    drawing = picture("main", [(True, partial(view.draw, display.problem))], "The numbers of the question.", step=1)
    send = el("button.main", "Send my guess", key="send", does=["tell", "voter", "hurry"])
    page = el(
        "div.voting",
        el("h1", title, dir="auto", when=bool(title)),
        el("p.told", display.story, dir="auto", when=bool(display.story)),
        drawing,
        el("p.sentence", step.sentence, role="status"),
        el("div.guess", slider_row(GUESS), send, when=IS_OPEN),
        receipt(digits.percent, "Slide or type your guess."),
    )
    return script(page, sliders=[GUESS], title=title or "bayesviz")


@cache
def missing_script() -> Script:
    return script(el("div.voting", el("p.told", NOT_FOUND), _voter(has_question=False)))
