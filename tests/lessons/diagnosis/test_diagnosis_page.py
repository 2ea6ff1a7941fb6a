"""/diagnosis and /cutoff, as the stage's JavaScript shows them."""

import json
from fractions import Fraction
from itertools import permutations

import pytest
from scipy.stats import norm

from bayesviz.lessons.diagnosis.kind import READ_RATIO
from bayesviz.live import digits
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.query import write_query
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import text_of

STUDY = "tp=90&fp=45&fn=10&tn=855"


def ask(query="", page="diagnosis", **request):
    return reply_to({"query": query, **request}, PAGES[page])


def measures(stage):
    [strip] = stage.find(**{"class": "measures"})
    return [text_of(measure).strip() for measure in strip["content"]]


def test_the_ferritin_study_with_its_intervals(replay):
    stage = replay(ask("tp=731&fp=270&fn=78&tn=1500"))
    assert stage.answer.endswith(" 73%")
    assert stage.query == "u=1&tp=731&fp=270&fn=78&tn=1500&v=1"
    assert measures(stage) == [
        "sensitivity 90.4% 88.1% to 92.2%",
        "specificity 84.7% 83% to 86.3%",
        "LR+ 5.92 5.3 to 6.63",
        "LR− 0.114 0.092 to 0.141",
        "PPV 73% 70.2% to 75.7%",
        "NPV 95.1% 93.9% to 96%",
    ]
    assert "Wilson" in stage.text


def test_the_patient_moves_the_predictive_values_and_nothing_else(replay):
    stage = replay(ask(STUDY))
    before = measures(stage)
    after = measures(stage.slide("Prior of sick", "1%"))
    assert after[:4] == before[:4]
    # LR+ is 18, from 13.44 to 24.11, and the odds before are 1 to 99.
    assert (before[4][:9], after[4]) == ("PPV 66.7%", "PPV 15.4% 12% to 19.6%")
    assert replay(ask(stage.query)).answer == stage.answer


@pytest.mark.parametrize(
    ("query", "chance"),
    [
        ("start=rates&sensitivity=0.8&specificity=0.99&prior=0.001,0.999", "80/1079"),
        ("start=rates&sensitivity=0.8&specificity=0.99&prior=0.001,0.999&then=again-positive", "6400/7399"),
        (f"{STUDY}&result=negative", "10/865"),
        ("start=bands&result=middle", "7/34"),
    ],
)
def test_each_start_gives_its_answer_on_the_page_and_in_a_file(replay, query, chance):
    reply = ask(f"{query}&v=1", want="toml")
    assert replay(ask(f"{query}&v=1")).answer.endswith(f" {digits.percent(Fraction(chance))}")
    [(_, _, saved)] = reply["then"]
    assert read_scenario(saved.encode()).update().posterior["sick"] == Fraction(chance)


def test_guyatts_bands(replay):
    stage = replay(ask("start=bands"))
    assert [measure.split()[1:3] for measure in measures(stage)] == [
        ["low", "8.24"],
        ["middle", "0.458"],
        ["high", "0.131"],
    ]
    assert "ROC curve is 0.883" in stage.text


def test_a_zero_cell_is_stated(replay):
    stage = replay(ask("tp=20&fp=0&fn=5&tn=30"))
    assert "LR+ ∞ no interval" in measures(stage)
    assert "No healthy person in the study got the result “positive”" in stage.text


@pytest.mark.parametrize(
    ("query", "field", "text", "message"),
    [
        (STUDY, "fp", "-3", "from 0 to 1,000,000,000, not “-3”"),
        (STUDY, "fp", "2.5", "to 1,000,000,000, not “2.5”"),
        (STUDY, "tn", "", "lacks tn"),
        (STUDY, "tp", "0\t0\n0\t0", "Every count is 0"),
        ("tp=0&fp=1&fn=1&tn=1", "fn", "0", "Nobody in the study is sick"),
        ("start=bands", "name 2", " ", "Each band needs a name"),
        ("start=bands", "remove", "", "3 to 5 bands"),
    ],
)
def test_a_bad_count_is_refused_and_the_last_good_table_stays(query, field, text, message):
    reply, kept = ask(query, want="revise", field=field, text=text), ask(query)
    assert message in reply["then"][0][1]["note"]
    assert [reply[part] for part in ("digest", "params", "values")] == [kept["digest"], kept["params"], kept["values"]]


@pytest.mark.parametrize("query", ["tp=5", "tp=-1&fp=1&fn=1&tn=1", "tp=0&fp=0&fn=0&tn=0", "bands=a:1", "result=low"])
def test_a_bad_link_opens_the_lessons_own_study_and_says_so(query):
    reply = ask(query)
    assert "has opened with its own numbers" in reply["then"][0][1]["notice"]
    assert reply["digest"] == ask()["digest"]


