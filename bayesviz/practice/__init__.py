"""Questions to practise on, the mistake behind a wrong answer, and homework on paper or as a quiz file."""

from bayesviz.practice.canvas import qti
from bayesviz.practice.family import Family
from bayesviz.practice.generate import generate
from bayesviz.practice.marking import mark, mark_part
from bayesviz.practice.mistakes import mistakes
from bayesviz.practice.moodle import moodle_xml
from bayesviz.practice.parts import parts
from bayesviz.practice.question import Question
from bayesviz.practice.sets import QuestionSet
from bayesviz.practice.worksheet import answer_key, worksheet

__all__ = [
    "Family",
    "Question",
    "QuestionSet",
    "answer_key",
    "generate",
    "mark",
    "mark_part",
    "mistakes",
    "moodle_xml",
    "parts",
    "qti",
    "worksheet",
]
