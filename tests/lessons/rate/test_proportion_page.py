"""/proportion, as the stage's JavaScript shows it."""

import csv
import re
import shutil
import subprocess
from fractions import Fraction
from itertools import product
from unicodedata import normalize

import pytest
from scipy import integrate, stats

from bayesviz.editor.editor_page import BUILD
from bayesviz.lessons.built_in import KINDS
from bayesviz.poll.poll_question import PollQuestion
from bayesviz.scenario.file import from_text
from bayesviz.scenario.query import CUT_OFF
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.practice.page.practising import Browser
from tests.replay import text_of

PAGE = PAGES["proportion"]
EURO = "a=1&b=1&yes=140&no=110"
SIZES = [0.5, 1, 7, 450, 10**6]
PERCENT = r"([<>]?)([\d.]+)(?:×10⁻(.+?))?%"


def ask(query="", **request):
    return reply_to({"query": query, **request}, PAGE)


def described(stage):
    return stage.find(role="img", data_name="main")[0]["attributes"]["aria-label"]


def drawn(stage):
    [picture] = stage.find(role="img", data_name="main")
    return picture["widget"]["figures"][0]["svg"]


def agrees(shown, truth):
    """To the last digit that is shown. `shown` is a match of PERCENT."""
    sign, number, power = shown
    truth *= 10 ** int(normalize("NFKC", power or "0"))
    if sign:
        return 100 * truth < float(number) if sign == "<" else 100 * truth > float(number)
    return abs(float(number) - 100 * truth) <= 0.5001 * 10 ** -len(number.partition(".")[2])


def test_the_euro(replay):
    """Downey, Think Bayes: mean .5595, mode .56, 90% in .5079 to .6106, and .9710 above a half."""
    stage = replay(ask(EURO))
    assert stage.answer == "Given 140 yes in 250, the rate’s posterior mean is 56%"
    assert "Beta(141, 111)" in described(stage) and "90% credible: 50.8% to 61.1%" in described(stage)
    assert stage.query == f"u=1&{EURO}&v=1"
    assert stage.set(view="estimates").answer == "Maximum likelihood: 56%. MAP: 56%. Posterior mean: 55.95%"
    assert stage.set(view="above").answer.endswith("above 50% is 97.1%")


def test_michelles_poll(replay):
    """Johnson, Ott and Dogucu, Bayes Rules!: 95% in .4204 to .5796."""
    assert "95% credible: 42% to 58%" in described(replay(ask("a=45&b=55&yes=30&no=20&level=0.95&v=1")))


@pytest.mark.parametrize(("a", "b"), list(product(SIZES, SIZES)))
def test_a_dragged_prior_agrees_with_scipy_with_no_server(replay, a, b):
    stage, truth = replay(ask("a=1&b=1&yes=0&no=0")), stats.beta(a, b)
    stage.set(unfolded=True)
    stage.slide("Prior: a, its imagined yes", Fraction(a)).slide("Prior: b, its imagined no", Fraction(b))
    mean, _level, low, high = re.findall(PERCENT, described(stage))
    assert agrees(mean, truth.mean()) and agrees(low, truth.ppf(0.05)) and agrees(high, truth.ppf(0.95))
    assert agrees(re.findall(PERCENT, stage.set(view="above").answer)[-1], truth.sf(0.5))
    assert not re.search("NaN|Infinity|None", str(drawn(stage)))


def test_the_ab_test_agrees_with_an_integral(replay):
    stage = replay(ask("a=1&b=1&yes=20&no=80&yes2=30&no2=70&view=groups&v=1"))
    truth, _ = integrate.quad(lambda rate: stats.beta.pdf(rate, 21, 81) * stats.beta.sf(rate, 31, 71), 0, 1)
    assert agrees(re.findall(PERCENT, stage.answer)[-1], truth)


