"""What a poll adds to the teacher's page. `web/poll.js` sets these inputs."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import ClassVar

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Text, digits, named, no, same, where
from bayesviz.live.text import join
from bayesviz.poll.dot_plot import STACKS, Callout, Guesses, dot_plot
from bayesviz.poll.invitation import invitation
from bayesviz.stage import choices
from bayesviz.stage.common_requests import OpenPage
from bayesviz.stage.overlay import Overlay
from bayesviz.stage.picture import Drawing
from bayesviz.stage.requests import Answers

MOST_CLUSTERS = 4
HAS_TWO_VOTES = named("poll twice")
_PHASE, _COUNT, _NOTE, _PAST, _OUTDATED = map(named, ("poll", "poll count", "poll note", "poll past", "poll outdated"))


def plot_inputs(stacks: Sequence[int], callouts: Sequence[tuple[Fraction, str]]) -> dict[str, object]:
    """The inputs of the dot plot. The first callout is the answer's."""
    inputs: dict[str, object] = {f"poll stack {place}": Fraction(count) for place, count in enumerate(stacks)}
    for place in range(MOST_CLUSTERS + 1):
        value, text = callouts[place] if place < len(callouts) else (Fraction(0), "")
        inputs |= {f"poll value {place}": value, f"poll text {place}": text}
    return inputs


def _button(label: Text, verb: str, when: Flag = True, place: str = "") -> Element:
    """`place` tells apart buttons that do the same."""
    return el("button", label, key=f"poll {verb}{place}", does=["tell", "poll", verb], when=when)


def _past_button(place: str, when: Flag) -> Element:
    return _button("Past polls", "list", when & _PAST, place)


def _back_button(place: str) -> Element:
    return _button("Show it as it was asked", "revert", _OUTDATED, place)


def _past_polls() -> Element:
    """`web/past-polls.js` fills in the list."""
    note = el("p.note", "These are kept in this browser only.")
    close = el("button", "Close", does=["set", {"dialog": ""}])
    sheet = el("div", el("h2", "Past polls"), note, el("ul", key="past polls"), close)
    return el(
        "dialog.past-polls",
        el("div.sheet", sheet),
        aria_label="Past polls",
        key="dialog polls",
        widget={"kind": "dialog"},
        when=same(choices.dialog, "polls"),
    )


class TeachersPoll(Overlay):
    answers: ClassVar[Answers[OpenPage]] = {"poll": invitation}
    opens_by_itself: ClassVar[Flag] = False  # once phones have joined an earlier poll
    can_hide: ClassVar[bool] = True  # do the guesses take a picture's place?
    inputs: ClassVar = {"poll": "", "poll plotted": False, "poll hidden": False, "poll outdated": False}

    @cached_property
    def _answer_shows(self) -> Flag:
        """It also does when the page shows it all."""
        return self.answering | same(choices.step, 0)

    @cached_property
    def has_plot(self) -> Flag:
        return choices.online & named("poll plotted") & ((self.asking & same(_PHASE, "closed")) | self._answer_shows)

    @cached_property
    def plotting(self) -> Flag:
        """Does the dot plot take the picture's place?"""
        return self.has_plot & (self.asking | no(named("poll hidden")))

    @cached_property
    def inviting(self) -> Flag:
        """Does the QR code? It stays until a closed poll's guesses have arrived."""
        return choices.online & self.asking & self.running & no(self.has_plot)

    @cached_property
    def running(self) -> Flag:
        return same(_PHASE, "open") | same(_PHASE, "closed")

    @cached_property
    def guesses(self) -> Guesses:
        def callout(place: int) -> Callout:
            text = named(f"poll text {place}")
            return Callout(named(f"poll value {place}"), text, self._answer_shows & no(same(text, "")))

        stacks, first = ([named(f"{vote}poll stack {place}") for place in range(STACKS)] for vote in ("", "first "))
        clusters = [callout(place + 1) for place in range(MOST_CLUSTERS)]
        return Guesses(stacks, callout(0), clusters, self.hue, first, HAS_TWO_VOTES)

    @property
    def description(self) -> Text:
        callouts = (self.guesses.answer, *self.guesses.clusters)
        named_ones = (where(callout.shown, join(" ", callout.text, "."), "") for callout in callouts)
        return join("A dot plot of ", self.guesses.heading, ".", *named_ones)

    @property
    def states(self) -> dict[str, Flag]:
        """Attributes by which `web/poll.css` makes room for the QR code and the plot."""
        return {"data_inviting": self.inviting, "data_polling": self.asking & self.running & choices.online}

    def beside_guess(self) -> Content:
        idle = choices.online & no(self.running)
        return _button("Ask the room", "ask", idle), _past_button("question", idle)

    @property
    def picture(self) -> tuple[Drawing, Text]:
        return (self.plotting, partial(dot_plot, self.guesses)), self.description

    def under_picture(self) -> Content:
        return self._invitation(), self._controls()

    def _invitation(self) -> Element:
        link = named("poll link")
        count = el("b", digits.count(_COUNT), data_testid="poll-count")
        outdated = where(_OUTDATED, "The phones have the question as it was asked. ", "")
        advice = join(outdated, "Next closes the poll. ", named("poll advice"))
        words = el(
            "div",
            el("a", link, href=link, target="_blank", data_testid="poll-link"),
            el("p.tally", count, where(same(_COUNT, 1), " guess", " guesses")),
            _button("End the poll", "end"),
            _back_button("question"),
            el("p.note", where(same(_NOTE, ""), advice, _NOTE)),
        )
        return el(
            "div.invitation", el("img", src=named("poll code"), alt="QR code of the poll"), words, when=self.inviting
        )

    def _controls(self) -> Content:
        """The buttons under the dot plot, and the element that runs the poll."""
        changed = el("span.note", "These are for the question as it was asked.", when=_OUTDATED & self.plotting)
        buttons = el(
            "div.chips.polled",
            changed,
            _back_button("plot"),
            _button(where(HAS_TWO_VOTES, "Reopen the poll", "Vote again"), "reopen", self.asking),
            _button("End the poll", "end", self.asking, "plot"),
            _button(
                where(self.plotting, "Show the picture", "Show the guesses"), "swap", self._answer_shows & self.can_hide
            ),
            _button("Save as CSV", "save"),
            _past_button("plot", same(choices.step, 0)),
            when=self.has_plot,
        )
        unplotted = choices.online & no(self.has_plot)
        resting = same(choices.step, 0) & no(choices.present)
        past = el("div.chips.polled", _past_button("page", True), when=unplotted & resting & _PAST)
        awaited = unplotted & self._answer_shows & same(_PHASE, "revealed") & no(same(_NOTE, ""))
        widget = {
            "kind": "poll",
            "asking": self.asking,
            "answering": self._answer_shows,
            "choices": choices.PARAMETERS,
            "opens": self.opens_by_itself,
        }
        runner = el("div", key="poll", widget=widget, hidden=True, when=choices.online)
        return buttons, past, el("p.note.polled", _NOTE, when=awaited), _past_polls(), runner
