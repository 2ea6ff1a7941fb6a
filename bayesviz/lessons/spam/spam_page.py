"""The page on which a new message is judged by the labelled ones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import cast

from bayesviz.draw.elements import Content, el
from bayesviz.lessons.spam.kind import Corpus
from bayesviz.lessons.spam.live_corpus import outline_of
from bayesviz.lessons.spam.message_cards import counting_steps, messages
from bayesviz.lessons.spam.messages_described import description, structure
from bayesviz.lessons.spam.messages_view import message_table
from bayesviz.live.blanks import length
from bayesviz.scenario.lesson_pattern import LessonPattern, lesson_filling
from bayesviz.scenario.pattern import Filling, Pattern
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.kind_page import Controls, KindPage
from bayesviz.theorem.exports.program import literal, posterior_lines, shares_of, written
from bayesviz.theorem.exports.report import Report, Table, tables_in
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import View
from bayesviz.theorem.walk import Step


class SpamPage(KindPage[Corpus]):
    slides_both_priors = False

    @cached_property
    def problem(self) -> Problem:
        """The pictures count the messages themselves."""
        return replace(self.usual_problem, given_population=len(self.kind.messages), is_sample=True, may_rescale=False)

    def views(self) -> Sequence[View]:
        draw = partial(message_table, self.kind.labelled, self.numbers.settings["smoothing"])
        read_out = partial(structure, self.kind.labelled)
        return [View("messages", "Messages", draw, says=description, structure=read_out), *super().views()]

    def steps(self) -> Sequence[Step]:
        own = counting_steps(self.problem, self.kind.labelled, self.numbers.settings["smoothing"])
        return [
            replace(step, view="messages", sentence=own[step.name], sliders=()) if step.name in own else step
            for step in super().steps()
        ]

    @staticmethod
    def pattern(scenario: Scenario, grouping: Grouping) -> tuple[Pattern, Filling] | None:
        outline, words, inputs = outline_of(cast("Corpus", scenario.kind))
        return LessonPattern.of(scenario, grouping, outline), lesson_filling(scenario.wording, words, inputs)

    def controls(self) -> Controls:
        does = ["param", "message"]
        box = el("input", value=self.kind.message, maxlength="200", key="message", does=does, enterkeyhint="done")
        note = el("p.note", self.kind.skipped, when=length(self.kind.skipped) > 0)
        return Controls(below=(el("label.new-message", el("h2", "The new message (type, then Enter)"), box), note))

    def exhibit(self, name: str) -> Content:
        return messages(self.problem, self.kind.labelled, self.numbers.settings["smoothing"], self.lit, self.online)

    def report(self, usual: Report) -> Report:
        judged = f"The new message is “{self.kind.message}”. {self.kind.skipped}".rstrip()
        learned = Table(judged, ("label", "message"), self.kind.messages)
        caption = "The share of each class’s messages that have the word."
        rates = [table._replace(caption=caption) for table in tables_in(self.exhibit("messages"))]
        return replace(usual, tables=[learned, *rates, *usual.tables])

    def program(self) -> Sequence[str]:
        problem, smoothing = self.problem, written(self.numbers.settings["smoothing"])
        return [
            "messages = [",
            *(f"    ({literal(label)}, {literal(text)})," for label, text in self.kind.messages),
            "]",
            "labels, texts = zip(*messages)",
            f"prior = {literal(shares_of(problem.ungrouped.prior))}",
            f'classifier = bv.TextClassifier(texts, labels, model="presence", smoothing="{smoothing}", prior=prior)',
            f"update = classifier.given({literal(self.kind.message)})",
            *posterior_lines(problem.ungrouped, problem.asked_name),
        ]
