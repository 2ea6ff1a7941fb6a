from fractions import Fraction

from bayesviz.lessons.built_in import built_in
from bayesviz.practice import Question
from bayesviz.practice.guesses import clusters


def named(lesson, *percentages):
    scenario = built_in(lesson)
    found = clusters(Question.of(scenario.update(), scenario.asked), [Fraction(str(p)) / 100 for p in percentages])
    return [(cluster.name, cluster.count, cluster.right) for cluster in found]


def test_a_rooms_guesses_at_a_test():
    assert named("covid", 80, 80, 78, 82, 99, 99, 99, 7, 8, 0.1, 50, 0, 100) == [
        ("the sensitivity", 4, False),
        ("the specificity", 3, False),
        ("about the right answer", 2, True),
        ("the prior", 1, False),
    ]


def test_a_problem_that_is_no_test_has_no_clinical_terms():
    assert named("computers", 10, 10, 70) == [("the likelihood", 2, False), ("the prior", 1, False)]
