"""The question of a poll: what its phones are shown, and what its guesses come to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from bayesviz.exact import at_most, probability
from bayesviz.live import digits
from bayesviz.poll.dot_plot import STACKS, stack_of
from bayesviz.poll.phone import question_script
from bayesviz.poll.teachers_poll import MOST_CLUSTERS, plot_inputs
from bayesviz.practice.guesses import Cluster, clusters
from bayesviz.practice.question import Question
from bayesviz.scenario import limits
from bayesviz.scenario.query import write_query
from bayesviz.stage import choices
from bayesviz.stage.common_requests import FINEST_TYPED
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.scenario_page import ScenarioPage
from bayesviz.stage.script import Script, encoded_all

SMALLEST_CLUSTER = Fraction(3, 100)  # fewer than this share of the room are not worth naming
IMPOSSIBLE = "This evidence is impossible, so there is no answer for the room to guess."


class Polled(Protocol):
    """Any question that a room can be asked. A guess is a number, which may stand for a choice."""

    @property
    def script(self) -> Script:
        """Of the phones' page, which holds no answer."""

    def read(self, text: str) -> Fraction: ...

    def revealed(self, guess: Fraction | None) -> dict[str, str]:
        """What a phone is told at the answer: a `lesson` to open, or a `verdict` to show."""

    def results(self, guesses: Sequence[Fraction]) -> dict[str, object]: ...


@dataclass(frozen=True)
class PollQuestion:
    script: Script  # of the phones' page, which holds no answer
    path: str
    params: Mapping[str, str]  # of the link to its answer
    view: str  # the tab whose sentence gives that answer, where the tabs have different ones
    answer: Fraction
    question: Question | None  # for its mistakes, where the answer is a posterior that can be worked by hand

    @classmethod
    def of(cls, page: ScenarioPage, query: str) -> "PollQuestion":
        at_most(limits.LINK_CHARACTERS, query, "characters in a poll’s problem")
        link = page.read(query)
        scenario, update = link.scenario, link.scenario.asked_update(link.numbers)
        still = LiveScenario(scenario, scenario.grouping(link.numbers), fixed=link.numbers)
        if not update.total and (scenario.kind.has_table or still.page.own_answer() is None):
            raise ValueError(IMPOSSIBLE)
        last = [step.name for step in still.display.steps].index("answer") + 1
        kept = {name: text for name, text in link.params.items() if name not in choices.PARAMETERS}
        view = "" if scenario.kind.has_table else scenario.kind.own_views[0]
        asked = question_script(still), page.path, {**kept, "step": str(last)}, view
        if (answer := still.page.own_answer()) is not None:
            return cls(*asked, answer, None)
        question = Question.of(update, scenario.asked, scenario.wording, independent=scenario.kind.independent)
        return cls(*asked, question.answer, question)

    def read(self, text: str) -> Fraction:
        if (guess := probability(text)).denominator > FINEST_TYPED:
            raise ValueError("A guess may have at most 18 decimal places.")
        return guess

    def revealed(self, guess: Fraction | None) -> dict[str, str]:
        return {"lesson": self.lesson(guess)}

    def lesson(self, guess: Fraction | None) -> str:
        """Where a phone goes afterwards, with its own guess."""
        own = {} if guess is None else {"guess": str(guess)}
        return f"{self.path}?{write_query({**self.params, **own})}"

    def results(self, guesses: Sequence[Fraction]) -> dict[str, object]:
        """The inputs of a closed poll's dot plot, and the step and tab that give its answer."""
        stacks = Counter(map(stack_of, guesses))
        found = clusters(self.question, guesses) if self.question else []

        def part(cluster: Cluster) -> str:
            return f"{round(100 * cluster.count / len(guesses)) or '<1'}%"

        least = SMALLEST_CLUSTER * len(guesses)
        near = "".join(f": {part(cluster)} of the room came close" for cluster in found if cluster.right)
        mistaken = [
            (one.value, f"{part(one)} gave {one.name}") for one in found if not one.right and one.count >= least
        ]
        callouts = [(self.answer, f"The answer is {digits.percent(self.answer)}{near}"), *mistaken[:MOST_CLUSTERS]]
        inputs = plot_inputs([stacks[place] for place in range(STACKS)], callouts)
        return {"inputs": encoded_all(inputs), "step": self.params["step"], "view": self.view}
