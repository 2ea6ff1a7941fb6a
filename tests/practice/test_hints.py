import re

from bayesviz.live import digits
from bayesviz.practice import Question, generate
from bayesviz.practice.hints import hints
from bayesviz.practice.working import working
from bayesviz.theorem.walk import Walk


def lines_of(steps):
    return [line for step in steps for line in (step.text, *step.lines)]


def test_hints_follow_the_walk_through(thousand):
    for question in thousand[:50]:
        beats = Walk(len(question.update.clues)).steps
        assert [hint.beat for hint in hints(question)] == [b for b in beats if b[0] not in ("rescale", "answer")]


def test_hints_keep_the_answer_and_the_working_gives_it(thousand):
    for question in thousand[:300]:
        answer, hinted = digits.percent(question.answer), " ".join(lines_of(hints(question)))
        given = {digits.percent(rate) for clue in question.update.clues for rate in clue.likelihood.values()}
        given |= {*map(digits.percent, question.update.prior.values()), *re.findall(r"[\d.]+%", question.facts)}
        assert answer not in set(re.findall(r"[\d.]+%", hinted)) - given
        assert any(line.endswith(answer) for line in lines_of(working(question)))


def test_hints_count_in_a_whole_population(covid):
    steps = {hint.beat[0]: hint for hint in hints(covid)}
    assert steps["prior"].lines == ("covid: 0.1% of 100,000 = 100", "healthy: 99.9% of 100,000 = 99,900")
    assert steps["evidence"].lines == ("covid: 80% of 100 = 80", "healthy: 1% of 99,900 = 999")
    assert not re.search(r"\d", " ".join(lines_of([steps["fraction"]])))


def test_a_negative_result_is_derived_from_the_rate_given():
    assert "P(passed | cracked) = 100% − 70% = 30%" in lines_of(hints(generate(1)))


def test_the_working_multiplies_adds_and_divides(computers):
    lines = lines_of(working(Question.of(computers.given(state="broken"), "Mac")))
    assert "Mac: 0.7 × 0.1 = 0.07" in lines
    assert lines[-2:] == ["P(broken) = 0.07 + 0.08 + 0.02 = 0.17", "P(Mac | broken) = 0.07 ÷ 0.17 = 7/17 ≈ 41.2%"]


def test_naive_bayes_is_worked_with_smoothing_and_named_logs():
    lines = lines_of(working(generate(0)))
    assert "P(no deadline | scam) = (1 + 1)/(8 + 2) = 2/10" in lines
    assert "scam: ln(8/26) + ln(8/10) + ln(2/10) + ln(7/10) ≈ −3.37" in lines
    assert any("natural logs (base e)" in line for line in lines)