def test_a_u_shaped_prior_and_no_data(replay):
    stage = replay(ask("a=0.5&b=0.5&yes=0&no=0"))
    assert stage.answer == "Before any data, the rate’s posterior mean is 50%"
    assert "posterior = prior" in text_of(drawn(stage)) and "flat likelihood" in text_of(drawn(stage))
    assert stage.set(view="estimates").answer == "Maximum likelihood: none. MAP: none. Posterior mean: 50%"


@pytest.mark.parametrize(
    ("query", "cause"),
    [("yes=11&trials=10", "more successes (11) than trials (10)"), ("yes=-1", "from 0 to"), ("a=0", "cannot be 0")],
)
def test_a_wrong_number_is_named(query, cause):
    [[_, told]] = ask(query)["then"]
    assert cause in told["notice"]


def test_a_million_trials_run_the_same_script_as_ten():
    assert ask("yes=560000&no=440000")["digest"] == ask("yes=6&no=4")["digest"]


def test_the_exported_python_gives_the_pages_numbers(capsys):
    [[_, _, program]] = ask(f"view=above&{EURO}", want="py")["then"]
    exec(program, {})
    assert "mean 56%; 90% credible: 50.8% to 61.1%" in (printed := capsys.readouterr().out)
    assert "above 50%: 97.1%" in printed


def test_the_exported_curves_are_scipys():
    [[_, _, sheet]] = ask(EURO, want="csv")["then"]
    rate, prior, _, posterior, above = zip(
        *(map(float, row) for row in csv.reader(sheet.splitlines()[1:202])), strict=True
    )
    assert prior == pytest.approx(stats.beta.pdf(rate, 1, 1))
    assert posterior == pytest.approx(stats.beta.pdf(rate, 141, 111))
    assert above == pytest.approx(stats.beta.sf(rate, 141, 111))


@pytest.mark.parametrize(("query", "posterior"), [(EURO, "(141, 111)"), ("a=0.5&b=0.5&yes=0&no=0", "(0.5, 0.5)")])
def test_the_exported_working_compiles(query, posterior, tmp_path, require):
    [[_, _, tex]] = ask(query, want="tex")["then"]
    assert rf"the posterior is $\mathrm{{Beta}}{posterior}$" in tex
    (tmp_path / "rate.tex").write_text(tex, encoding="utf-8")
    command = [require(shutil.which("pdflatex"), "pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "rate"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout[-800:]


def test_the_room_guesses_the_posterior_mean():
    assert PollQuestion.of(PAGE, EURO).answer == Fraction(141, 252)
    assert float(PollQuestion.of(BUILD, "from=euro").answer) == pytest.approx(141 / 252)
    with pytest.raises(ValueError, match="guesses a chance"):
        PollQuestion.of(BUILD, "from=locomotive")


def test_the_prose_on_a_credible_interval_follows_its_level(replay):
    text = replay(ask()).set(unfolded=True).slide("Level of the interval", "80%").text
    assert "the chance that the rate lies inside is 80%" in text
    assert "in 80% of repeated experiments" in text


def test_a_likelihood_that_names_its_hypothesis_does_not_vary(replay):
    page = Browser(replay, "from=proportion", None).hand_out("worksheet", "versions", **{"to D": "40%"})
    assert not page.saved and "P(heads | 25% heads) cannot vary" in page.values["trouble"]


def test_its_link_cannot_be_cut(replay):
    written = replay(ask("a=45&b=55&yes=30&no=20")).query
    for end in range(1, len(written)):
        assert CUT_OFF in ask(written[:end])["then"][0][1]["notice"]


def test_a_file_that_has_a_table_of_coins_as_well_opens_as_that_table():
    coins = 'prior = { bent = 1, fair = 3, other = 1 }\nobserved = { toss = "heads" }\n'
    heads = "[evidence.toss]\nheads = { bent = 0.9, fair = 0.5, other = 0.1 }\n"
    scenario = from_text(f'{coins}{heads}[lesson]\nrate = true\nview = "curves"', KINDS)
    assert scenario.update().posterior["bent"] == Fraction(9, 25)
