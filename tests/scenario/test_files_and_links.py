import base64
import zlib
from fractions import Fraction
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayesviz as bv
from bayesviz.lessons.built_in import GALLERY, LESSONS, LIBRARY, built_in
from bayesviz.scenario import limits
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.link import read_link, write_numbers, write_seen
from bayesviz.scenario.packing import pack, unpack
from bayesviz.scenario.query import parse
from bayesviz.scenario.saving import write_scenario
from tests.problems import fractions, published, scenario_of, scenarios

FORMATS = Path(__file__).parents[1] / "formats"
SMALL = 'prior = { a = 1, b = 3 }\nobserved = { t = "é" }\n[evidence.t]\n"é" = { a = "0,5", b = 0.1 }\n'


def whole(scenario):
    tables = scenario.rule or [
        (variable, [(outcome, list(row.items())) for outcome, row in table.items()])
        for variable, table in scenario.model.evidence.items()
    ]
    told = scenario.title, scenario.story, scenario.credit, scenario.wording, scenario.teaching
    return list(scenario.model.prior.items()), tables, scenario.observed, scenario.asked, scenario.once, told


def opened(query):
    return read_link(parse(query), built_in("cab"), LIBRARY).as_it_stands


@published
def test_a_published_problem_survives_file_and_link(case, tmp_path):
    (file := tmp_path / "saved.toml").write_text(write_scenario(scenario_of(case)), encoding="utf-8")
    assert opened(f"s={pack(bv.load(file))}&v=1").update().posterior == fractions(case["exact"])


@given(scenarios())
def test_any_scenario_survives_file_and_link(scenario):
    assert whole(read_scenario(write_scenario(scenario).encode())) == whole(unpack(pack(scenario))) == whole(scenario)


@pytest.mark.parametrize("name", [*LESSONS, *GALLERY])
def test_a_built_in_scenario_survives_saving(name):
    scenario = read_link({}, built_in(name)).as_it_stands
    assert whole(unpack(pack(scenario), LIBRARY)) == whole(scenario)


@given(scenarios().filter(lambda scenario: len(scenario.model.prior) > 1), st.data())
def test_moved_numbers_and_observations_survive_a_link(scenario, data):
    home = numbers = scenario.numbers
    for cell in data.draw(st.lists(st.sampled_from([cell for cell in home.cells() if len(cell) > 1]), max_size=6)):
        numbers = numbers.moved(cell, Fraction(data.draw(st.integers(0, 100)), 100), home)
    changed = {key: text for key, text in write_numbers(numbers, scenario) if text}
    query = urlencode({"s": pack(scenario), **changed, "seen": write_seen(scenario.observed[::-1]), "v": 1})
    visit = read_link(parse(query), built_in("cab"), LIBRARY)
    assert (visit.numbers, visit.scenario.observed) == (numbers, scenario.observed[::-1])


def test_a_file_of_version_1_opens_for_good():
    scenario = bv.load(FORMATS / "version-1.toml")
    assert scenario.update().posterior == fractions({"rain": "9/14", "dry": "5/14"})
    assert (scenario.title, scenario.asked, scenario.wording.population, scenario.once) == (
        "Wet grass",
        "dry",
        "mornings",
        ("grass",),
    )
    assert scenario.teaching.sections[0].heading == "Why"


def test_links_of_version_1_open_for_good():
    packed, changed, messages = (FORMATS / "version-1.links").read_text().split()
    assert whole(opened(packed)) == whole(bv.load(FORMATS / "version-1.toml"))
    assert opened(changed).update().posterior["COVID"] == Fraction(900, 900 + 999 * 99)
    assert opened(messages).update().posterior["spam"] == Fraction(3, 5) / (Fraction(3, 5) + Fraction(2, 7))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\n\n"])
def test_a_file_as_editors_save_it(encoding, ending):
    scenario = read_scenario(SMALL.replace("prior", "Prior").replace("\n", ending).encode(encoding))
    assert scenario.update().posterior["a"] == Fraction(5, 8)


