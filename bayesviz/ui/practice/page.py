"""The practice page, from top to bottom."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Final

import streamlit as st

from bayesviz.practice import LEVELS, Tally
from bayesviz.practice.html import tag
from bayesviz.present.palette import HUES, VARIABLES
from bayesviz.scenarios.library import built_in
from bayesviz.ui.component import show_script
from bayesviz.ui.practice.pictures import whole_stage
from bayesviz.ui.practice.place import Place
from bayesviz.ui.practice.reply import reply
from bayesviz.ui.practice.sitting import Sitting, present_sitting
from bayesviz.ui.practice.teaching import LEVEL_NAMES, teaching
from bayesviz.ui.practice.text import posed
from bayesviz.ui.shell import SITE

LONGEST_ANSWER = 60


def practice() -> None:
    sitting = present_sitting()
    sitting.follow_address()
    st.html(_styles())
    with st.container(key="practice-desk"):
        with st.container():
            (_set_finished if sitting.place.finished else _asking)(sitting)
        with st.container():
            (_results if sitting.place.finished else reply)(sitting)
        with st.container():
            _score(sitting.tally)
    with st.container():
        if not sitting.place.finished and sitting.known:
            show_script("practice-stage", whole_stage(sitting.place))
    teaching(sitting)
    attention = st.components.v2.component("bayesviz_attention", js=_source("attention.js"))
    attention(
        key="practice-attention", data={"target": sitting.target, "turn": sitting.turn, "query": sitting.place.query}
    )


@cache
def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


@cache
def _styles() -> str:
    hues = "".join(f".practice .hue{index} {{ color: var(--hue{index}); }}" for index in range(len(HUES)))
    return f"<style>.practice {{ {VARIABLES} }} {hues} {_source('page.css')}</style>"


def _asking(sitting: Sitting) -> None:
    place = sitting.place
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.html(tag("h1.practice", place.title), width="content")
        _level(sitting)
    with st.container(key="practice-question"):
        notice = [tag("p.said.wrong", sitting.bad_link, role="alert")] if sitting.bad_link else []
        st.html(tag("div.practice", *notice, posed(place.question)))
    _answer_box(sitting)
    _buttons(sitting)


def _level(sitting: Sitting) -> None:
    place = sitting.place
    if place.length:
        st.html(tag("p.practice.small", f"Set {place.seed} · {LEVELS[place.question.level or 1]}"), width="content")
    elif not place.own:
        st.session_state["practice-level"] = place.level or 0
        st.selectbox(
            "Level",
            LEVEL_NAMES,
            format_func=LEVEL_NAMES.__getitem__,
            key="practice-level",
            on_change=lambda: sitting.go(Place(place.seed, st.session_state["practice-level"] or None)),
            label_visibility="collapsed",
            filter_mode=None,
            width=310,
        )


def _answer_box(sitting: Sitting) -> None:
    question = sitting.place.question
    typed, chosen = f"answer-{question.key}", f"winner-{question.key}"  # so that each question starts blank

    def check() -> None:
        sitting.answer(st.session_state[typed], st.session_state.get(chosen))

    with st.form(f"form-{question.key}", border=False):
        if question.asks_winner:
            st.radio("Most probable", list(question.update.prior), index=None, horizontal=True, key=chosen)
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False, key="practice-answer"):
            example = "a percentage, decimal or fraction"
            st.text_input("Your answer", key=typed, placeholder=example, autocomplete="off", max_chars=LONGEST_ANSWER)
            st.form_submit_button("Check", type="secondary" if sitting.known else "primary", on_click=check)


def _buttons(sitting: Sitting) -> None:
    place, known = sitting.place, sitting.known
    spent = sitting.attempt.hints == len(place.hints)
    onward = "Finish the set" if place.number == place.length else "Next question"
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Hint", key="practice-hint", on_click=sitting.hint, disabled=known or spent)
        st.button("Show the answer", key="practice-show", on_click=sitting.give_up, disabled=known)
        emphasis: Final = "primary" if known else "secondary"
        st.button(onward, key="practice-next", on_click=sitting.go, args=(place.following,), type=emphasis)
        if place.number > 1:
            st.button("Previous", on_click=sitting.go, args=(replace(place, number=place.number - 1),))


def _score(tally: Tally) -> None:
    kind, lead = tally.commonest, "Your commonest mistake: " if len(tally.slips) > 1 else "Your mistake: "
    mistake = [tag("p", lead, tag("b", kind.label), ".")] if kind else []
    st.html(tag("div.practice.score", tag("p.small", "This visit"), tag("p", tag("b", tally.score)), *mistake))
    if kind:
        st.page_link(SITE / "pages" / f"{kind.lesson}.py", label=f"See the lesson: {built_in(kind.lesson).title} →")


def _set_finished(sitting: Sitting) -> None:
    place = sitting.place
    solved = sum(question.key in sitting.tally.solved for question in place.set.questions)
    with st.container(key="practice-question"):
        heading = tag("h1", f"You got {solved} of {place.length} right")
        st.html(tag("div.practice", heading, tag("p.small", place.set.title)))
    st.button("Keep practising", type="primary", on_click=sitting.go, args=(place.following,))


def _results(sitting: Sitting) -> None:
    for number, question in enumerate(sitting.place.set.questions, 1):
        label, there = f"Question {number}: {sitting.tally.outcome(question)}", replace(sitting.place, number=number)
        st.button(label, on_click=sitting.go, args=(there,), width="stretch")
