"""Every page, tab and export: the figures on the screen are in the file."""

import re
from urllib.parse import quote

import pytest

from bayesviz.lessons.built_in import GALLERY, LESSONS
from bayesviz.scenario.file import read_scenario
from tests.exported import ask, assert_latex_compiles, figures_left_out, file_of, missing, printed

OWN_STUDY = "tp=93&fp=47&fn=12&tn=851"
OTHER_STATES = [
    ("diagnosis", OWN_STUDY),
    ("diagnosis", "tp=20&fp=0&fn=5&tn=30&result=negative&then=again-positive"),
    ("diagnosis", "bands=high:41:3,mid:17:29,low:6:88&result=mid"),
    ("diagnosis", "start=rates&then=another"),
    ("diagnosis", "start=ratio&lr=8"),
    ("covid", "seen=test.positive,test.negative"),
    ("spam", "message=win+money+now&smoothing=1"),
]
CASES = [*((name, "") for name in LESSONS), *(("build", f"from={name}") for name in GALLERY), *OTHER_STATES]


@pytest.mark.parametrize(("page", "query"), CASES)
def test_the_screens_figures_are_in_every_file(replay, page, query):
    assert figures_left_out(replay, page, query) == {}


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
        ("build", "from=locomotive&seen=number.2000"),
    ],
)
def test_zeros_and_impossible_evidence_are_exported_too(page, query):
    tex, sheet, program = (file_of(page, f"{query}&v=1", ending) for ending in ("tex", "csv", "py"))
    assert printed(program)
    assert not re.search(r"\b(nan|inf)\b", f"{tex} {sheet}", re.IGNORECASE)


def test_every_kinds_latex_compiles(tmp_path, require):
    odd = quote("\\x{ & $_#:41:3,[≥ 5 µg]%:17:29,*日本^~:6:88")
    pages = [
        *((page, f"{query}&v=1") for page, query in [*((name, "") for name in LESSONS), *OTHER_STATES]),
        *(("covid", f"view={view}") for view in ("clues", "what-if")),
        *(("build", f"from={name}") for name in ("euro", "locomotive", "dice-box")),
        ("diagnosis", f"view=decision&bands={odd}"),
    ]
    assert_latex_compiles(pages, tmp_path, require)
