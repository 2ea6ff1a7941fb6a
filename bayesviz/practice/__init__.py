"""Questions to practise on, and the mistake behind a wrong answer."""

from bayesviz.practice.generate import LARGEST_SEED, generate
from bayesviz.practice.hints import Hint, hints
from bayesviz.practice.marking import Verdict, mark, mark_winner
from bayesviz.practice.mistakes import Kind, Mistake, mistakes, right_division
from bayesviz.practice.question import LEVELS, Question
from bayesviz.practice.regions import Division, Region
from bayesviz.practice.sets import LONGEST_SET, QuestionSet
from bayesviz.practice.tally import Tally
from bayesviz.practice.working import Step, result, working
from bayesviz.practice.worksheet import answer_key, worksheet

__all__ = [
    "LARGEST_SEED",
    "LEVELS",
    "LONGEST_SET",
    "Division",
    "Hint",
    "Kind",
    "Mistake",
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
    "mark_winner",
    "mistakes",
    "result",
    "right_division",
    "working",
    "worksheet",
]
