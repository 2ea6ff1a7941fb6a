"""The classifiers as a pandas user meets them."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

from bayesviz import TableClassifier, TextClassifier, read_table
from bayesviz.learn.roles import Roles
from bayesviz.learn.words import pieces, words

PEBBLES = pd.DataFrame({"colour": ["red", "red", "blue"], "size": ["small", "big", "big"], "class": ["a", "a", "b"]})
MESSAGES = ["win cash", "win now", "see you"], ["spam", "spam", "ham"]


def test_columns_of_floats_are_numeric_unless_told_otherwise():
    table = pd.DataFrame({"x": [1.1, 1.3, 1.2, 5.1, 5.4, 5.2], "empty": np.nan, "label": list("aaabbb")})
    assert TableClassifier(table, "label").given({"x": 5.3}).best == ["b"]
    assert TableClassifier(table, "label", numeric=[]).skipped({"x": 5.3}) == ["x"]


@pytest.mark.parametrize("read", [pd.read_csv, read_table])
def test_penguins_score_well_by_default(data, read):
    table = read(data / "penguins.csv")
    assert TableClassifier(table.drop(table.index[4::5]), "species").score(table[4::5]) > 0.97


def test_measurements_that_were_turned_into_categories_are_counted():
    table = read_table(b"x,label\n1.5,a\n1.2,a\n4.5,b\n")
    table["x"] = ["low", "low", "high"]
    assert TableClassifier(table, "label").given({"x": "high"}).posterior["b"] == Fraction(4, 7)


def test_a_misspelt_column_is_an_error_and_another_case_is_not():
    classifier = TableClassifier(PEBBLES, "class")
    with pytest.raises(ValueError, match=r"“colour” was learned.*“color”"):
        classifier.predict(PEBBLES.rename(columns={"colour": "color"}))
    with pytest.warns(UserWarning, match="without “colour”, and ignoring “hue”"):
        classifier.predict(PEBBLES.rename(columns={"colour": "hue"}))
    assert classifier.predict_proba(PEBBLES.rename(columns=str.upper)).equals(classifier.predict_proba(PEBBLES))
    assert classifier.given({"Colour": "red"}) == classifier.given({"colour": "red"})


def test_posteriors_keep_the_index_and_are_those_of_given():
    classifier, rows = TableClassifier(PEBBLES, "class"), PEBBLES.set_axis(["x", "y", "z"])
    shares = classifier.predict_proba(rows)
    assert (list(shares.index), list(shares)) == (["x", "y", "z"], ["a", "b"])
    assert shares.loc["z"].to_dict() == pytest.approx(classifier.given(rows.loc["z"]).posterior)
    spam = TextClassifier(*MESSAGES).predict_proba(pd.Series(["win"], index=[7]))
    assert spam.loc[7, "spam"] == pytest.approx(14 / 17)


def test_an_impossible_row_has_no_posterior():
    row = pd.DataFrame({"colour": ["blue"], "size": ["small"]})
    assert TableClassifier(PEBBLES, "class", smoothing=0).predict_proba(row).isna().all(axis=None)


def test_the_score_is_the_share_predicted_right():
    classifier = TextClassifier(*MESSAGES)
    assert classifier.score(["win", "you", "cash", "see"], ["Spam", "ham", "ham", "ham"]) == 0.75
    for labels, cause in [(None, "true labels"), (["ham"] * 2, "1 cases"), ([1], "No label is"), ([None], "no label")]:
        with pytest.raises(ValueError, match=cause):
            classifier.score(["win"], labels)


def test_a_prior_replaces_the_classes_shares():
    classifier = TextClassifier(*MESSAGES, prior={"ham": 9, "spam": 1})
    assert classifier.given("win").posterior["spam"] == Fraction(7, 34)  # 1/10 × 3/9 against 9/10 × 1/7
    assert classifier.predict(["win"]) == ["ham"]
    assert TableClassifier(PEBBLES, "class", prior=pd.Series({"a": 0.25, "b": 0.75})).prior["b"] == Fraction(3, 4)
    for prior, cause in [
        ({"ham": 1}, "no number for “spam”"),
        ({"ham": 0.5, "spam": 0.6}, "110%"),
        ([1, 1], "by class"),
    ]:
        with pytest.raises(ValueError, match=cause):
            TextClassifier(*MESSAGES, prior=prior)


def test_counting_each_word_once_reverses_the_winner_of_jurafsky_and_martins_exercise():
    counts = pd.DataFrame({"good": [3, 0, 1, 1, 0], "poor": [0, 1, 3, 5, 2], "great": [3, 2, 0, 2, 0]})
    texts = [" ".join(word for word, count in row.items() for _ in range(count)) for _, row in counts.iterrows()]
    for model, joints in [("multinomial", [0.0037, 0.0021]), ("binary multinomial", [0.0140, 0.0198])]:
        for messages in (texts, counts):
            classifier = TextClassifier(messages, ["pos", "pos", "neg", "neg", "neg"], model)
            update = classifier.given("A good, good plot and great characters, but poor acting.")
            assert list(update.joint.values()) == pytest.approx(joints, abs=5e-5)


@pytest.mark.parametrize(
    ("advert", "other", "message"),
    [
        ("免费领取现金红包", "明天下午一起去图书馆", "免费现金"),
        ("รับเงินสดฟรีวันนี้", "พรุ่งนี้ไปห้องสมุดกัน", "เงินฟรี"),
        ("無料で現金をプレゼント", "明日図書館へ行きましょう", "現金無料"),
    ],
)
def test_scripts_without_spaces_can_be_learned_from(advert, other, message):
    assert TextClassifier([advert, other], ["ad", "ok"]).given(message).posterior["ad"] > 0.7
    text = f"{advert}, WIN{message}2"
    assert "".join(piece for piece, _ in pieces(text)) == text and "win" in words(text)


def test_messages_without_spaces_are_seen_to_be_messages():
    table = read_table(
        "label,day,text\n广告,一,恭喜您获得免费大奖请点击领取\n正常,一,明天下午一起去图书馆看书吧\n".encode()
    )
    assert Roles.guess(table).text == "text"


def test_a_table_of_word_counts_is_learned_as_scikit_learn_learns_it():
    random = np.random.default_rng(0)
    labels = random.integers(2, size=30)
    counts = pd.DataFrame(random.poisson(random.random((2, 600))[labels])).add_prefix("w")
    file = counts.assign(Prediction=labels).rename(index="Email {}".format).to_csv(index_label="Email No.")
    table = read_table(file.encode())
    assert (table.attrs["label"], Roles.guess(table).word_counts) == ("Prediction", True)
    classifier, theirs = TableClassifier(table, "Prediction"), MultinomialNB().fit(counts, labels).predict_proba(counts)
    assert classifier.predict_proba(table)[["0", "1"]].to_numpy() == pytest.approx(theirs, rel=1e-9)
    assert float(classifier.given(table.iloc[3]).posterior["0"]) == pytest.approx(theirs[3, 0], rel=1e-9)
    ours = TextClassifier(counts, labels, "bernoulli").predict_proba(counts)[["0", "1"]].to_numpy()
    assert ours == pytest.approx(BernoulliNB().fit(counts, labels).predict_proba(counts), rel=1e-9)


def test_a_count_must_be_a_whole_number():
    with pytest.raises(ValueError, match=r"“1\.5” in “win” is not a count"):
        TextClassifier(pd.DataFrame({"win": [1.5, 0]}), ["spam", "ham"])
