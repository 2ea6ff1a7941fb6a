"""Every page, tab and export: the figures on the screen are in the file."""

import contextlib
import io
import re
import shutil
import subprocess
from fractions import Fraction
from urllib.parse import quote

import pytest

from bayesviz.editor.editor_page import BUILD
from bayesviz.lessons.built_in import GALLERY, LESSONS
from bayesviz.scenario.file import read_scenario
from bayesviz.stage.replies import reply_to
from tests.replay import text_of

OWN_STUDY = "tp=93&fp=47&fn=12&tn=851"
OTHER_STATES = [
    ("diagnosis", OWN_STUDY),
    ("diagnosis", "tp=20&fp=0&fn=5&tn=30&result=negative&then=again-positive"),
    ("diagnosis", "bands=high:41:3,mid:17:29,low:6:88&result=mid"),
    ("diagnosis", "start=rates&then=another"),
    ("diagnosis", "start=ratio&lr=8"),
    ("proportion", "yes=1400&no=1100&tosses=40&reveal=1&coin=7"),
    ("covid", "seen=test.positive,test.negative"),
    ("spam", "message=win+money+now&smoothing=1"),
]
PAGES = [*((name, "") for name in LESSONS), *(("build", f"from={name}") for name in GALLERY), *OTHER_STATES]
NUMBER = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?(?:[eE][-+]?\d+)?)(?:(?:/| in )(\d+))?(%?)")
PLAIN = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def ask(page, query, **request):
    return reply_to({"query": query, **request}, BUILD if page == "build" else PAGES[page])


def file_of(page, query, ending):
    [(action, _, text)] = ask(page, query, want=ending)["then"]
    assert action == "download"
    return text


def printed(program):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        exec(program, {})
    return out.getvalue()


def numbers_in(text):
    """Each as its text, its value, and how far rounding may have moved it."""
    text = re.sub(r"\\ensuremath\{\\times\}10\\ensuremath\{\{\}\^\{(-?\d+)\}\}|\\times 10\^\{(-?\d+)\}", r"e\1\2", text)
    text = text.replace("{,}", ",").replace(r"\%", "%").replace("×10", "e").translate(PLAIN)
    for found in NUMBER.finditer(text):
        digits, below, unit = found[1].replace(",", ""), int(found[2] or 0), 0.01 if found[3] else 1
        mantissa, _, power = digits.lower().partition("e")
        slack = 0.51 * float(f"1e{int(power or 0) - len(mantissa.partition('.')[2])}") * unit
        yield found[0], float(digits) * unit, slack
        if below:
            yield found[0], float(digits) / below, 1e-9


def missing(shown, file):
    there = list(numbers_in(file))
    texts, values = {text for text, _, _ in there}, [value for _, value, _ in there]
    found = {text for text, value, slack in numbers_in(shown) if any(abs(value - one) <= slack for one in values)}
    return {text for text, _, _ in numbers_in(shown) if len(text) > 1} - found - texts  # a file may spell 3 "three"


def within(part):
    if isinstance(part, dict):
        yield part
        for inner in part["content"]:
            yield from within(inner)


def words(part):
    return " ".join(map(words, part["content"])) if isinstance(part, dict) else str(part)


def bold_labels(stage):
    """The figures in the picture. The ticks of its axes are not bold."""
    [picture] = stage.find(data_name="main")
    labels = (one for one in within(picture["widget"]["figures"][0]["svg"]) if one["tag"] == "text")
    return " ".join(text_of(one) for one in labels if one["attributes"].get("font-weight"))


def move_new_sliders(stage, moved):
    """To a number that no page opens with."""
    for place, box in enumerate(stage.find(**{"class": "box", "enterkeyhint": "done"})[:9]):
        _, dial, _ = box["does"]
        if dial in moved:
            continue
        moved.add(dial)
        if (text := box["attributes"]["value"]).endswith("%"):
            stage.turn(dial, Fraction(137 + 61 * place, 1000))
        elif text.isdecimal():
            stage.turn(dial, Fraction(int(text) + 3))


def states(stage):
    """Each tab with its sliders moved, and before that the page as it opens."""
    yield "opening"
    [tabs] = stage.find(aria_label="View")
    moved = set()
    for tab in tabs["content"]:
        stage.set(**tab["does"][1])
        move_new_sliders(stage, moved)
        yield text_of(tab)


@pytest.mark.parametrize(("page", "query"), PAGES)
def test_the_screens_figures_are_in_every_file(replay, page, query):
    stage, lost = replay(ask(page, f"{query}&v=1" if query else "")), {}
    offered = [
        one["does"][1] for one in stage.set(dialog="export").find(**{"class": "format"}) if "want" in one["does"]
    ]
    assert {"tex", "csv", "py"} <= set(offered)
    for tab in states(stage):
        answer = " ".join(text_of(one) for one in within(stage.find(role="status")[0]) if one["tag"] == "b")
        answer = " ".join(re.findall(r"(?:^| )[<>]?([\d.,×⁻⁰¹²³⁴-⁹]+%?)(?= |$)", answer))
        assert answer
        headline = " ".join([answer, *map(words, stage.find(**{"class": "measures"}))])
        files = {ending: file_of(page, stage.query, ending) for ending in offered}
        for ending in ("tex", "csv"):
            lost[tab, ending] = missing(f"{headline} {bold_labels(stage)}", files[ending])
        lost[tab, "py"] = missing(headline, printed(files["py"]))
        if "toml" in files:
            saved = read_scenario(files["toml"].encode())
            if not saved.rule:
                lost[tab, "toml"] = missing(answer, f"{float(saved.update().posterior[saved.asked])} {files['toml']}")
    assert {where: figures for where, figures in lost.items() if figures} == {}


