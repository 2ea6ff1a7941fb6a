import json
from dataclasses import replace
from fractions import Fraction
from html import unescape

import pytest

from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.live import digits
from bayesviz.practice import QuestionSet, generate, mistakes, parts
from bayesviz.practice.hints import hints
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.page.progress import MOST_ATTEMPTS, Attempt, Progress
from bayesviz.practice.question import LEVELS
from bayesviz.scenario.packing import pack
from bayesviz.scenario.scenario import Teaching
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.practice.page.practising import Browser
from tests.replay import text_of


@pytest.fixture
def opened(replay):
    return lambda query="", stored=None: Browser(replay, query, stored)


def test_a_seed_opens_its_question_and_leads_to_the_next(opened):
    page = opened("seed=7&level=2")
    assert generate(7, 2).text in page.text
    page.answer("1%").press("Next question")
    assert page.params == {"seed": "8", "level": "2"}
    assert generate(8, 2).text in page.text and "Not yet" not in page.text and page.typed == ""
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
        ("seed=7&level=12", "The level must be"),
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
    assert page.press("Question 1").typed == "99.9%"
    assert "No answers yet" in page.press("Start again").reloaded().text


def test_a_single_question_is_forgotten_with_its_tab(opened):
    page = opened("from=covid").press("Show the answer")
    assert "7.41%" in page.reloaded().text
    assert "7.41%" not in opened("from=covid", {"device": page.stored["device"]}).text


def test_what_was_typed_outlasts_a_hint_and_a_look_at_another_question(opened):
    page = opened("seed=7&length=3").send("hint", answers=["48/"])
    assert page.typed == "48/"
    page.type("48/6").press("Next question").press("Next question").press("Previous")
    assert page.typed == "48/6" and "Hints so far" in page.text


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
    assert forms[0] in page.press("Show the answer").text and forms[0] in page.sent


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
    assert scenario.story in page.text
    assert "leave the prior" in page.text or "Right" in page.text


def asked_as_a_question(lesson, query):
    [[action, address]] = reply_to({"query": query, "want": "practice"}, PAGES[lesson])["then"]
    assert action == "go"
    return address.removeprefix("practice?")


def test_a_lessons_moved_numbers_are_asked_and_handed_out(opened):
    page = opened(asked_as_a_question("covid", "prior=0.5,0.5&view=tree&v=1")).answer("80/81")
    assert "Right: 80/81" in page.text and built_in("covid").story not in page.text
    assert page.hand_out("link").shared() == "u=1&from=covid&prior=0.5,0.5&v=1"
    sheet = unescape(page.hand_out("worksheet").saved[1])
    assert built_in("covid").story not in sheet and "<td>50%</td><td>50%</td>" in sheet
    assert "80/81" in page.hand_out("answer-key").saved[1]


def test_dependent_tests_are_not_called_independent(opened):
    page = opened(asked_as_a_question("independence", "echo=0.5&v=1"))
    assert "independent" not in page.text and "P(positive | hypothesis, earlier clue)" in page.text
    assert "Right" in page.answer(str(Fraction(80 * 90, 80 * 90 + 999 * Fraction(101, 2)))).text


def test_a_teachers_story_stays_text(opened):
    story = "<img src=x> **bold** $x$ [link](x)"
    own = replace(built_in("cab"), title="<i>Mine</i>", story=story, teaching=Teaching())
    page = opened(f"s={pack(own)}&v=1")
    assert story in page.text and "<i>Mine</i>" in page.text


def test_a_teacher_hands_out_the_set_just_typed(opened):
    page = opened("seed=7").hand_out("worksheet", level="3", length="4", seed="41")
    name, sheet = page.saved
    assert name == "bayes worksheet 41" and QuestionSet(3, 4, 41).questions[-1].facts in unescape(sheet)
    assert page.reloaded().box("seed") == "41"
    assert "The length must be" in page.hand_out("start", length="0").values["trouble"]
    page.hand_out("start", length="4", seed="42", parts="1").press("Next question")
    assert page.shared() == "u=1&seed=42&level=3&length=4&parts=1&v=1"


def test_one_question_of_a_set_has_a_link_of_its_own(opened):
    page = opened("seed=7&length=5&question=4")
    assert QuestionSet(None, 5, 7).questions[3].text in opened(page.hand_out("link", "one").shared()).text


