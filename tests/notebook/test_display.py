"""What a cell shows with no script, and the widget's side in Python."""

import sys
from fractions import Fraction
from xml.etree import ElementTree

import pandas as pd
import pytest
from sklearn.naive_bayes import GaussianNB

import bayesviz as bv

NAME = "<b>$x$ *y* 50%"
COVID = bv.load("covid").given(test="positive")
SPAM = bv.TextClassifier(["win cash", "win now", "see you"], ["spam", "spam", "ham"])
SIZES = bv.TableClassifier(pd.DataFrame({"x": [1.0, 3, 5, 9], "hue": list("rrrb"), "kind": list("aabb")}), "kind")
ODD = bv.Model({NAME: 1, "b": 3}, {"x": {"never": {NAME: 0, "b": 0}}})
# What is shown, whether it has a picture, and some of its text.
SHOWN = {
    "update": (COVID, True, ["the chance of COVID is 7.41%", "80/1079"]),
    "lesson": (bv.load("computers"), True, ["41.2%", "The broken computer"]),
    "many hypotheses": (bv.load("101-bowls").update(), True, ["96 least likely"]),
    "impossible": (ODD.given(x="never"), True, ["No answer (0/0)", NAME]),
    "densities": (SIZES.given({"x": 4}), True, ["x = 4"]),
    "model": (ODD, False, [NAME, "25%", "x = not never"]),
    "large model": (bv.load("101-bowls").model, False, ["6 of 101"]),
    "text classifier": (SPAM, False, ["3 messages", "win", "33.3%"]),
    "table classifier": (SIZES, False, ["predicts “kind”", "2 ± 1.41", "hue = r", "75%"]),
    "scikit-learn": (bv.from_sklearn(GaussianNB().fit([[1], [2]], [0, 1])), False, ["GaussianNB", "50%"]),
    "test": (bv.DiagnosticTest(731, 270, 78, 1500), True, ["2,579 people", "90.4%", "88.1% to 92.2%"]),
    "test of nobody sick": (bv.DiagnosticTest(0, 3, 0, 4), False, ["7 people"]),
}


@pytest.mark.parametrize("kind", SHOWN)
def test_each_object_shows_itself_with_no_script_or_style_sheet(kind):
    shown, has_picture, texts = SHOWN[kind]
    root = ElementTree.fromstring(shown._repr_html_())
    tags = {element.tag.rpartition("}")[2] for element in root.iter()}
    assert ("svg" in tags, {"script", "style"} & tags) == (has_picture, set())
    assert [text for text in texts if text not in "".join(root.itertext())] == []
    assert len(repr(shown)) < 200


def test_the_widgets_update_follows_its_query_and_can_go_on():
    widget, heard = bv.widget(COVID, "tree", ask="healthy"), []
    assert widget.update == COVID and widget.opening["values"]["view"] == "tree"
    widget.observe(heard.append, "update")
    widget.query = "prior=1/3,2/3&v=1"
    assert widget.update.posterior["COVID"] == Fraction(40, 41) == heard[0]["new"].posterior["COVID"]
    assert widget.update.given(test="positive").posterior["COVID"] == Fraction(3200, 3201)


@pytest.mark.parametrize("update", [SPAM.given("win"), SIZES.given({"x": 4, "hue": "r"})], ids=["words", "densities"])
def test_a_classifiers_widget_keeps_its_clues(update):
    widget = bv.widget(update)
    widget.query = "prior=0.5,0.5&v=1"
    assert widget.update == bv.Update(dict.fromkeys(update.prior, 1), update.clues)


def test_the_widget_names_what_is_wrong(monkeypatch):
    for arguments, cause in [
        ((COVID, "pie"), "not a known view"),
        ((COVID, None, "flu"), "hypothesis"),
        ((1,), "Update"),
    ]:
        with pytest.raises(ValueError, match=cause):
            bv.widget(*arguments)
    monkeypatch.setitem(sys.modules, "anywidget", None)
    with pytest.raises(ImportError, match=r'pip install "\.\[notebook\]"'):
        bv.widget(COVID)
