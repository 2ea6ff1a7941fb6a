import base64
import gzip
import json
import re
from dataclasses import replace
from html import unescape
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from bayesviz.live import digits
from bayesviz.practice import LEVELS, QuestionSet, generate, hints, mistakes
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from bayesviz.scenarios.link import pack
from bayesviz.scenarios.scenario import Teaching
from bayesviz.ui.practice.place import MOVED
from bayesviz.ui.shell import SITE


def opened(query=""):
    app = AppTest.from_file(str(SITE / "app.py"), default_timeout=60).switch_page("pages/practice.py")
    app.query_params.update(parse_qsl(query))
    return sound(app.run())


def sound(app):
    assert not app.exception and not app.error
    return app


def markup(app):
    return " ".join(element.proto.body for element in app.get("html"))


def words(app):
    return unescape(re.sub(r"<style>.*?</style>|<[^>]+>", "", markup(app), flags=re.DOTALL))


def pictures(app):
    """All that the browser is sent for the stages, drawn or not."""
    sent = (json.loads(element.proto.json) for element in app.get("bidi_component"))
    scripts = (gzip.decompress(base64.b64decode(data["script"])) for data in sent if "script" in data)
    return " ".join(json.dumps(json.loads(script), ensure_ascii=False) for script in scripts)


def address(app):
    sent = (json.loads(element.proto.json) for element in app.get("bidi_component"))
    return next(dict(parse_qsl(data["query"])) for data in sent if "query" in data)


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def press(app, label):
    return sound(labelled(app.button, label).click().run())


def answer(app, text):
    labelled(app.text_input, "Your answer").set_value(text)
    return press(app, "Check")


def for_teachers(app):
    app.session_state["practice-teaching"] = True
    return sound(app.run())


def test_a_seed_opens_its_question_and_leads_to_the_next():
    app = opened("seed=7&level=2")
    assert generate(7, 2).text in words(app)
    press(answer(app, "1%"), "Next question")
    assert address(app) == {"seed": "8", "level": "2"}
    assert generate(8, 2).text in words(app) and "Not yet" not in words(app)
    assert labelled(app.text_input, "Your answer").value == ""


def test_a_bare_address_is_given_its_seed():
    app = opened()
    assert generate(**address(app)).text in words(app)


def test_the_level_goes_into_the_address():
    app = sound(labelled(opened("seed=7").selectbox, "Level").set_value(4).run())
    assert address(app) == {"seed": "7", "level": "4"}
    assert generate(7, 4).text in words(app)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("seed=seven", "The seed must be a whole number"),
        ("seed=7&level=8", "The level must be"),
        ("seed=7&length=31", "The length must be"),
        ("seed=7&length=3&question=4", "The question must be a whole number from 1 to 3"),
        ("from=nowhere", "There is no lesson"),
        ("s=abc&v=1", "This link is"),
        ("from=covid&test.positive=0,0&v=1", "The evidence is impossible"),
    ],
)
def test_a_bad_link_gets_a_message_and_a_question(query, message):
    app = opened(query)
    assert message in words(app) and generate(**address(app)).text in words(app)
    assert message not in words(press(app, "Next question"))


def test_a_set_runs_to_its_results():
    first, second = QuestionSet(2, 2, 5).questions
    app = press(answer(opened("seed=5&level=2&length=2"), str(first.answer)), "Next question")
    assert address(app)["question"] == "2" and second.text in words(app)
    press(press(app, "Show the answer"), "Finish the set")
    assert "You got 1 of 2 right" in words(app) and address(app)["question"] == "end"
    assert labelled(app.button, "Question 2: answer shown")
    assert first.text in words(press(app, "Question 1: right at the first try"))


def test_the_tally_names_the_commonest_mistake_and_links_to_its_lesson():
    app = answer(answer(opened("seed=7"), "80%"), "48 in 65")
    assert "1 of 1 right" in words(app) and "first try" not in words(app)
    assert "Your mistake: the likelihood taken for the posterior" in words(app)
    assert [link.proto.page for link in app.get("page_link")] == ["sweater"]


def test_unreadable_input_costs_no_try():
    app = answer(opened("seed=7"), "<b>lots</b>")
    assert "did not count" in words(app) and "No answers yet" in words(app) and "<b>lots" not in markup(app)
    assert "1 at the first try" in words(answer(app, "74"))
    assert "“74” was read as 74%" in words(app)


def test_two_mistakes_that_fit_are_both_named_and_drawn():
    app = answer(opened("from=covid"), "99%")
    assert words(app).count("This is what you get if") == 2
    assert "Yours: equal priors" in pictures(app) and "not fitting the evidence" in pictures(app)


def test_no_mistake_is_invented():
    app = answer(opened("seed=7"), "33%")
    assert "None of the usual mistakes" in words(app) and "division" not in pictures(app)


def test_the_winner_is_marked_but_not_scored():
    app = opened("seed=7&level=3")
    labelled(app.radio, "Most probable").set_value("overseas")
    assert "“overseas” is the most probable" in words(answer(app, "")) and "No answers yet" in words(app)


@pytest.mark.parametrize("level", LEVELS)
def test_the_answer_is_not_sent_until_it_is_asked_for(level):
    question, app = generate(7, level), opened(f"seed=7&level={level}")
    sent = [words(app) + pictures(app)]
    sent += [words(press(app, "Hint")) + pictures(app) for _ in hints(question)]
    assert labelled(app.button, "Hint").disabled
    sent += [words(answer(app, str(mistake.value))) + pictures(app) for mistake in mistakes(question)]
    forms = digits.percent(question.answer), digits.ratio(question.answer)
    assert not [form for form in forms for page in sent if form in page]
    press(app, "Show the answer")
    assert forms[0] in words(app) and forms[0] in pictures(app)


def test_a_last_clue_that_changes_nothing_does_not_give_the_answer_away():
    app = opened("from=independence&echo=1&v=1")
    while not labelled(app.button, "Hint").disabled:
        assert "7.41%" not in words(press(app, "Hint")) + pictures(app)
    assert "7.41%" in words(press(app, "Show the answer"))


@pytest.mark.parametrize("name", [*LESSONS, *GALLERY])
def test_any_built_in_problem_can_be_asked(name):
    scenario = built_in(name)
    app = answer(press(opened(f"from={name}"), "Hint"), str(scenario.update().prior[scenario.asked]))
    assert scenario.story in words(app) and MOVED not in words(app)
    assert "leave the prior" in words(app) or "Right" in words(app)


def test_moved_numbers_are_asked_and_the_story_is_excused():
    app = answer(opened("from=covid&prior=0.5,0.5&v=1"), "80/81")
    assert "Right: 80/81" in words(app) and MOVED in words(app)


def test_a_teachers_story_stays_text():
    story = "<img src=x> **bold** $5 [link](x)"
    own = replace(built_in("cab"), title="<i>Mine</i>", story=story, teaching=Teaching())
    app = opened(f"s={pack(own)}&v=1")
    assert story in words(app) and "<i>Mine</i>" in words(app)
    assert "<img" not in markup(app) and not app.markdown


def test_a_teacher_gets_the_link_to_a_set():
    app = for_teachers(opened("seed=7"))
    labelled(app.selectbox, "Level of the set").set_value(3)
    labelled(app.number_input, "Questions").set_value(4)
    assert for_teachers(app).code[0].value.endswith("?seed=7&level=3&length=4")
