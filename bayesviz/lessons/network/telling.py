"""What /network says: its answer, the walk-through, and whether two nodes are independent."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from bayesviz.bayes import Observation, Update
from bayesviz.draw.elements import Content, Element, el, phrase
from bayesviz.lessons.network.arrows import are_separated, confounded, other_cause
from bayesviz.lessons.network.groups_view import Groups, Treated
from bayesviz.lessons.network.inference import all_at_once, naive
from bayesviz.lessons.network.nodes import event
from bayesviz.lessons.network.question import NetworkQuestion
from bayesviz.live import Flag, Number, Text, digits, every, no, same
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem import sentences
from bayesviz.theorem.problem import Problem, chance_of, posterior_or_zero
from bayesviz.theorem.walk import Step

IMPOSSIBLE = "No answer (0/0): with these tables, {event} cannot happen."
IMPOSSIBLE_TOGETHER = "No answer (0/0): with these tables, {event} cannot happen with what was seen before it."
NAIVE = "{method} is the network with one parent. It takes {one} and {other} to be independent, given {asked}."
ARROWS = "Each arrow runs from a parent to a node whose chances depend on it. Each node has a table of them."
BETWEEN = "In truth {one} and {other} are linked through {link}. Even given {asked}, one is news about the other."
LINKED = "In truth {one} and {other} are linked. Even given {asked}, one is news about the other."
CHAIN = "So take each clue given those before it. If {rival}, the chance of {clue} is not {alone}, but {after}."
SQUARE = "The tables give {asked} a prior, and the evidence a likelihood. So it is the same square as ever."
AWAY = "Now learn that {cause}. That {explains} the evidence, and the chance falls from {before} to {after}."
NOT_AWAY = "Now learn that {cause}, another cause of the evidence. The chance goes from {before} to {after}."
REVERSED = "{one} is higher for each {group}, yet lower when pooled: {own} against {theirs}. That is {paradox}."
POOLED = "Pooled, {one} has {own} and {other} {theirs}. To compare them fairly, look within each {group}."
SEPARATED = "{given}, {asked} is {verdict} of {other}, whatever the tables hold."
BALANCED = "{given}, {asked} is {verdict} of {other}, but only with these numbers."
CONNECTED = "{given}, {asked} is {verdict} of {other}."


def _bold(text: Text) -> Element:
    return el("b", el("bdi", text))


@dataclass(frozen=True)
class Telling:
    question: NetworkQuestion
    problem: Problem

    @cached_property
    def dependent(self) -> tuple[str, str] | None:
        """The first two clues that the arrows do not make independent, given the asked node."""
        nodes, asked = self.question.nodes, self.question.asked
        pairs = combinations((name for name in self.question.given if name != asked), 2)
        seen = list(self.question.given)
        return next(
            (
                pair
                for pair in pairs
                if not are_separated(
                    nodes, *pair, [asked, *(one for one in seen[: seen.index(pair[1])] if one != pair[0])]
                )
            ),
            None,
        )

    @cached_property
    def naive(self) -> Update[Number]:
        return self.question.named(naive(self.question.nodes, self.question.asked, self.question.seen))

    @cached_property
    def cause(self) -> Observation | None:
        """Another cause of the evidence, which may explain it away."""
        name = other_cause(self.question.nodes, self.question.asked, self.question.given)
        return (name, self.question.nodes[name].values[0]) if name else None

    @cached_property
    def groups(self) -> Groups | None:
        pair = confounded(self.question.nodes, self.question.asked, self.question.given)
        return Groups(self.question, *pair) if pair else None

    def also_given(self, *more: Observation) -> Update[Number]:
        return self.question.named(all_at_once(self.question.nodes, self.question.asked, [*self.question.seen, *more]))

    def chance(self, update: Update[Number]) -> Text:
        return chance_of(self.problem.asked_name, update)

    def answer(self) -> Content:
        """If the evidence is impossible, it names the first observation that makes it so."""
        update, why = self.problem.ungrouped, list[Element]()
        for place, clue in enumerate(update.clues):
            is_first = (update.after(place).total > 0) & no(update.after(place + 1).total > 0)
            told = (IMPOSSIBLE_TOGETHER if place else IMPOSSIBLE).format(event=event(clue.variable, clue.outcome))
            why.append(el("span", told, when=is_first))
        naive = (" (naive:\u00a0", el("b", self.chance(self.naive)), ")") if self.dependent else None
        return el("span", sentences.answer(self.problem), naive, when=self.problem.possible), why

    def _beyond_naive(self, one: str, other: str) -> Iterator[Step]:
        nodes, asked, place = self.question.nodes, self.question.asked, list(self.question.given).index(other)
        names = {"one": _bold(one), "other": _bold(other), "asked": el("b.hue0", el("bdi", asked))}
        link = next((name for name in nodes[one].parents if name in nodes[other].parents and name != asked), "")
        yield Step("naive", phrase(NAIVE, method=el("b", "Naive Bayes"), **names), "one parent")
        yield Step("network", phrase(BETWEEN if link else LINKED, link=_bold(link), **names), "bare")
        rival = self.problem.columns[1]
        alone, after = (
            _bold(digits.percent(each.clues[place].likelihood[rival.name]))
            for each in (self.naive, self.problem.ungrouped)
        )
        clue = _bold(event(other, self.question.given[other]))
        yield Step(
            "chain",
            phrase(CHAIN, rival=el("b.hue1", el("bdi", rival.name)), clue=clue, alone=alone, after=after),
            "pieces",
        )

    def _explaining_away(self, cause: Observation) -> Step:
        later = self.also_given(cause)
        falls = (later.total > 0) & (posterior_or_zero(later)[self.problem.asked_name] < self.problem.asked.posterior)
        before, after = (el("b.hue0", self.chance(update)) for update in (self.problem.ungrouped, later))
        blanks = {"cause": _bold(event(*cause)), "explains": el("b", "explains away"), "before": before, "after": after}
        told = el("span", phrase(AWAY, **blanks), when=falls), el("span", phrase(NOT_AWAY, **blanks), when=no(falls))
        return Step("away", told, "away")

    def _pooling(self, groups: Groups) -> Step:
        """It compares the treatment that is seen with the first of the others."""
        name = event(groups.treatment, self.question.given[groups.treatment])
        one, other, *_ = sorted(groups.treated, key=lambda treated: treated.name != name)
        blanks = {"group": _bold(groups.group), "paradox": el("b", "Simpson’s paradox")}

        def told(template: str, first: Treated, second: Treated, when: Flag) -> Element:
            pooled = {"one": _bold(first.name), "own": _bold(first.overall), "theirs": _bold(second.overall)}
            return el("span", phrase(template, other=_bold(second.name), **pooled, **blanks), when=when)

        first, second = one.is_overturned_by(other), other.is_overturned_by(one)
        sentences = told(REVERSED, one, other, first), told(REVERSED, other, one, second)
        return Step("pooled", (sentences, told(POOLED, one, other, no(first | second))), "groups")

    def steps(self) -> list[Step]:
        question = self.question
        steps = [Step("question", sentences.step(self.problem, "question", 0), "bare")]
        if self.dependent:
            steps += self._beyond_naive(*self.dependent)
        else:
            square = phrase(SQUARE, asked=el("b.hue0", el("bdi", question.asked)))
            steps += [Step("network", ARROWS, "bare"), Step("square", square, "pieces")]
        steps.append(Step("answer", self.answer(), "naive" if self.dependent else "groups" if self.groups else "graph"))
        steps += [self._pooling(self.groups)] if self.groups else []
        steps += [self._explaining_away(self.cause)] if self.cause else []
        if (last := steps[-1]).name == "answer":
            return steps
        # Outside a walk-through, a page shows its last step's sentence.
        told = el("span", last.sentence, when=WALKING), el("span", self.answer(), when=no(WALKING))
        return [*steps[:-1], replace(last, sentence=told)]

    def _happens_to_be_independent(self, other: str) -> Flag:
        now = self.also_given()
        later = (self.also_given((other, value)) for value in self.question.nodes[other].values)
        return every(
            same(one.joint[name] * now.total, joint * one.total) for one in later for name, joint in now.joint.items()
        )

    def independence(self, other: str, named: Content) -> Content:
        """Of the asked node and another, which is `named` so."""
        question, asked = self.question, el("b.hue0", el("bdi", self.question.asked))

        given = "Given what is seen" if question.given else "With nothing seen"

        def told(template: str, verdict: str, when: Flag = True) -> Element:
            return el(
                "span", phrase(template, given=given, asked=asked, verdict=el("b", verdict), other=named), when=when
            )

        if are_separated(question.nodes, question.asked, other, question.given):
            return told(SEPARATED, "independent")
        balanced = self._happens_to_be_independent(other)
        return told(BALANCED, "independent", balanced), told(CONNECTED, "not independent", no(balanced))
