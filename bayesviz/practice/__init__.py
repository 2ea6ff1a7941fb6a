"""Questions to practise on, the mistake behind a wrong answer, and homework on paper or as a quiz file."""

from bayesviz.practice.canvas import qti
from bayesviz.practice.divisions import Division, Region
from bayesviz.practice.family import Family
from bayesviz.practice.generate import LARGEST_SEED, generate
from bayesviz.practice.hints import Hint, hints
from bayesviz.practice.marking import Verdict, mark, mark_part, mark_winner
from bayesviz.practice.mistake import Kind, Mistake
from bayesviz.practice.mistakes import mistakes, right_division
from bayesviz.practice.moodle import moodle_xml
from bayesviz.practice.parts import Part, parts
from bayesviz.practice.question import LEVELS, Question
from bayesviz.practice.sets import LONGEST_SET, QuestionSet
from bayesviz.practice.tally import Tally
from bayesviz.practice.working import Step, result, working
from bayesviz.practice.worksheet import answer_key, worksheet

__all__ = [
    "LARGEST_SEED",
    "LEVELS",
    "LONGEST_SET",
    "Division",
    "Family",
    "Hint",
    "Kind",
    "Mistake",
    "Part",
    "Question",
    "QuestionSet",
    "Region",
    "Step",
    "Tally",
    "Verdict",
    "answer_key",
    "generate",
    "hints",
    "mark",
    "mark_part",
    "mark_winner",
    "mistakes",
    "moodle_xml",
    "parts",
    "qti",
    "result",
    "right_division",
    "working",
    "worksheet",
]
