"""What the editor says and offers when a story's numbers are not its table's."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from bayesviz.editor.draft import Draft, Offer
from bayesviz.editor.true_story import LEFT_OUT, contradicted, with_written
from bayesviz.exact import quoted
from bayesviz.practice.mentions import Mention, NotWhole
from bayesviz.practice.question import stated
from bayesviz.practice.stale_numbers import Stale
from bayesviz.scenario.scenario import Scenario

MOST_NAMED = 3
DIFFERS = "The story has {number}, but in the table {name} is {value}."
LACKING = "The story has {numbers}, which the table does not bear out."
MEANWHILE = f"Until that is settled, others see {LEFT_OUT} there."


def story_remarks(draft: Draft, scenario: Scenario) -> tuple[list[str], list[Offer]]:
    if not (stale := contradicted(scenario)):
        return [], []

    def offer(label: str, written: Mapping[Mention, str]) -> Offer:
        return Offer(label=label, draft=draft.model_copy(update={"story": with_written(scenario.story, written)}))

    named = list(stale.items())[:MOST_NAMED]
    told = [
        DIFFERS.format(number=quoted(mention.text), name=given.name, value=stated(given.value))
        for mention, given in named
        if given
    ] or [LACKING.format(numbers=", ".join(quoted(mention.text) for mention, _ in named))]
    offers = [offer(f"Write {', '.join(written.values())} in the story", written) for written in _corrections(stale)]
    kept = offer("The story is right", {mention: f"{{{mention.text}}}" for mention in stale})
    return [*told, MEANWHILE], [*offers, kept]


def _corrections(stale: Stale) -> Iterator[dict[Mention, str]]:
    """A lone 95% may have told of a likelihood's opposite. If that is the nearer to it, it is offered too."""
    values = {mention: given.value for mention, given in stale.items() if given}
    if len(values) < len(stale) or len(stale) > MOST_NAMED:
        return
    readings, (mention, value) = [values], next(iter(values.items()))
    old = (mention.value or Fraction()) / (100 if mention.is_listed else 1)
    if len(values) == 1 and abs(1 - value - old) < abs(value - old):
        readings.append({mention: 1 - value})
    for reading in readings:
        with suppress(NotWhole):
            yield {one: one.with_chance(chance, in_hundredths=one.is_listed) for one, chance in reading.items()}
