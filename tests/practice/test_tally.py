from functools import reduce

from bayesviz.practice import generate, mark
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.tally import Tally


def answering(tally, question, *texts):
    return reduce(lambda so_far, text: so_far.after(question, mark(question, text)), texts, tally)


def test_a_fresh_tally(covid):
    assert (Tally().score, Tally().commonest, Tally().knows(covid)) == ("No answers yet", None, False)


def test_each_question_scores_once(covid):
    tally = answering(answering(Tally(), covid, "80%", "7.4%", "7.4%"), generate(7), "48/65", "1%")
    assert tally.score == "2 of 2 right, 1 at the first try"
    assert tally.knows(covid)


def test_an_answer_that_was_shown_earns_nothing(covid):
    tally = answering(Tally().after_showing(covid), covid, "7.4%")
    assert (tally.score, tally.knows(covid)) == ("0 of 1 right", True)


def test_the_commonest_mistake_is_the_one_made_on_most_questions(covid):
    tally = answering(Tally(), covid, "80%", "0.1%", "0.1%", "0.1%")
    assert tally.commonest is MistakeKind.PRIOR
    tally = answering(tally, generate(7), "48/60", "48/400")
    assert (tally.commonest, tally.commonest.lesson) == (MistakeKind.LIKELIHOOD, "sweater")
