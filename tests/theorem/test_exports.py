import csv
import io
import shutil
import subprocess
from dataclasses import replace
from itertools import takewhile

import pytest

import bayesviz as bv
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.exporting import exported
from bayesviz.theorem.exports.report import Report, Table
from bayesviz.theorem.exports.spreadsheet import report_csv
from tests.problems import AWKWARD

ODD = Scenario(
    bv.Model(dict.fromkeys(AWKWARD[::-1], 1), {"[x]_^": {"~#{": dict.fromkeys(AWKWARD, "1e-9")}}),
    (("[x]_^", "~#{"),),
    ask="<b>$x$ *y* 50%",
    title="\\input{/etc/x} & ünï 日本語",
    story="100% sure?\n\n^^5c \x07 \\end{document}",
)
IMPOSSIBLE = Scenario(bv.Model({"a": 1}, {"t": {"x": {"a": 0}}}), (("t", "x"),))


SIGNS = Scenario(
    bv.Model({"θ = ½": 1, "Ω": 1}, {"level": {"≥ 5 µg": {"θ = ½": "1/3", "Ω": "1/4"}}}),
    (("level", "≥ 5 µg"),),
    title="α ≤ 0.05 ± ε",
    story="ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ αβγδεζηθικλμνξοπρςστυφχψω άώ\n\n[a] x² H₀ ¾ → ∞ − 1\n* Erdős, Gödel, Çağrı",
)

EVERY_LETTER = replace(
    IMPOSSIBLE, story=" ".join(map(chr, [*range(0x500), *range(0x2000, 0x2300), *range(0x2660, 0x2670)]))
)


@pytest.mark.parametrize(
    "scenario",
    [bv.load("minesweeper"), bv.load("101-bowls"), ODD, IMPOSSIBLE, SIGNS, EVERY_LETTER],
    ids=["lesson", "many", "odd", "0/0", "signs", "every letter"],
)
def test_the_working_compiles(scenario, tmp_path, require):
    (tmp_path / "working.tex").write_text(exported(scenario, "tex"), encoding="utf-8")
    command = [require(shutil.which("pdflatex"), "pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "working"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout[-800:]


def test_the_working_prints_signs_and_greek_and_keeps_paragraphs():
    tex = exported(SIGNS, "tex")
    assert "DeclareUnicodeCharacter" not in tex  # which is how a letter is shown as its code
    assert r"\ensuremath{\geq} 5 {\textmu}g" in tex
    assert r"\ensuremath{\theta} = \ensuremath{\frac{1}{2}}" in tex
    assert r"\ensuremath{\leq} 0.05 \ensuremath{\pm}" in tex
    assert "\\acute\\omega}\n\n{[}a{]}" in tex


def test_the_working_has_the_exact_answer():
    assert r"\frac{7}{17} \approx 41.2\%" in exported(bv.load("computers"), "tex")


def test_a_rounded_answer_is_not_called_equal():
    model = bv.Model({"a": "0.12347", "b": "0.87653"}, {"t": {"x": {"a": "0.8123", "b": "0.0917"}}})
    assert "\n  \\approx 55.5" in exported(Scenario(model, (("t", "x"),)), "tex")


def rows(scenario):
    return list(csv.reader(io.StringIO(exported(scenario, "csv"))))[1:]


def test_the_table_has_every_column():
    assert rows(bv.load("computers"))[0] == [
        *("Mac", "0.7", "0.1", "0.07", "0.411764705882353", "7 in 17"),
        "70",
        "7",
        "17",
    ]


def test_the_table_has_every_hypothesis_and_no_formula():
    names = [row[0] for row in takewhile(bool, rows(ODD))]
    assert len(names) == len(AWKWARD)
    assert "'=1+1" in names


def test_no_figure_can_be_taken_for_a_date_or_a_time():
    table = Table("", ("name", "rate", "odds"), [("1/2", "2/3", "3 : 2")])
    assert '"1/2","2 in 3","3 to 2"' in report_csv(Report(tables=[table]))
