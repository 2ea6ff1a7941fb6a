"""What the page says back: a verdict, a hint or the working, with its picture."""

from collections.abc import Iterator

import streamlit as st

from bayesviz.practice import Mistake, Verdict, result, working
from bayesviz.practice.html import Html, tag
from bayesviz.ui.component import show, show_script
from bayesviz.ui.practice import text
from bayesviz.ui.practice.pictures import compared, hinted_square, problem_of
from bayesviz.ui.practice.sitting import Sitting

MOST_MISTAKES = 3
INVITATION = "Work it out on paper, or take a hint to fill in this square one step at a time."


def reply(sitting: Sitting) -> None:
    question, attempt = sitting.place.question, sitting.attempt
    hues = {column.name: column.hue for column in problem_of(question).columns}
    with st.container(key="practice-said"):
        st.html(tag("div.practice", *_said(sitting, hues)))
    if mistakes := _foremost(attempt.verdict):
        show("practice-picture", compared(question, mistakes))
    elif not sitting.known:
        show_script("practice-picture", hinted_square(sitting.place, attempt.hints))
    if sitting.known:
        st.html(tag("div.practice", tag("h2", "Step by step"), text.steps(working(question), hues)))
    elif earlier := sitting.place.hints[: attempt.hints - _is_hinting(sitting)]:
        st.html(tag("div.practice", tag("h2", "Hints so far"), text.steps(earlier, hues)))


def _is_hinting(sitting: Sitting) -> bool:
    attempt = sitting.attempt
    return attempt.hints > 0 and not (attempt.verdict or attempt.winner or attempt.unreadable)


def _said(sitting: Sitting, hues: dict[str, int]) -> Iterator[Html]:
    question, attempt = sitting.place.question, sitting.attempt
    verdicts = [verdict for verdict in (attempt.winner, attempt.verdict) if verdict]
    yield from map(_verdict, verdicts)
    if attempt.unreadable:
        yield tag("div.said", tag("p", attempt.unreadable), tag("p.small", "That did not count as a try."))
    elif verdicts:
        return
    elif sitting.known:
        yield tag("div.said", tag("p", tag("b", f"The answer is {result(question.answer)}.")))
    elif attempt.hints:
        every = sitting.place.hints
        count = tag("p.small", f"Hint {attempt.hints} of {len(every)}")
        yield tag("div.said", count, text.step(every[attempt.hints - 1], hues))
    else:
        yield tag("p.small.invitation", INVITATION)


def _foremost(verdict: Verdict | None) -> tuple[Mistake, ...]:
    return verdict.mistakes[:MOST_MISTAKES] if verdict else ()


def _verdict(verdict: Verdict) -> Html:
    lead, sentences = tag("b", verdict.message), [mistake.sentence for mistake in _foremost(verdict)]
    if len(sentences) > 1:
        told = [tag("p", lead), tag("ol", *(tag("li", sentence) for sentence in sentences))]
    else:
        told = [tag("p", lead, " ", *sentences)]
    others = dict.fromkeys(mistake.kind.label for mistake in verdict.mistakes[MOST_MISTAKES:])
    notes = filter(None, [f"It also fits: {'; '.join(others)}." if others else "", verdict.reading])
    return tag(f"div.said.{'right' if verdict.right else 'wrong'}", *told, *(tag("p.small", note) for note in notes))
