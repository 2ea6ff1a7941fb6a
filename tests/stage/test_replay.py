"""What the stage's JavaScript makes of a lesson's record, against Python and against known answers."""

from fractions import Fraction

from bayesviz.stage.layout.pages import lesson_page
from bayesviz.stage.replies import reply_to


def lesson(name, query=""):
    return reply_to({"query": query}, lesson_page(name))


def test_a_slider_moves_the_answer_and_the_address(replay):
    stage = replay(lesson("covid"))
    assert (stage.answer[-5:], stage.query) == ("7.41%", "")
    stage.slide("Prior of COVID", Fraction(1, 2))
    assert (stage.answer[-5:], stage.query) == ("98.8%", "prior=0.5,0.5&v=1")
