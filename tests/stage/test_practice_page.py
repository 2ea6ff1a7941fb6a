import base64
import json
from dataclasses import replace
from fractions import Fraction
from html import unescape
from urllib.parse import urlencode

import pytest

from bayesviz.live import digits
from bayesviz.practice import LEVELS, QuestionSet, generate, hints, mistakes, parts
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from bayesviz.scenarios.link import pack
from bayesviz.scenarios.scenario import Teaching
from bayesviz.stage.layout.pages import lesson_page
from bayesviz.stage.practice.link import MOVED
from bayesviz.stage.practice.page import PRACTICE
from bayesviz.stage.practice.progress import MOST_ATTEMPTS, Attempt, Progress
from bayesviz.stage.replies import reply_to
from tests.practice.quiz_readers import moodle_boxes
from tests.replay import text_of


class Browser:
    """Does what only-practice.js does: it stores the progress, and sends it with each request."""

    def __init__(self, replay, query, stored=None):
        self.replay, self.stored, self.values, self.script, self.sent = replay, stored or {}, {}, None, ""
        self._take({"query": query})

    def _take(self, request):
        reply = reply_to(json.loads(json.dumps(request)), PRACTICE)
        self.values |= reply["values"]
        self.script, self.params = reply["script"] or self.script, reply["params"] or self.params
        light = reply_to(request, PRACTICE, plotly=False) | {"then": ""}
        self.sent += json.dumps([light, json.loads(light["script"] or "0")], ensure_ascii=False)
        for action, *rest in reply["then"]:
            if action == "set":
                self.values |= rest[0]
            elif action == "tell" and rest[1] == "keep":
                self.stored = {"tab": rest[2], "device": rest[3]}
            elif action == "tell" and rest[1] == "resume" and self.stored:
                self.send("resume", value=rest[2])
            elif action == "tell" and rest[1] == "save":
                self.saved = rest[2], base64.b64decode(rest[4]).decode(errors="replace")
        return self

    @property
    def query(self):
        return urlencode({**self.params, "v": 1})

    @property
    def stage(self):
        return self.replay({"script": self.script, "values": self.values})

    @property
    def text(self):
        return self.stage.text.replace("\u2068", "").replace("\u2069", "")

    def send(self, want, **rest):
        return self._take({"query": self.query, "have": "a script", "want": want, **rest, **self.stored})

    def answer(self, *answers):
        return self.send("check", answers=answers)

    def press(self, label):
        button = next(one for one in self.stage.find() if one["tag"] == "button" and text_of(one).startswith(label))
        _, _, _, want, *value = button["does"]
        return self.send(want, value=value[0] if value else "")

    def hand_out(self, want, tab=None, **boxes):
        return self.send(want, handout=tab or self.values["handout"], boxes=boxes)

    def shared(self):
        return self.send("share", page="https://school.example/practice", address="").values["shared"].partition("?")[2]

    def reloaded(self):
        return Browser(self.replay, self.query, self.stored)


@pytest.fixture
def opened(replay):
    return lambda query="", stored=None: Browser(replay, query, stored)


def test_a_seed_opens_its_question_and_leads_to_the_next(opened):
    page = opened("seed=7&level=2")
    assert generate(7, 2).text in page.text
    page.answer("1%").press("Next question")
    assert page.params == {"seed": "8", "level": "2"}
    assert generate(8, 2).text in page.text and "Not yet" not in page.text and page.values["answer 0"] == ""
    assert generate(8, 4).text in page.send("level", value="4").text


def test_a_bare_address_is_given_a_seed_or_carries_on(opened):
    page = opened()
    assert generate(**page.params).text in page.text and page.params["level"] == "1"
    again = opened("", opened("seed=7").answer("80%").stored)
    assert again.params == {"seed": "7"} and "0 of 1 right" in again.text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("seed=seven", "The seed must be a whole number"),
        ("seed=7&level=8", "The level must be"),
        ("seed=7&length=31", "The length must be"),
        ("seed=7&parts=maybe", "“parts” must be"),
        ("seed=7&length=3&question=4", "The question must be a whole number from 1 to 3"),
        ("from=nowhere", "There is no lesson"),
        ("s=abc&v=1", "This link is"),
        ("from=covid&test.positive=0,0&v=1", "The evidence is impossible"),
    ],
)
def test_a_bad_link_gets_a_message_and_a_question(opened, query, message):
    page = opened(query)
    assert message in page.text and generate(**page.params).text in page.text
    assert message not in page.press("Next question").text


