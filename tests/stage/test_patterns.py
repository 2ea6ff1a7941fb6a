"""Problems of one size share a recorded page, which shows each of them just as a recording of its own would."""

from dataclasses import replace
from random import Random

import pytest
import tomli_w

from bayesviz.lessons.built_in import LIBRARY
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.file import from_text
from bayesviz.scenario.link import Link
from bayesviz.scenario.scenario import Teaching
from bayesviz.server.site_map import PAGES
from bayesviz.stage import scenario_page
from bayesviz.stage.kind_page import KindPage
from bayesviz.stage.replies import reply_to
from tests.problems import AWKWARD
from tests.replay import assert_same_page

BUILD = PAGES["build"]
NAMES = [*AWKWARD, "yes", "present", "absent", "that he is shy", "no rain", "a name that is far too long for a formula"]


def two_by_two(number):
    story = f"{number}% of them are of the first sort."
    return from_text(f"""title = "Problem {number}"
story = "{story}"
prior = {{ "sort {number}" = "{number}%", other = "{100 - number}%" }}
observed = {{ "clue {number}" = "seen {number}" }}
[evidence."clue {number}"]
"seen {number}" = {{ "sort {number}" = "80%", other = "1/{number + 1}" }}""")


def any_problem(seed):
    """With awkward names, and as many hypotheses and clues as a picture shows or more."""
    random = Random(seed)
    hypotheses = random.sample(NAMES, (2, 3, 8, 2)[seed % 4])
    variables = {name: random.sample(NAMES, random.choice((2, 3))) for name in random.sample(NAMES, 1 + seed % 2)}
    evidence = {
        variable: {outcome: {name: f"{random.randint(1, 33)}%" for name in hypotheses} for outcome in outcomes[:-1]}
        for variable, outcomes in variables.items()
    }
    seen = [(variable, outcomes[0]) for variable, outcomes in variables.items()] * (1, 1, 1, 4)[seed % 4]
    return from_text(
        tomli_w.dumps(
            {
                "title": random.choice(NAMES),
                "story": random.choice(["", "No figure here.", "One in 4. " * 40]),
                "population": random.choice(["cabs", "young people"]),
                "ask": hypotheses[-1],
                "observed": [{variable: outcome} for variable, outcome in seen],
                "prior": {name: random.randint(1, 9) for name in hypotheses},
                "evidence": evidence,
            }
        )
    )


COUNTED = from_text("""observed = { test = "negative" }
[counts.test]
positive = { ill = 43, well = 25 }
negative = { ill = 12, well = 170 }""")
WORDED = replace(LIBRARY.named("mammography"), teaching=Teaching())


@pytest.mark.parametrize("scenario", [*map(any_problem, range(4)), COUNTED, WORDED])
def test_a_shared_page_is_the_problems_own(replay, monkeypatch, scenario):
    request = {"query": Link.carrying(scenario).query}
    shared = reply_to(request, BUILD)
    monkeypatch.setattr(KindPage, "pattern", lambda *_: None)
    own = reply_to(request, BUILD)
    assert shared["words"] and not own["words"]
    assert_same_page(replay(shared), replay(own))


def test_many_problems_of_one_size_are_recorded_once():
    replies = [reply_to({"query": Link.carrying(two_by_two(number)).query}, BUILD) for number in range(1, 100)]
    assert len({reply["digest"] for reply in replies}) == 1
    assert len({tuple(reply["words"]) for reply in replies}) == len(replies)


def test_a_typed_number_needs_no_recording(monkeypatch):
    monkeypatch.setattr(scenario_page, "LiveScenario", None)
    typed = {"want": "typed", "dial": "n0", "scale": "chance", "text": "30%", "have": "a page"}
    reply = reply_to({"query": "from=101-bowls&ask=Bowl+17&v=1", **typed}, BUILD)
    assert reply["then"] == [["turn", "n0", {"exact": "3/a"}]]


def test_visitors_problems_never_push_a_lesson_out(monkeypatch):
    monkeypatch.setattr(scenario_page, "_recordings", ByteCache(0))
    digest = reply_to({"query": ""}, PAGES["covid"])["digest"]
    monkeypatch.setattr(scenario_page, "LiveScenario", None)
    assert reply_to({"query": "prior=0.5,0.5&step=2&v=1"}, PAGES["covid"])["digest"] == digest
