"""A problem that a rule fills in. It has too many hypotheses to name, so its page is about their mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import cast

from bayesviz.bayes import Update
from bayesviz.draw.elements import Content
from bayesviz.lessons.rate.beliefs import LIKELIHOOD, PRIOR
from bayesviz.live import N, plain
from bayesviz.model import Observation
from bayesviz.scenario.kind import Account, Kind, Showing
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem import ordered_sentences as told
from bayesviz.theorem.exports.latex_text import escaped
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.order import Order
from bayesviz.theorem.rule import PRIORS, RULES, RuleModel
from bayesviz.theorem.views.ordered import heights_alone, order_of, ordered
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.walk import Step


@dataclass(frozen=True)
class Ruled(Kind):
    filled: RuleModel

    observable = False
    askable = False

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        return cast("Update[N]", self.filled.observe(observed))

    def guessed(self, observed: Sequence[Observation], numbers: Numbers) -> Fraction:
        if self.filled.rule.name != "binomial":
            raise ValueError("The room guesses a chance, and the answer to this problem is not one.")
        return Fraction(plain(Order(self.filled.rule.values).belief(self.filled.observe(observed).posterior).mean))

    def views(self, showing: Showing) -> Sequence[View]:
        update, order = showing.problem.whole, order_of(showing.problem)
        prior = partial(heights_alone, order, update.prior, "prior", PRIOR)
        likelihood = partial(heights_alone, order, update.likelihood, "likelihood, relative to the tallest", LIKELIHOOD)
        return VIEWS["ordered"], View.of_frame("prior", "", prior), View.of_frame("likelihood", "", likelihood)

    def steps(self, showing: Showing) -> Sequence[Step]:
        return told.steps(showing.problem)

    def formula(self, showing: Showing) -> Content:
        return told.likelihood_formula(self.filled.rule)

    def account(self, showing: Showing) -> Account:
        problem, of_a_chance = showing.problem, self.filled.rule.name == "binomial"
        description, overview = partial(told.description, problem), partial(ordered, problem)
        return Account(len(problem.evidence) + 44, description, told.summary(problem), overview, guessing=of_a_chance)

    def report(self, usual: Report, showing: Showing) -> Report:
        rule, problem = self.filled.rule, showing.problem
        first, last, step = map(rule.written, (rule.first, rule.last, rule.step))
        given = (
            f"There are {len(rule.values):,} hypotheses, from {first} to {last} in steps of {step}. "
            f"Prior: {PRIORS[rule.prior]}. Likelihood: {RULES[rule.name]}."
        )
        asked = f"The posterior of {problem.asked_name} is {problem.chance(problem.asked.posterior)}."
        return replace(usual, working=[escaped(given), told.likelihood_latex(rule), escaped(asked)])
