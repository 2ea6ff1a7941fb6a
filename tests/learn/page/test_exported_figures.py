"""Every file that a part or tab exports holds the figures that it shows."""

import re
import runpy
import shutil
import subprocess
from fractions import Fraction

import pytest

from bayesviz.learn.page.page_settings import PARTS
from bayesviz.lessons.built_in import LIBRARY, built_in
from bayesviz.live import digits
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.link import Link
from tests.learn.page.test_weights import TITANIC

FIGURE = re.compile(r"\d(?:[\d,.]*\d)?%?")
ON_SHOW = ("products", "measured", "telling", "counts", "mistakes")


def figures(text):
    return set(FIGURE.findall(text))


def words_of(part):
    return " ".join(map(words_of, part["content"])) if isinstance(part, dict) else str(part)


def screen_figures(visitor):
    """Those of the sentence, the tables and the products, and of the picture of a tab that has no case."""
    shown = [one for one in visitor.stage.find() if set(str(one["attributes"].get("class")).split()) & set(ON_SHOW)]
    products = " ".join(visitor.texts("factors") + visitor.texts("quotient"))
    steps = figures(" ".join(words_of(one) for one in visitor.stage.find(**{"class": "factors"})) + products)
    found = figures(visitor.answer) | (figures(" ".join(map(words_of, shown))) - steps)
    if "part=scores" in visitor.query or "view=curves" in visitor.query:
        found |= figures(" ".join(one["attributes"]["aria-label"] for one in visitor.stage.find(role="img")))
    return found


def tabs_of(visitor):
    """Opens each tab in turn."""
    for title in visitor.stage.tabs.values():
        yield visitor.press(title) and title


def offered(visitor):
    visitor.stage.set(dialog="export")
    buttons = [one["does"] for one in visitor.stage.find(**{"class": "format"})]
    visitor.stage.set(dialog="")
    return {want.rpartition(".")[2]: want for action, want in buttons if action == "want"}


def chance_in(scenario):
    return digits.percent(scenario.update().posterior[scenario.asked])


def check_files(visitor, folder):
    """Returns the LaTeX, if there is any."""
    wanted, answer = screen_figures(visitor), visitor.answer
    files = {ending: visitor.ask(want=want).then["download"][1] for ending, want in offered(visitor).items()}
    for ending in {"tex", "csv"} & files.keys():
        text = files[ending].replace(r"\%", "%").replace("{,}", ",").replace('","', " ")
        assert wanted <= figures(text), (visitor.query, ending)
    if "py" in files:
        (folder / "problem.py").write_text(files["py"], "utf-8")
        scenario = read_scenario(files["toml"].encode())
        assert runpy.run_path(folder / "problem.py")["update"].posterior == scenario.update().posterior
        assert scenario.asked in answer and chance_in(scenario) in answer + "".join(visitor.texts("products"))
    return files.get("tex")


@pytest.mark.parametrize(
    "query",
    [
        "data=weather&smoothing=1/2",
        "data=tennis&priors=dragged&prior=0.3,0.7&test=folds&folds=3&threshold=0.4&v=1",
        "data=reviews",
        "data=messages&model=bernoulli",
        "data=penguins&row=200&x=0.55&y=0.3&curve=body_mass_g",
        "data=file",
    ],
)
def test_every_part_and_tab_exports_what_it_shows(opened, tmp_path, query):
    visitor, exported = opened(query), []
    if query == "data=file":
        visitor.upload(TITANIC)
    for part in list(PARTS.values())[:3]:
        exported += [check_files(visitor, tmp_path) for _ in tabs_of(visitor.press(part))]
    assert len(exported) >= 10 and all(exported)
    assert list(offered(visitor.press("What was read"))) == ["predictions"]


def test_the_files_follow_the_sliders_and_the_walk_through(opened, tmp_path):
    visitor = opened("data=tennis&part=scores&test=training").slide("Threshold", "20%")
    assert "20\\%" in check_files(visitor, tmp_path)
    visitor = opened("data=penguins&part=learned&view=curves")
    visitor.stage.set(step=1)
    assert offered(visitor)["csv"] == "counts.csv"
    visitor = opened("data=tennis").slide("Smoothing", Fraction(3))
    assert "79.5" not in check_files(visitor, tmp_path)


@pytest.mark.parametrize("query", ["data=tennis&smoothing=2", "data=messages", "data=penguins&row=200"])
@pytest.mark.parametrize("button", ["Change this problem", "Ask it as a question"])
def test_the_problem_that_is_handed_on_has_the_same_answer(opened, query, button):
    visitor = opened(query)
    [address] = visitor.press(button).then["go"]
    scenario = Link.read(address.partition("?")[2], built_in("covid"), LIBRARY).as_it_stands
    assert f"{scenario.asked} is {chance_in(scenario)}" in visitor.answer


@pytest.mark.parametrize(
    "more", ["", "&across=body_mass_g&priors=equal&x=0.3&y=0.4", "&label=sex&unknown=NA&threshold=0.9"]
)
def test_a_point_is_explained_by_its_two_columns_alone(opened, more):
    visitor = opened(f"data=penguins&part=learned&view=regions&up=bill_depth_mm{more}")
    said = visitor.answer.partition("the chance of ")[2]
    assert more or said == "Chinstrap is 68.6%"
    assert said in visitor.press("Explain this point").answer and said in opened(visitor.query).answer
    assert visitor.texts("cells")[0].count(" = ") == 2


def test_the_latex_of_every_tab_compiles(opened, require, tmp_path):
    program = require(shutil.which("pdflatex"), "pdfLaTeX")
    rows = "".join(
        f"{'a_&%' if n % 2 else '[b]#{'},{'$x' if n % 3 else '*é'},{n * 7 % 31}.5,{n % 11}.25\n" for n in range(40)
    )
    visitor = opened().upload(f"label,c^,m~,k\\\n{rows}".encode(), name="my_#1.csv")
    for part in list(PARTS.values())[:3]:
        for title in tabs_of(visitor.press(part)):
            if part != "Why this one" or title == "Areas":
                text = visitor.ask(want=offered(visitor)["tex"]).then["download"][1]
                (tmp_path / "tab.tex").write_text(text, "utf-8")
                command = [program, "-draftmode", "-halt-on-error", "-interaction=nonstopmode", "tab.tex"]
                run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
                assert run.returncode == 0, run.stdout[-1000:]


def test_a_spreadsheet_cannot_take_a_fraction_of_counts_for_a_date(opened):
    sheet = opened("data=tennis&part=learned&smoothing=0").ask(want="counts.csv").then["download"][1]
    assert '"2 in 9"' in sheet and not re.search(r'"\d+/\d+"', sheet)
