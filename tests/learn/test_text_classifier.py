import math
import pickle
from fractions import Fraction

import pandas as pd
import pytest
import regex

from bayesviz.bayes import Impossible
from bayesviz.learn import TextClassifier, read_table
from bayesviz.learn.data_limits import MOST_WORDS_EXPLAINED
from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.learned import indicators
from bayesviz.learn.logs import underflows
from bayesviz.learn.text_classifier import MODELS
from bayesviz.learn.words import words
from bayesviz.live import is_live, named

_EIGHT = read_table(EXAMPLES["Eight messages"].data)
EIGHT = _EIGHT["message"], _EIGHT["label"]
WIN = ["win cash", "win now", "see you"], ["spam", "spam", "ham"]
# Manning, Raghavan & Schütze, Introduction to Information Retrieval, examples 13.1 and 13.2
CHINA = (
    ["Chinese Beijing Chinese", "Chinese Chinese Shanghai", "Chinese Macao", "Tokyo Japan Chinese"],
    ["China", "China", "China", "not China"],
)
# Jurafsky & Martin, Speech and Language Processing, exercise 4.3
REVIEWS = (
    [
        "good " * 3 + "great " * 3,
        "poor great great",
        "good" + " poor" * 3,
        "good great great" + " poor" * 5,
        "poor poor",
    ],
    ["pos", "pos", "neg", "neg", "neg"],
)


@pytest.mark.parametrize(
    ("training", "model", "smoothing", "message", "joints"),
    [
        (EIGHT, "presence", 0, "easy", ["1/8", "1/8"]),
        (EIGHT, "presence", 0, "money", ["1/4", "1/8"]),
        (EIGHT, "presence", 0, "easy money", ["1/12", "1/40"]),
        (CHINA, "multinomial", 1, "Chinese Chinese Chinese Tokyo Japan", ["81/268912", "8/59049"]),
        (CHINA, "bernoulli", 1, "Chinese Chinese Chinese Tokyo Japan", ["81/15625", "16/729"]),
        (REVIEWS, "multinomial", 1, "good good great poor", ["1/270", "891/417605"]),
    ],
)
def test_published_joints(training, model, smoothing, message, joints):
    update = TextClassifier(*training, model, smoothing).given(message)
    assert list(update.joint.values()) == list(map(Fraction, joints))


@pytest.mark.parametrize(
    ("training", "model", "smoothing", "message", "first"),
    [
        ((["red red", "red blue"], ["A", "B"]), "multinomial", 0, "red", "2/3"),
        (WIN, "multinomial", 1, "win", "14/17"),
        (WIN, "bernoulli", 1, "win", "6561/7073"),
        (WIN, "multinomial", 1, "", "2/3"),
        ((["", "!"], ["A", "B"]), "bernoulli", 0, "red", "1/2"),
        (EIGHT, "multinomial", 0, "easy money", "24/29"),
        (EIGHT, "presence", 1, "win grandma", "147/272"),
    ],
)
def test_posteriors(training, model, smoothing, message, first):
    assert next(iter(TextClassifier(*training, model, smoothing).given(message).posterior.values())) == Fraction(first)


@pytest.mark.parametrize("model", MODELS)
def test_an_impossible_message_has_no_winner(model):
    classifier = TextClassifier(*EIGHT, model, 0)
    assert classifier.predict(["win grandma"]) == [None]
    with pytest.raises(Impossible, match="grandma"):
        _ = classifier.given("win grandma").posterior


def test_unknown_words_are_skipped_and_named():
    classifier = TextClassifier(*WIN)
    assert classifier.given("WIN zebra zebra") == classifier.given("win")
    assert classifier.skipped("WIN zebra zebra") == ["zebra"]


def test_words_in_any_script():
    assert words("हिन्दी भाषा, Straße; cafe\u0301") == ["हिन्दी", "भाषा", "strasse", "café"]


def test_the_ascii_shortcut_finds_the_same_words():
    text = "A".join(map(chr, range(128)))
    assert words(text) == regex.findall(r"\w+", text.casefold())


def test_smoothing_can_change_without_counting_again():
    classifier = TextClassifier(*WIN)
    other = classifier.smoothed("0,5")
    assert other.counts is classifier.counts and classifier.smoothing == 1
    assert other.given("win") == TextClassifier(*WIN, smoothing=0.5).given("win")


def test_smoothing_can_be_live():
    (clue,) = TextClassifier(*WIN, "presence").clues("win", named("smoothing"))
    assert is_live(clue.likelihood["spam"])


def test_bernoulli_rounds_only_the_product_of_a_large_vocabulary():
    classifier = TextClassifier([" ".join(f"w{n}" for n in range(3000)), "w0"], ["A", "B"], "bernoulli")
    update = classifier.given("w0")
    assert [clue.variable for clue in update.clues] == ["w0", "2,999 other words"]
    assert update.log_joint["A"] == pytest.approx(math.log(1 / 3) * 3000, rel=1e-12)


def test_a_long_message_underflows_floats_but_not_the_answer():
    classifier = TextClassifier(*WIN)
    update = classifier.given("win " * 1000)
    assert underflows(update.log_joint) == ["spam", "ham"] and underflows(classifier.given("win").log_joint) == []
    assert update.best == classifier.predict(["win " * 1000]) == ["spam"]


def test_labels_differing_in_case_or_spaces_are_one_class():
    classifier = TextClassifier(list("abcd"), ["Spam ", "spam", "spam", "ham"])
    assert classifier.prior == {"spam": Fraction(3, 4), "ham": Fraction(1, 4)}


def test_what_it_learned():
    classifier = pickle.loads(pickle.dumps(TextClassifier(*WIN)))
    (best,) = indicators(classifier, 1)["spam"]
    assert (best.variable, best.ratio, best.counts) == ("win", pytest.approx(7 / 3), {"spam": 2, "ham": 0})
    assert indicators(classifier.smoothed(0), 1)["spam"][0].ratio == math.inf


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([], []), "no labelled rows"),
        ((["a", "b"], ["A", "A"]), "single class"),
        ((list("abcde"), list("ABCDE")), "different label"),
        ((["a"] * 120, [*range(60)] * 2), "Too many classes"),
        ((["a", "b"], ["A", None]), "Row 2 has no label"),
        ((["a"], ["A", "B"]), "1 messages but 2 labels"),
        ((pd.DataFrame({"text": ["a"], "more": ["b"]}), ["A", "B"]), "Give messages as a list"),
        ((None, ["A", "B"]), "list of messages"),
        ((["a", "b"], "AB"), "labels, not one string"),
        ((*WIN, "gaussian"), "not a known model"),
        ((*WIN, "presence", -1), "negative"),
        ((*WIN, "presence", "1e400"), "between"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        TextClassifier(*arguments)


def test_bad_messages_name_their_cause():
    with pytest.raises(ValueError, match="list of messages"):
        TextClassifier(*WIN).predict("win")
    with pytest.raises(ValueError, match="Too many words"):
        TextClassifier(*WIN).given("win " * (MOST_WORDS_EXPLAINED + 1))