def test_a_sets_answers_survive_a_reload_and_a_new_tab(opened):
    page = opened("seed=7&level=2&length=10")
    for number, question in enumerate(QuestionSet(2, 10, 7).questions, 1):
        page = (
            page.answer(str(question.answer))
            if number > 2
            else page.answer("99.9%")
            if number == 1
            else page.press("Show")
        )
        page.press("Finish the set" if number == 10 else "Next question")
    for results in (page, page.reloaded(), opened(page.query, {"device": page.stored["device"]})):
        assert "You got 8 of 10 right" in results.text and results.params["question"] == "end"
    assert all(
        f"Question {said}" in page.text for said in ("1: not right yet", "2: answer shown", "3: right at the first")
    )
    assert page.press("Question 1").values["answer 0"] == "99.9%"
    assert "No answers yet" in page.press("Start again").reloaded().text


def test_a_single_question_is_forgotten_with_its_tab(opened):
    page = opened("from=covid").press("Show the answer")
    assert "7.41%" in page.reloaded().text
    assert "7.41%" not in opened("from=covid", {"device": page.stored["device"]}).text


def test_what_was_typed_outlasts_a_hint_and_a_look_at_another_question(opened):
    page = opened("seed=7&length=3").send("hint", answers=["48/"])
    assert page.values["answer 0"] == "48/"
    page.send("go", value="seed=7&length=3&question=2", answers=["48/6"]).press("Previous")
    assert page.values["answer 0"] == "48/6" and "Hint 1 of" in page.text


@pytest.mark.parametrize("stored", ["", "{", "[]", '{"attempts": {"x": {"hints": -1}}}', '{"latest": "seed=x"}', 7])
def test_damaged_progress_leaves_a_working_page(opened, stored):
    assert "Right" in opened("seed=7", {"tab": stored, "device": stored}).answer("48/65").text


def test_only_the_latest_attempts_are_kept():
    kept = Progress.read(Progress(attempts={str(n): Attempt(hints=1) for n in range(200)}).written()).attempts
    assert list(kept) == [str(n) for n in range(200 - MOST_ATTEMPTS, 200)]


def test_the_tally_names_the_commonest_mistake_and_links_to_its_lesson(opened):
    page = opened("seed=7").answer("80%").answer("48 in 65")
    assert "1 of 1 right" in page.text and "first try" not in page.text
    assert "Your mistake: the likelihood taken for the posterior" in page.text and page.stage.find(href="sweater")


@pytest.mark.parametrize("text", ["<b>lots</b>", ""])
def test_unreadable_input_costs_no_try(opened, text):
    page = opened("seed=7").answer(text)
    assert "did not count" in page.text and "No answers yet" in page.text and text in page.text
    assert "1 at the first try" in page.answer("74").text and "“74” was read as 74%" in page.text


def test_two_mistakes_that_fit_are_both_named_and_drawn(opened):
    page = opened("from=covid").answer("99%")
    assert page.text.count("This is what you get if") == 2
    first, second = (one["attributes"]["aria-label"] for one in page.stage.find(role="img"))
    assert "not fitting the evidence" in first and "Yours: equal priors" in second


def test_no_mistake_is_invented(opened):
    page = opened("seed=7").answer("33%")
    assert "None of the usual mistakes" in page.text and "Your division" not in page.sent


def test_a_wrong_choice_of_the_most_probable_costs_the_first_try(opened):
    answer = str(generate(7, 3).answer)
    page = opened("seed=7&level=3").answer("local", answer)
    assert "“local” is not the most probable" in page.text and "0 of 1 right" in page.text
    assert "the most probable is" not in page.sent
    assert "1 of 1 right" in page.answer("overseas", answer).text and "first try" not in page.text
    right = opened("seed=7&level=3").answer("overseas", "")
    assert "“overseas” is the most probable" in right.text and "No answers yet" in right.text
    assert "1 at the first try" in right.answer("overseas", answer).text


def test_level_fives_scores_are_marked(opened):
    page = opened("seed=0").answer("3.37", "", "6885/10469")
    assert "Score of scam: Not yet. This is what you get if you drop the minus sign" in page.text
    assert "0 of 1 right" in page.text and "1 of 1 right" in page.answer("-3.37", "", "6885/10469").text


def test_parts_are_marked_apart(opened):
    page = opened("seed=7&level=1&length=1&parts=1")
    total, posterior, second = (
        str(part.value) for part in parts(replace(QuestionSet(1, 1, 7).questions[0], in_parts=True))
    )
    assert "No answers yet" in page.answer(total, "", "").text and page.text.count("✓") == 1
    assert page.answer(total, posterior, posterior).text.count("✓") == 2 and "leave out one of the repeats" in page.text
    assert "Question 1: 2 of 3 parts right" in page.press("Finish the set").text
    assert "1 of 1 right" in page.press("Question 1").answer(total, posterior, second).text


