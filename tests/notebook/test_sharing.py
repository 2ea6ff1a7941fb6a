"""From the app to Python, and from Python to the app."""

import pytest

import bayesviz as bv
from bayesviz.lessons.built_in import LIBRARY, built_in
from bayesviz.scenario.link import Link
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.exporting import exported

ODD = bv.Model(
    {'"a" \\ b': 1, "חולה": 2},
    {"class": {"it's": {'"a" \\ b': "1/3", "חולה": 0.5}}, "two words": {"x": {'"a" \\ b': 1, "חולה": 0.25}}},
)
SEEN = (("class", "it's"), ("two words", "x"), ("class", "not it's"))


def run(scenario):
    exec(exported(scenario, "py"), names := {})
    return names["update"]


def test_any_name_stays_text_in_exported_python():
    assert run(Scenario(ODD, SEEN, title='One\nraise SystemExit\r"""')) == ODD.observe(SEEN)


def test_a_file_and_a_link_bring_back_the_same_problem(tmp_path):
    update, path = ODD.observe(SEEN), tmp_path / "odd.toml"
    path.write_text(bv.scenario_file(update, ask="חולה", title="Odd"), encoding="utf-8")
    page, query = bv.link(update, ask="חולה", title="Odd", app="https://example.org/").split("?")
    assert page == "https://example.org/build"
    for scenario in (bv.load(path), Link.read(query, built_in("cab"), LIBRARY).scenario):
        assert (scenario.update(), scenario.asked, scenario.title) == (update, "חולה", "Odd")


@pytest.mark.parametrize("write", [bv.link, bv.scenario_file])
@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        ("covid", "Give an Update"),
        (bv.Model(dict.fromkeys(range(201), 1)), "200"),
        (bv.Update({"a": 1}, [bv.Clue("x", "2", {"2": {"a": 3}}, relative=True)]), "density"),
    ],
)
def test_what_the_app_could_not_open_is_refused(write, problem, cause):
    with pytest.raises(ValueError, match=cause):
        write(problem)


def test_an_update_from_a_rule_is_shared_as_its_rule():
    update = bv.from_rule("uniform", 1, 1000).given(number=60)
    assert len(bv.link(update)) < 400
    assert Link.read(bv.link(update).split("?")[1], built_in("cab"), LIBRARY).update == update