@pytest.mark.parametrize("leave", ["Next question", "Show the answer", "level", "problem", "start"])
def test_a_right_answer_that_was_not_checked_counts_however_the_question_is_left(opened, leave):
    page = opened("seed=7").type("48/65")
    ways = {
        "level": lambda: page.send("level", value="2", answers=["48/65"]),
        "problem": lambda: page.send("problem", value="from=cab", answers=["48/65"]),
        "start": lambda: page.hand_out("start"),
    }
    ways.get(leave, lambda: page.press(leave))()
    assert "1 of 1 right, 1 at the first try" in opened("seed=7", page.stored).text


def test_a_wrong_answer_that_was_not_checked_is_explained_before_the_question_is_left(opened):
    page = opened("seed=7").type("80%").press("Next question")
    assert page.params["seed"] == "7" and "turn the question round" in page.text
    assert page.press("Next question").params["seed"] == "8"


def test_the_last_answer_of_a_set_counts_without_check(opened):
    page = opened("seed=7&length=1").type(str(QuestionSet(None, 1, 7).questions[0].answer))
    assert "You got 1 of 1 right" in page.press("Finish the set").text


def test_an_answer_that_was_only_typed_outlasts_the_tab(opened):
    device = {"device": opened("seed=7&length=2").send("note", answers=["0.3"]).stored["device"]}
    assert opened("seed=7&length=2", device).typed == "0.3"
    assert "Question 1: typed, but not checked" in opened("seed=7&length=2&question=end", device).text


def test_starting_again_can_be_undone_and_so_can_that(opened):
    first, second, _ = QuestionSet(2, 3, 7).questions
    page = opened("seed=7&level=2&length=3").answer(str(first.answer)).press("Next").answer(str(second.answer))
    page = page.press("Start again").reloaded()
    assert "No answers yet" in page.text and "Question 1 of 3" in page.text
    page.answer("99.9%").press("Undo")
    assert "2 of 2 right" in page.text and "Question 2 of 3" in page.text
    assert "0 of 1 right" in page.press("Undo").text
    assert "Undo" not in opened("seed=8&level=2&length=3", page.stored).text
    assert "1 of 1 right" in opened("seed=7").answer("48/65").press("Start again").press("Undo").text


def test_a_sets_link_reopens_where_the_student_was(opened):
    link = "seed=7&length=5"
    device = {"device": opened(link).press("Next").press("Next").stored["device"]}
    assert "Question 3 of 5" in opened(link, device).text
    assert "Question 1 of 5" in opened(f"{link}&question=1", device).text
    assert "Question 1 of 5" in opened(link, device).press("Previous").press("Previous").reloaded().text


def test_progress_stored_before_places_and_keyed_boxes_still_opens(opened):
    solved = {"standing": ["tried", "solved", "at_once"]}
    device = {"attempts": {one.key: solved for one in QuestionSet(None, 5, 7).questions[:2]}}
    tab = {"latest": "seed=7&length=5", "handout_for": "seed=7&length=5", "handout": {"seed": "41"}}
    page = opened("seed=7&length=5", {"device": json.dumps(device), "tab": json.dumps(tab)})
    assert "Question 3 of 5" in page.text and "2 of 2 right" in page.text and page.box("seed") == "41"


@pytest.mark.parametrize("query", ["seed=741&level=2&length=12&parts=1", "seed=741", "from=covid&parts=1"])
def test_a_link_that_the_page_writes_is_refused_when_cut_anywhere(opened, query):
    link = opened(query).shared()
    assert PracticeLink.read(link) == PracticeLink.read(query)
    for end in range(1, len(link)):
        with pytest.raises(ValueError, match="cut off"):
            PracticeLink.read(link[:end])


@pytest.mark.parametrize(
    ("query", "name"),
    [("seed=7&lenght=5", "lenght"), ("levle=2", "levle"), ("from=covid&test.postive=0.5,0.5&v=1", "test.postive")],
)
def test_an_unknown_parameter_is_named(opened, query, name):
    page = opened(query, opened("seed=3").send("hint").stored)
    assert f"does not know “{name}”" in page.text and name not in page.query


def test_a_lesson_that_opens_on_other_numbers_keeps_them_in_its_files(opened):
    page = opened("from=independence")
    assert "50.5%" in page.text and "does not know" not in page.reloaded().text
    assert "50.5%" in page.hand_out("worksheet").saved[1] and "50.5%" in page.text
