import pytest

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Box, Label
from bayesviz.lessons.built_in import built_in
from bayesviz.practice import Question, generate, mistakes
from bayesviz.practice.hints import hints
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.page.pictures import _step, quotients
from bayesviz.practice.parts import main_part
from bayesviz.practice.question import LEVELS
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.division import divisions


def drawn_ratio(quotient):
    """The outlined area above the bar over that below it, or None if it is marked as not to scale."""
    frame = Frame(640.0, 530.0)
    marks = list(divisions([quotient], frame))
    if any(isinstance(mark, Label) and "Not to scale" in mark.text for mark in marks):
        return None
    boxes = [mark for mark in marks if isinstance(mark, Box)]
    _, lower = (box.area for box in boxes if box.fill == frame.palette.tone("rule"))
    cells = [box.area.grown(-2) for box in boxes if box.fill == frame.palette.tone("evidence")]
    above, below = (sum(c.width * c.height for c in cells if (c.y > lower.y) is under) for under in (False, True))
    return above / below


def test_the_shaded_areas_divide_to_the_mistake_and_to_the_answer():
    measured = set()
    for question in (generate(seed, level) for level in LEVELS for seed in range(25)):
        for mistake in filter(lambda mistake: mistake.division, mistakes(question)):
            for quotient, value in zip(
                quotients(main_part(question), mistake), (mistake.value, question.answer), strict=True
            ):
                if ratio := drawn_ratio(quotient):
                    assert ratio == pytest.approx(value)
                    measured |= set() if quotient.right else {mistake.kind}
    assert measured == {
        *list(MistakeKind)[:11],
        MistakeKind.GROUP_LEFT_OUT,
        MistakeKind.ERROR_RATE,
        MistakeKind.STUDY_PREVALENCE,
    }


def test_a_wrong_hypothesis_is_not_folded_away():
    bowls = built_in("101-bowls")
    question = Question.of(bowls.update(), bowls.asked)
    mistake = next(mistake for mistake in mistakes(question) if "“Bowl 3”" in mistake.sentence)
    yours, right = quotients(main_part(question), mistake)
    shaded = [column.name for column in yours.problem.columns if yours.above.covers(column, yours.problem)]
    assert shaded == ["Bowl 3"]
    assert all(right.below.covers(column, right.problem) for column in right.problem.columns)


@pytest.mark.parametrize("level", LEVELS)
def test_the_square_is_never_blank_from_before_the_first_hint_to_the_last(level):
    question = generate(1, level)
    for taken in range(len(hints(question)) + 1):
        frame = Frame(640.0, 440.0, step=_step(question.problem, hints(question)[:taken]))
        boxes = [mark.area for mark in square_alone(question.problem, frame) if isinstance(mark, Box) and mark.shown]
        assert sum(area.width * area.height for area in boxes) > 0.25 * frame.width * frame.height