@pytest.mark.parametrize("level", LEVELS)
def test_the_answer_is_not_sent_until_it_is_asked_for(opened, level):
    question, page = generate(7, level), opened(f"seed=7&level={level}")
    for _ in hints(question):
        page.send("hint")
    assert "Hint" in [text_of(button) for button in page.stage.find(aria_disabled="true")]
    for mistake in mistakes(question)[::2]:
        page.answer(*(str(mistake.value) * part.main for part in parts(question)))
    forms = digits.percent(question.answer), digits.ratio(question.answer)
    assert not [
        form for form in (*forms, '{:x}/{:x}"'.format(*question.answer.as_integer_ratio())) if form in page.sent
    ]
    assert forms[0] in page.press("Show the answer").stage.answer and forms[0] in page.sent


def test_a_last_clue_that_changes_nothing_does_not_give_the_answer_away(opened):
    page = opened("from=independence&echo=1&v=1")
    for _ in range(8):
        page.send("hint")
    assert "7.41%" not in page.sent and "7.41%" in page.press("Show the answer").text


def test_a_problem_that_a_rule_fills_in_is_not_asked(opened):
    assert "too many hypotheses to work by hand" in opened("from=locomotive").text


@pytest.mark.parametrize("name", [name for name in (*LESSONS, *GALLERY) if not built_in(name).rule])
def test_any_built_in_problem_can_be_asked(opened, name):
    scenario = built_in(name)
    page = opened(f"from={name}").send("hint").answer(str(scenario.update().prior[scenario.asked]))
    assert scenario.story in page.text and MOVED not in page.text
    assert "leave the prior" in page.text or "Right" in page.text


def asked_as_a_question(lesson, query):
    [[action, address]] = reply_to({"query": query, "want": "practice"}, lesson_page(lesson))["then"]
    assert action == "go"
    return address.removeprefix("practice?")


def test_a_lessons_moved_numbers_are_asked_and_handed_out(opened):
    page = opened(asked_as_a_question("covid", "prior=0.5,0.5&view=tree&v=1")).answer("80/81")
    assert "Right: 80/81" in page.text and MOVED in page.text
    assert page.hand_out("link").shared() == "from=covid&prior=0.5,0.5&v=1"
    assert built_in("covid").story in unescape(page.hand_out("worksheet").saved[1])
    assert "80/81" in page.hand_out("answer-key").saved[1]


def test_dependent_tests_are_not_called_independent(opened):
    page = opened(asked_as_a_question("independence", "echo=0.5&v=1"))
    assert "independent" not in page.text and "P(positive | hypothesis, earlier clue)" in page.text
    assert "Right" in page.answer(str(Fraction(80 * 90, 80 * 90 + 999 * Fraction(101, 2)))).text


def test_a_teachers_story_stays_text(opened):
    story = "<img src=x> **bold** $5 [link](x)"
    own = replace(built_in("cab"), title="<i>Mine</i>", story=story, teaching=Teaching())
    page = opened(f"s={pack(own)}&v=1")
    assert story in page.text and "<i>Mine</i>" in page.text


def test_a_teacher_hands_out_the_set_just_typed(opened):
    page = opened("seed=7").hand_out("worksheet", level="3", length="4", seed="41")
    name, sheet = page.saved
    assert name == "bayes worksheet 41" and QuestionSet(3, 4, 41).questions[-1].facts in unescape(sheet)
    assert page.reloaded().values["box seed"] == "41"
    assert "The length must be" in page.hand_out("start", length="0").values["trouble"]
    page.hand_out("start", length="4", seed="42", parts="1").press("Next question")
    assert page.shared() == "seed=42&level=3&length=4&parts=1"


def test_one_question_of_a_set_has_a_link_of_its_own(opened):
    page = opened("seed=7&length=5&question=4")
    assert QuestionSet(None, 5, 7).questions[3].text in opened(page.hand_out("link", "one").shared()).text


def test_a_teacher_makes_versions_of_their_problem(opened):
    own = replace(built_in("cab"), story="In 1972, 15% of the cabs were Blue.", teaching=Teaching())
    page = opened(f"s={pack(own)}&v=1").hand_out(
        "moodle", "versions", **{"from A": "30", "to A": "0.4", "versions": "4"}
    )
    boxes = moodle_boxes(page.saved[1])
    assert [box.group for box in boxes] == ["The cab witness"] * 4 and not any("15%" in box.text[:20] for box in boxes)
    assert page.values["preview"].partition(". ")[2] in boxes[0].text and page.values["preview"].startswith("A = ")
    assert "1972" in page.values["warning"] and "“0.4” was read as 40%" in page.values["warning"]
    assert "The range of P(Blue): “x”" in page.hand_out("preview", "versions", **{"to A": "x"}).values["trouble"]
