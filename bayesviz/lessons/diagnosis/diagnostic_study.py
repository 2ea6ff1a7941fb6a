"""A test with two results, in the terms of a course on diagnosis."""

from dataclasses import dataclass
from fractions import Fraction

from bayesviz.bayes import ShownInNotebooks
from bayesviz.draw.elements import Content
from bayesviz.exact import probability, require
from bayesviz.lessons.diagnosis.study import Row, Study
from bayesviz.model import Model
from bayesviz.theorem.confidence import Interval
from bayesviz.theorem.levels import CONFIDENCE_LEVEL
from bayesviz.theorem.two_by_two import CELL_NAMES, SHARES, TwoByTwo
from bayesviz.theorem.whole_numbers import whole_number

RATIOS = {"lr_positive": "positive", "lr_negative": "negative"}


@dataclass(frozen=True, init=False)
class DiagnosticTest(ShownInNotebooks):
    """A test, from a study's true and false positives and negatives.

    A measure that would be 0/0 raises a ValueError that says why. No count is ever corrected.

    >>> test = DiagnosticTest(tp=90, fp=45, fn=10, tn=855)
    >>> test.sensitivity, test.ppv, test.lr_positive
    (Fraction(9, 10), Fraction(2, 3), Fraction(18, 1))
    >>> test.at("1%").given(test="positive").posterior["sick"]
    Fraction(2, 13)
    """

    tp: int
    fp: int
    fn: int
    tn: int

    def __init__(self, tp: object, fp: object, fn: object, tn: object) -> None:
        for (cell, name), count in zip(CELL_NAMES.items(), (tp, fp, fn, tn), strict=True):
            object.__setattr__(self, cell, whole_number(count, f"The {name} ({cell})"))
        _ = self.study  # which refuses a table of zeros

    @classmethod
    def of(cls, study: Study) -> "DiagnosticTest":
        """From a study with two results, of which the first is the positive one."""
        positive, negative = study.rows.values()
        return cls(*positive, *negative)

    @property
    def study(self) -> Study:
        return Study({"positive": Row(self.tp, self.fp), "negative": Row(self.fn, self.tn)})

    @property
    def two_by_two(self) -> TwoByTwo[int]:
        return self.study.two_by_two

    @property
    def prevalence(self) -> Fraction:
        """The share of the study's people who are sick."""
        return self.study.prevalence

    @property
    def sensitivity(self) -> Fraction:
        """The share of the sick who test positive."""
        return Fraction(*self.counts("sensitivity"))

    @property
    def specificity(self) -> Fraction:
        """The share of the healthy who test negative."""
        return Fraction(*self.counts("specificity"))

    @property
    def ppv(self) -> Fraction:
        """The share of the study's positives who are sick."""
        return Fraction(*self.counts("ppv"))

    @property
    def npv(self) -> Fraction:
        """The share of the study's negatives who are healthy."""
        return Fraction(*self.counts("npv"))

    @property
    def lr_positive(self) -> Fraction | float:
        """What a positive result multiplies the odds by: `math.inf` if there are no false positives."""
        return self.study.ratio("positive")

    @property
    def lr_negative(self) -> Fraction | float:
        """What a negative result multiplies the odds by: `math.inf` if there are no true negatives."""
        return self.study.ratio("negative")

    def counts(self, name: str) -> tuple[int, int]:
        """The numerator and the denominator of a share, by its name."""
        return self.study.division(name)

    def interval(self, name: str, level: object = CONFIDENCE_LEVEL) -> Interval:
        """A measure's confidence interval: Wilson's for a share, and by the log method for a likelihood ratio."""
        require(name := str(name).lower(), [*SHARES, *RATIOS, "prevalence"], "measure")
        study = self.study
        return study.ratio_interval(RATIOS[name], level) if name in RATIOS else study.share_interval(name, level)

    def at(self, prevalence: object) -> Model:
        """A model of "sick" and "healthy" at this prevalence, whose variable `test` is "positive" or "negative"."""
        return self.study.at(probability(prevalence))

    def _markup(self) -> Content:
        from bayesviz.lessons.diagnosis.study_card import study_markup  # which imports this file

        return study_markup(self)
