import gzip
import json
from base64 import b64decode, b64encode
from fractions import Fraction

import pytest

from bayesviz import practice
from bayesviz.lecture.choice_question import ChoiceQuestion
from bayesviz.lecture.lecture_file import LinkSlide, slide_of, sources_in
from bayesviz.lecture.lecture_layout import names_of
from bayesviz.lecture.lecture_page import PLANS, packed
from bayesviz.scenario.packing import unpack_text
from bayesviz.server.site_map import LECTURE
from bayesviz.stage.replies import reply_to
from bayesviz.stage.sharing import Host
from tests.lecture.test_lecture_file import SAMPLE

SOURCES = ["# One", "covid", "Three"]
QUESTION = "Which?\n\n- [ ] this\n- [x] that\n- [ ] neither"


def asked(sources, **request):
    sent = {"query": f"s={packed(sources)}&v=1", "have": "none", **request}
    return reply_to(sent, LECTURE, Host("127.0.0.1", frozenset(["lecture"])))


def notices(reply):
    return [action[1]["notice"] for action in reply["then"] if action[0] == "set" and action[1].get("notice")]


def slide(page, query):
    return asked([], want="slide", page=page, request={"query": query, "fresh": True, "have": "none"})


@pytest.mark.parametrize(
    ("request_", "after"),
    [
        ({"want": "add", "text": "Four\n---\nFive"}, [*SOURCES, "Four", "Five"]),
        ({"want": "move", "way": -1}, ["covid", "# One", "Three"]),
        ({"want": "remove"}, ["# One", "Three"]),
        ({"want": "rewrite", "text": "dice"}, ["# One", "dice", "Three"]),
        ({"want": "open", "size": 3, "file": b64encode(b"New").decode()}, ["New"]),
    ],
)
def test_an_edit_gives_the_link_of_the_changed_lecture(request_, after):
    reply = asked(SOURCES, slide=names_of(SOURCES)[1], number=2, **request_)
    assert sources_in(unpack_text(reply["params"]["s"])) == after


def test_an_edit_past_a_limit_leaves_the_lecture_as_it_was():
    reply = asked(["x"] * 200, want="add", text="y")
    assert reply["params"] is None
    assert "200" in notices(reply)[0]


def test_the_file_that_is_saved_is_the_one_that_was_opened():
    text = SAMPLE.read_text("utf-8")
    assert asked(sources_in(text), want="md")["then"] == [["download", "md", text]]


@pytest.mark.parametrize("plan", PLANS)
def test_every_slide_of_a_shipped_lecture_opens_with_no_notice(plan):
    slides = [slide_of(source, LECTURE.pages) for source in sources_in(PLANS[plan].read_text("utf-8"))]
    for one in (one for one in slides if isinstance(one, LinkSlide)):
        reply = slide(one.page, one.query)
        assert (bool(reply["digest"]), notices(reply)) == (True, []), one.source


@pytest.mark.parametrize(("page", "query", "cause"), [("cvoid", "", "no page"), ("covid", "u=1&prior=0.0", "cut")])
def test_a_broken_link_gets_its_cause_and_no_other_numbers(page, query, cause):
    reply = slide(page, query)
    assert reply["digest"] is None
    assert cause in notices(reply)[0]


def test_a_lecture_too_long_for_a_code_gets_a_short_link_that_opens_it():
    sources = [f"{hash(str(n) * 9) ** 3}" for n in range(120)]
    keep, (_, dialog) = asked(sources, want="share", page="http://10.0.0.2/lecture", address="")["then"]
    assert dialog["code"]
    assert len(dialog["shared"]) > 2000
    short = keep[-1].partition("?")[2]
    assert "teacher" in notices(reply_to({"query": short}, LECTURE))[0]
    asked(sources, want="keep")
    assert reply_to({"query": short}, LECTURE)["params"] == {"s": packed(sources)}


def test_a_phone_is_sent_a_question_with_no_sign_of_its_answer():
    question, other = (ChoiceQuestion.of({"q": text}) for text in (QUESTION, QUESTION.replace("[x]", "[ ]")))
    assert question.script.text == other.script.text
    assert (question.verdict, other.verdict) == ("The answer is B.", "")


def test_two_votes_stand_side_by_side_and_the_answer_waits(replay):
    question = ChoiceQuestion.of({"q": QUESTION})
    first, second = (question.results([*map(Fraction, votes)])["inputs"] for votes in ([1, 1, 2], [2, 2, 2]))
    stage = replay(
        {
            "script": question.for_the_teacher().packed,
            "values": second | {f"first {name}": count for name, count in first.items()},
        }
    )
    stage.set(**{"step": Fraction(1), "poll": "closed", "poll plotted": True, "poll twice": True})
    assert "thisFirst: 67% (2)Second: 0% (0)BthatFirst: 33% (1)Second: 100% (3)" in stage.text
    assert "✓" not in stage.text
    assert stage.set(step=Fraction(2)).answer == "The answer is B."


def test_a_set_on_paper_has_the_questions_of_the_set_on_screen():
    script = json.dumps(json.loads(gzip.decompress(b64decode(slide("unmarked", "seed=7&level=2&length=3")["script"]))))
    for question in practice.QuestionSet(level=2, length=3, seed=7).questions:
        assert json.dumps(question.facts) in script