def test_a_new_count_moves_an_untouched_patient_but_not_one_that_was_set(replay):
    def pre_test(query):
        stage = replay(ask(query, want="revise", field="fn", text="210"))
        return stage.find(aria_label="Prior of sick, typed")[0]["attributes"]["value"]

    assert (pre_test(STUDY), pre_test(f"{STUDY}&prior=0.05,0.95&v=1")) == ("25%", "5%")


def revised(query, *changes):
    for field, text in changes:
        query = write_query(ask(query, want="revise", field=field, text=text)["params"])
    return query


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_bands_are_named_as_typed_in_any_order(order):
    query = revised("start=bands", *((f"name {row + 1}", ("high", "mid", "low")[row]) for row in order))
    assert ask(query)["params"]["bands"] == "high:70:15,mid:7:27,low:8:108"


@pytest.mark.parametrize(("field", "text"), [("tp", "40"), ("name 1", "TP FP FN TN\n40 45 10 855")])
def test_another_study_brings_its_own_rates(replay, field, text):
    counted = replay(ask(f"{STUDY}&sensitivity=0.6&v=1", want="revise", field=field, text=text))
    stage = replay(ask(counted.query, want="revise", field="start", text="rates"))
    assert stage.find(aria_label="Sensitivity, typed")[0]["attributes"]["value"] == "80%"


def test_a_renamed_band_stays_the_one_that_was_seen():
    reply = ask("start=bands&result=high&then=again-high", want="revise", field="name 3", text="over 45")
    assert (reply["params"]["result"], reply["params"]["then"]) == ("over 45", "again-over 45")


@pytest.mark.parametrize(("page", "steps"), [("diagnosis", 7), ("cutoff", 8)])
def test_the_answer_is_nowhere_before_the_last_step(replay, page, steps):
    stage = replay(ask("prior=0.05,0.95&v=1", page))
    chance = stage.answer.split()[-1]
    shown = [step for step in range(1, steps + 1) if chance in json.dumps(stage.set(step=step).page)]
    assert shown == [steps]


def test_a_cutoff_trades_one_error_for_the_other_and_prevalence_leaves_the_curve(replay):
    stage = replay(ask("view=roc", "cutoff"))
    assert measures(stage)[:3] == ["sensitivity 84.1%", "specificity 84.1%", "ROC area 0.921"]
    lower = measures(stage.slide("Cutoff", 40))
    assert lower[:3] == ["sensitivity 97.7%", "specificity 50%", "ROC area 0.921"]
    commoner = measures(stage.slide("Prior of sick", "50%"))
    assert (commoner[:3], lower[3], commoner[3]) == (lower[:3], "PPV 17.8%", "PPV 66.2%")
    assert replay(ask(stage.query, "cutoff")).answer == stage.answer


@pytest.mark.parametrize(("cutoff", "separation", "spread"), [(0, 60, 5), (100, 60, 5), (100, 0, 20), (37, 13, 7)])
def test_far_into_the_tails_the_answer_is_scipys_and_can_be_saved(replay, cutoff, separation, spread):
    query = f"cutoff={cutoff}&separation={separation}&spread-healthy={spread}&v=1"
    reply = ask(query, "cutoff", want="toml")
    sick, healthy = norm.sf(cutoff, 50 + separation / 2, 10), norm.sf(cutoff, 50 - separation / 2, spread)
    theirs = Fraction(sick) / (Fraction(sick) + 9 * Fraction(healthy))
    assert replay(ask(query, "cutoff")).answer.endswith(digits.percent(theirs))
    assert read_scenario(reply["then"][0][2].encode()).update().posterior["sick"] == pytest.approx(theirs)


def test_the_best_cutoff_is_where_the_ratio_meets_the_costs(replay):
    # With equal spreads it is the midpoint, plus variance / separation times the log of 0.9 * 1 / (0.1 * 5).
    assert replay(ask("step=6", "cutoff")).answer.endswith("least: 52.9.")
    assert replay(ask("step=6&miss=9&v=1", "cutoff")).answer.endswith("least: 50.")


def test_a_typed_ratio_may_have_thousands_or_a_decimal_comma():
    assert [READ_RATIO(text) for text in ("1,000", "1 000", "4,1", "0,125", "1/8")] == [
        *(1000, 1000, Fraction("4.1")),
        *(Fraction(1, 8), Fraction(1, 8)),
    ]


@pytest.mark.parametrize("text", ["10 to 1", "10:1", "50 percent", "50%", "2,000"])
def test_a_ratio_typed_as_a_chance_or_out_of_range_is_refused(text):
    with pytest.raises(ValueError, match="must be a plain number from"):
        READ_RATIO(text)
