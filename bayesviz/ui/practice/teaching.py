"""For teachers: a question or a set to put before a class, as a link, a QR code or paper."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from bayesviz.practice import LARGEST_SEED, LEVELS, LONGEST_SET, Question, answer_key, worksheet
from bayesviz.practice.html import tag
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from bayesviz.stage.sharing import share_dialog
from bayesviz.ui.download import download_button
from bayesviz.ui.host import this_host
from bayesviz.ui.practice.place import Place
from bayesviz.ui.practice.sitting import Sitting

Paper = Callable[[Sequence[Question], str], str]

USUAL_LENGTH = 10
SET, ONE = "A set of questions", "One question"
LEVEL_NAMES = {0: "Mixed levels", **{level: f"Level {level}: {name}" for level, name in LEVELS.items()}}


def teaching(sitting: Sitting) -> None:
    panel = st.expander("For teachers: sets, links and worksheets", key="practice-teaching", on_change="rerun")
    if not panel.open:
        return
    choosing, sharing = panel.columns(2, gap="large")
    with choosing:
        wanted = st.radio("Hand out", (SET,) if sitting.place.finished else (SET, ONE), horizontal=True)
        place = _a_set(sitting) if wanted == SET else _one_question(sitting)
        _papers(place, whole_set=wanted == SET)
        address = st.text_input(
            "Address for phones", placeholder="192.168.1.20:8501", help="Only if phones can’t open the link as it is."
        )
    with sharing:
        _link(place, address)


def _a_set(sitting: Sitting) -> Place:
    # The boxes start from the page, and then keep what the teacher has put in them.
    here = sitting.place
    for key, value in {"level": here.level or 0, "length": here.length or USUAL_LENGTH, "seed": here.seed}.items():
        st.session_state.setdefault(f"set-{key}", value)
    level = st.selectbox("Level of the set", LEVEL_NAMES, format_func=LEVEL_NAMES.__getitem__, key="set-level")
    with st.container(horizontal=True):
        length = st.number_input("Questions", 1, LONGEST_SET, key="set-length")
        seed = st.number_input("Seed", 0, LARGEST_SEED, key="set-seed", help="The same seed gives the same set.")
    place = Place(seed, level or None, length)
    st.button("Start this set", on_click=sitting.go, args=(place,))
    return place


def _one_question(sitting: Sitting) -> Place:
    def ask() -> None:
        if name := st.session_state["practice-problem"]:
            sitting.go(Place(own=f"from={name}"))

    names = (*LESSONS, *GALLERY)
    st.session_state["practice-problem"] = next((name for name in names if sitting.place.own == f"from={name}"), None)
    st.selectbox(
        "Lesson or classic problem",
        names,
        index=None,
        format_func=lambda name: built_in(name).title,
        placeholder="The question above",
        key="practice-problem",
        on_change=ask,
    )
    st.html(tag("p.practice.small", "For numbers of your own, press “Ask it as a question” on any lesson."))
    return sitting.place


def _papers(place: Place, *, whole_set: bool) -> None:
    """Each is written only when its button is pressed."""

    def written(paper: Paper) -> str:
        return paper(place.set.questions, place.set.title) if whole_set else paper([place.question], place.title)

    with st.container(horizontal=True):
        for label, paper in (("Worksheet", worksheet), ("Answer key", answer_key)):
            name = f"bayes-{label.lower().replace(' ', '-')}{'' if place.own else f'-{place.seed}'}.html"
            download_button(label, name, partial(written, paper))


def _link(place: Place, address: str) -> None:
    shared = share_dialog(st.context.url or "", place.query, address, this_host())
    if shared["code"]:
        st.image(shared["code"], width=360, alt="QR code of the link")
    if shared["shared"]:
        st.code(shared["shared"], language=None, wrap_lines=True)
    if shared["advice"]:
        st.html(tag("p.practice.small", shared["advice"]))
