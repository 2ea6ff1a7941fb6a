"""The page of a problem that a rule fills in. It has too many hypotheses to name, so it is about their mean."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from bayesviz.draw.elements import Content
from bayesviz.draw.palette import LIKELIHOOD, PRIOR
from bayesviz.live import plain
from bayesviz.scenario.rule_kind import RuleKind
from bayesviz.stage.kind_page import KindPage, OwnWorking
from bayesviz.theorem import ordered_sentences as told
from bayesviz.theorem.exports.latex_text import escaped
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.order import Order
from bayesviz.theorem.rule import PRIORS, RULES
from bayesviz.theorem.views.ordered import heights_alone, order_of, ordered
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.walk import Step


class RulePage(KindPage[RuleKind]):
    askable = False

    def own_answer(self) -> Fraction:
        if self.kind.filled.rule.name != "binomial":
            raise ValueError("The room guesses a chance, and the answer to this problem is not one.")
        return Fraction(
            plain(Order(self.kind.filled.rule.values).belief(self.kind.filled.observe(self.observed).posterior).mean)
        )

    def views(self) -> Sequence[View]:
        update, order = self.problem.ungrouped, order_of(self.problem)
        prior = partial(heights_alone, order, update.prior, "prior", PRIOR)
        likelihood = partial(heights_alone, order, update.likelihood, "likelihood, relative to the tallest", LIKELIHOOD)
        return VIEWS["ordered"], View.of_frame("prior", "", prior), View.of_frame("likelihood", "", likelihood)

    def steps(self) -> Sequence[Step]:
        return told.steps(self.problem)

    def formula(self) -> Content:
        return told.likelihood_formula(self.kind.filled.rule)

    def own_working(self) -> OwnWorking:
        problem, of_a_chance = self.problem, self.kind.filled.rule.name == "binomial"
        description, overview = partial(told.description, problem), partial(ordered, problem)
        return OwnWorking(
            len(problem.evidence) + 44, description, told.summary(problem), overview, guessing=of_a_chance
        )

    def report(self, usual: Report) -> Report:
        rule, problem = self.kind.filled.rule, self.problem
        first, last, step = map(rule.written, (rule.first, rule.last, rule.step))
        given = (
            f"There are {len(rule.values):,} hypotheses, from {first} to {last} in steps of {step}. "
            f"Prior: {PRIORS[rule.prior]}. Likelihood: {RULES[rule.name]}."
        )
        asked = f"The posterior of {problem.asked_name} is {problem.chance(problem.asked.posterior)}."
        return replace(usual, working=[escaped(given), told.likelihood_latex(rule), escaped(asked)])
