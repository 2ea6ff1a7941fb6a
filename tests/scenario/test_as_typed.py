"""What the editor saves comes back as it was typed, from a file and from a link."""

import base64
from fractions import Fraction
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bayesviz.editor.editor_page import BUILD
from bayesviz.scenario.file import from_text
from bayesviz.scenario.link import write_seen
from bayesviz.stage.exporting import exported
from bayesviz.stage.replies import reply_to
from bayesviz.theorem.views.registry import TABS
from tests.editor.drafts import accepted, diagnostic_test, draft, edited, link_to, send
from tests.problems import names

counts = st.integers(1, 5000).flatmap(lambda count: st.sampled_from([str(count), f"{count:,}"]))
chances = st.integers(2, 50).flatmap(lambda n: st.sampled_from([f"{n}%", f"0.{n:02}", f"1 in {n}", f"{n}/101"]))
any_name = names | st.sampled_from(["x" * 197, "é" * 200])


@st.composite
def drafts(draw):
    kind = draw(st.sampled_from(["tables", "counts", "test"]))
    if kind == "test":
        return diagnostic_test(draw(chances), draw(chances), draw(chances))
    outcomes = draw(st.lists(any_name, min_size=1 if kind == "tables" else 2, max_size=2, unique=True))
    rows = [
        (name, draw(counts), *(draw(counts if kind == "counts" else chances) for _ in outcomes))
        for name in draw(st.lists(any_name, min_size=1, max_size=4, unique=True))
    ]
    return draft(rows, outcomes, draw(any_name), kind=kind, title=draw(names), story=f"{draw(names)}\n\n{draw(names)}")


def through_a_file(link):
    data = exported(link.as_it_stands, "toml").encode()
    return edited({"want": "open", "size": len(data), "file": base64.b64encode(data)}, link_to())[0]


def cells_of(link):
    """The texts that the editor's boxes would show for a problem."""
    scenario = link.as_it_stands
    model, typed = scenario.model, scenario.typed
    [(variable, table)] = model.evidence.items()
    if typed.form_of(model) == "counts":
        return "counts", None, typed.evidence[variable]
    rates = {outcome: typed.rates(variable, outcome, row) for outcome, row in table.items()}
    return typed.form_of(model), typed.priors(model.prior), rates


@given(drafts(), st.data())
def test_a_random_problem_comes_back_with_its_table_question_and_view(typed, data):
    first, verdict = send(typed)
    assert verdict["state"] == "sound"
    [(variable, table)] = first.scenario.model.evidence.items()
    seen = data.draw(st.lists(st.sampled_from([(variable, outcome) for outcome in table]), max_size=3))
    ask, view = data.draw(st.sampled_from(list(first.update.prior))), data.draw(st.sampled_from(list(TABS)))
    chosen = link_to(first.query, seen=write_seen(seen), ask=ask, view=view)
    for back in (link_to(chosen.query), through_a_file(chosen), send(accepted(typed), chosen)[0]):
        kind, priors, rates = cells_of(back)
        assert kind == typed.kind
        for row, hypothesis in enumerate(typed.hypotheses):
            assert kind == "counts" or hypothesis.prior in ("", priors[hypothesis.name])
            assert all(one.rates[row] in ("", rates[one.name][hypothesis.name]) for one in typed.clues[0].outcomes)
        scenario = back.as_it_stands
        assert (list(scenario.observed), scenario.asked, scenario.teaching.view) == (seen, ask, view)
        assert (scenario.title, scenario.story, back.update.joint) == (typed.title, typed.story, chosen.update.joint)


def test_the_longest_outcome_can_be_seen_as_not_so():
    long = "x" * 197
    first, _ = send(draft([("a", "1", "80%"), ("b", "1", "20%")], [long], "t"))
    back = through_a_file(link_to(first.query, seen=f"t.not {long}"))
    assert back.update.posterior["a"] == Fraction(1, 5)
    both = accepted(draft([("a", "1", "80%", ""), ("b", "3", "20%", "")], [long, f"not {long}"], "t"))
    assert send(both, back)[0].update.posterior["a"] == Fraction(1, 13)


def test_a_problem_too_large_for_the_address_bar_can_still_be_edited_and_saved():
    letters = Random(0)
    rows = [("".join(chr(letters.randrange(0x4E00, 0x9FFF)) for _ in range(150)), "1", "5%") for _ in range(200)]
    link, _ = send(draft(rows, ["x"]))
    assert len(link.query) > 60_000
    assert list(through_a_file(link_to(link.query)).update.prior) == [name for name, *_ in rows]


def shown(stage):
    [editor] = [part["widget"] for part in stage.find() if part.get("key") == "editor"]
    return editor["problem"]


def test_weights_and_counts_show_until_a_slider_moves(replay):
    weighted, _ = send(draft([("a", "10", "2 in 5", ""), ("b", "1,000", "10", "")]))
    stage = replay(reply_to({"query": weighted.query}, BUILD))
    rates = shown(stage)["clues"][0]["outcomes"][0]["rates"]
    assert (shown(stage)["priors"], rates) == (["10", "1,000"], ["2 in 5", "10%"])
    assert shown(stage.slide("Prior of a", "25%"))["priors"] == ["25%", "75%"]
    counted, _ = send(draft([("a", "", "731", "78"), ("b", "", "270", "1,500")], kind="counts"))
    stage = replay(reply_to({"query": counted.query}, BUILD))
    assert (shown(stage)["form"], shown(stage)["clues"][0]["outcomes"][1]["counts"]) == ("counts", ["78", "1,500"])
    assert shown(stage.slide("Prior of a", "25%"))["form"] == "tables"
    saved = from_text(exported(link_to(stage.query).as_it_stands, "toml"))
    assert (saved.typed.form, saved.model.prior["a"]) == ("tables", Fraction(1, 4))


def test_a_file_of_counts_gives_the_cebm_ferritin_answer():
    scenario = from_text(
        'observed = { ferritin = "low" }\n[counts.ferritin]\n'
        'low = { deficient = 731, not = 270 }\nnormal = { deficient = 78, not = "1,500" }'
    )
    assert (scenario.update().posterior["deficient"], scenario.wording.size) == (Fraction(731, 1001), 2579)