def test_a_figure_that_is_not_in_a_file_is_noticed():
    assert missing("7.41% of 1,079 and 5.3", "0.0742 1079 5.26") == {"7.41%"}


def test_a_bare_ratio_is_never_made_into_rates(replay):
    for query in ("start=ratio&lr=8&prior=0.3,0.7&v=1", f"{OWN_STUDY}&then=another&lr2=8&v=1"):
        stage = replay(ask("diagnosis", query))
        files = [file_of("diagnosis", query, ending) for ending in ("tex", "csv", "py")]
        said = stage.find(data_name="main")[0]["attributes"]["aria-label"]
        assert not re.search(r"12\.5|0\.125|1/8\b", " ".join([*files, printed(files[-1]), stage.text, said]))
        assert "Change this problem" not in stage.text
        for want in ("toml", "build", "practice"):
            assert "ratio alone" in ask("diagnosis", query, want=want, have="a page")["then"][0][1]["notice"]


@pytest.mark.parametrize(
    ("query", "source"),
    [
        ("", "Oxford"),
        ("start=bands", "Guyatt"),
        (OWN_STUDY, None),
        ("bands=a:9:1,b:5:5,c:1:9", None),
        ("start=rates", None),
    ],
)
def test_only_the_lessons_own_counts_are_credited(replay, query, source):
    texts = [replay(ask("diagnosis", query)).text, *(file_of("diagnosis", query, one) for one in ("tex", "csv", "py"))]
    assert [re.findall("Oxford|Guyatt", text) for text in texts] == [[source] if source else []] * 4
    assert "ferritin" not in file_of("diagnosis", query, "toml")  # whose numbers the editor may then change


def test_a_studys_counts_go_to_the_editor_as_counts():
    saved = read_scenario(file_of("diagnosis", OWN_STUDY, "toml").encode())
    assert saved.typed.evidence["test"]["positive"] == {"sick": "93", "healthy": "47"}


def test_a_hidden_coins_rate_stays_hidden_until_it_is_revealed():
    for ending in ("tex", "csv", "py"):
        hidden, shown = (file_of("proportion", f"view=coin&reveal={n}&v=1", ending) for n in (0, 1))
        assert ("true rate" in hidden, "true rate" in shown) == (False, True)


@pytest.mark.parametrize(
    ("page", "query"),
    [
        ("diagnosis", "tp=0&fp=0&fn=5&tn=30&view=decision"),
        ("diagnosis", "tp=5&fp=0&fn=0&tn=30&then=again-negative&prior=0,1"),
        ("diagnosis", "bands=a:0:0,b:5:0,c:0:9&prior=1,0&view=decision"),
        ("diagnosis", "start=rates&sensitivity=0&specificity=1&then=another"),
        ("cutoff", "prior=0,1&separation=0&miss=0.001"),
        ("independence", "test.positive=0,0"),
        ("spam", "message=win+grandma"),
        ("spam", "message=&view=clues"),
        ("proportion", "a=0.5&b=0.5&yes=0&no=0&view=estimates"),
        ("proportion", f"view=draw&drawn={'a' * 101}"),
        ("proportion", "view=above&line=0"),
        ("build", "from=locomotive&seen=number.2000"),
    ],
)
def test_zeros_and_impossible_evidence_are_exported_too(page, query):
    tex, sheet, program = (file_of(page, f"{query}&v=1", ending) for ending in ("tex", "csv", "py"))
    assert printed(program)
    assert not re.search(r"\b(nan|inf)\b", f"{tex} {sheet}", re.IGNORECASE)


def test_every_kinds_latex_compiles(tmp_path, require):
    """As one document, since pdfLaTeX is slow to start."""
    odd = quote("\\x{ & $_#:41:3,[≥ 5 µg]%:17:29,*日本^~:6:88")
    pages = [
        *((page, f"{query}&v=1") for page, query in [*((name, "") for name in LESSONS), *OTHER_STATES]),
        *(("proportion", f"view={view}") for view in ("coin", "above", "draw", "priors", "groups")),
        *(("covid", f"view={view}") for view in ("clues", "what-if")),
        *(("build", f"from={name}") for name in ("euro", "locomotive", "dice-box")),
        ("diagnosis", f"view=decision&bands={odd}"),
    ]
    parts = [re.split(r"\\(?:begin|end)\{document\}", file_of(page, query, "tex")) for page, query in pages]
    bodies = "\\clearpage".join(body for _, body, _ in parts)
    (tmp_path / "all.tex").write_text(rf"{parts[-1][0]}\begin{{document}}{bodies}\end{{document}}", encoding="utf-8")
    command = [require(shutil.which("pdflatex"), "pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout[-800:]
    assert b"Overfull \\hbox" not in run.stdout