@pytest.mark.parametrize(
    "text",
    [
        f"```toml\n{SMALL}```\n",
        f"Here is your file:\n\n```\n{SMALL}```\nOpen it in the editor.",
        SMALL.replace(" ", "\u00a0"),
        SMALL.replace('"é"', '"é é"').replace("é é", "é\u00a0é", 1),
        SMALL.replace("\n", "\r"),
    ],
    ids=["fence", "fence in prose", "no-break spaces", "one in a name", "old Mac"],
)
def test_a_file_as_mail_and_chat_deliver_it(text):
    assert read_scenario(text.encode()).update().posterior["a"] == Fraction(5, 8)


def test_a_sound_file_keeps_its_own_fences_and_no_break_spaces():
    story = "50\u00a0%\n```\ncode\n```"
    assert read_scenario(f'story = """{story}"""\n{SMALL}'.encode()).story == story


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2\nnovelty = 1\n" + SMALL, "format 2, from a newer bayesviz"),
        ("titel = 'x'\n" + SMALL, "“titel” is not one that a scenario has. Did you mean “title”"),
        ("title = “x”\n" + SMALL, "line 1 has curly quote marks"),
        ("Here is your file:\n" + SMALL, "line 1 is neither a key"),
        ("prior = { c = 1 }\n" + SMALL, "line 2 gives a name that was already given"),
        ("prior = 3", "“prior” is wrong. It must be a table of names"),
        ("size = -1\n" + SMALL, "It must be at least 0"),
        (f"title = '{'x' * 201}'\n" + SMALL, "Too many characters in “title”: the limit is 200"),
        (SMALL + "[counts.t]\nx = { a = 1 }", "takes the place of"),
        ("[counts.t]\nx = { a = 1 }\ny = { b = 1 }", "a count under each hypothesis"),
        ("title = []\n" + SMALL, "“title” is wrong"),
        (SMALL.replace("0.1", "10%"), "line 4"),
        (SMALL.replace("0.1", "'lots'"), "t = é under b: “lots”"),
        (SMALL.replace("0.1", "true"), r"evidence\.t\.é\.b"),
        (SMALL.replace('t = "é"', 't = "e"'), "“e” is not a known outcome of t"),
        ("ask = 'c'\n" + SMALL, "“c” is not a known hypothesis"),
        ("", "at least one hypothesis"),
        ("a = " + "[" * 5000, "nested in one another"),
        ("#" * (limits.FILE_BYTES + 1), "the limit is 300,000"),
        ("[prior]\n" + "".join(f"h{n} = 1\n" for n in range(201)), "Too many hypotheses: the limit is 200"),
        (SMALL.replace('t = "é"', f"t = {['é'] * 251}"), "observations: the limit is 250"),
        (SMALL.replace('t = "é"', f"t = {['é'] * 10}").replace("0.1", "1e-399"), "3,000 digits"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_names_its_fault(text, message):
    with pytest.raises(ValueError, match=message):
        read_scenario(text.encode())


def test_a_missing_file_lists_the_lessons():
    with pytest.raises(ValueError, match="covid, disease"):
        bv.load("nowhere.toml")


@pytest.mark.parametrize(
    "query",
    [f"s={pack(bv.load('cookies'))}&v=1", "prior=0.25,0.75&witness.says+Blue=0.75,0.25&v=1"],
    ids=["packed", "numbers"],
)
def test_a_link_cut_anywhere_is_refused(query):
    for end in range(query.index("="), len(query)):
        with pytest.raises(ValueError, match="cut off"):
            opened(query[:end])


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("prior=0.5,0.5&v=2", "newer bayesviz"),
        ("witness.says+Blue=1e-60,0.2&v=1", "more than 50 digits"),
        ("prior=0.5&v=1", "needs 2 numbers"),
        ("prior=0.5,0.4&v=1", "total 90%"),
        ("seen=witness.lies&v=1", "“lies” is not a known outcome"),
        ("s=abcdefgh&v=1", "damaged"),
        ("from=../covid", "no lesson or gallery problem"),
        (f"s={base64.urlsafe_b64encode(zlib.compress(b' ' * 10**7)).decode()}&v=1", "unpacks to more than"),
        ("x" * 60_001, "the limit is 60,000"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_names_its_fault(query, message):
    with pytest.raises(ValueError, match=message):
        opened(query)
