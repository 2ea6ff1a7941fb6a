"""The model's own settings, and the predictions to take away."""

from fractions import Fraction
from functools import partial

import streamlit as st

from bayesviz.learn.scoring import SMOOTHINGS
from bayesviz.learn.study import Study
from bayesviz.live import digits
from bayesviz.ui.classify.controls import complain, control
from bayesviz.ui.classify.desk import Desk
from bayesviz.ui.classify.work import Work
from bayesviz.ui.download import download_button

STOPS = {Fraction(str(stop)) for stop in (*SMOOTHINGS, 0.5, 2)}
MODELS = {
    "multinomial": "Multinomial: every use of a word",
    "presence": "Presence: each word once",
    "bernoulli": "Bernoulli: absent words count too",
}
DIVISORS = {1: "Variance divided by n − 1", 0: "Variance divided by n"}


def tune(work: Work, study: Study) -> None:
    desk, roles = work.desk, study.data.roles
    _smoothing(desk, study)
    if roles.text:
        _plan(desk, "Model", "model", MODELS)
    elif set(roles.numeric) - set(roles.ignored):
        _plan(desk, "Bell curves", "ddof", DIVISORS)
    download_button("Download the predictions", "predictions.csv", partial(_predictions, work, study), width="stretch")


def _predictions(work: Work, study: Study) -> str:
    predict = partial(study.predictions, work.desk.smoothing)
    return work.kept("Predicting every row", (), predict, work.big).decode()


def _plan(desk: Desk, label: str, part: str, names: dict) -> None:
    def save(value: object) -> None:
        desk.change_plan(**{part: value})

    shown = {"options": list(names), "format_func": names.get, "filter_mode": None, "label_visibility": "collapsed"}
    control(st.selectbox, label, part, getattr(desk.plan, part), save, **shown)


def _smoothing(desk: Desk, study: Study) -> None:
    def save(text: str) -> None:
        try:
            desk.smoothing = study.classifier.smoothed(text).smoothing
        except ValueError as error:
            desk.complaint = str(error)

    now, stops = digits.written(desk.smoothing), [digits.written(stop) for stop in sorted({*STOPS, desk.smoothing})]
    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
        control(st.select_slider, "Smoothing: added to every count", "smoothing", now, save, options=stops)
        control(st.text_input, "Smoothing, typed", "typed", now, save, width=68, label_visibility="collapsed")
    if desk.complaint:
        complain(desk.complaint)
        desk.complaint = ""
