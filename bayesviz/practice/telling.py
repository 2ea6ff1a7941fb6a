"""The questions of levels 1 to 5: a function for each way to tell a story, with numbers picked by a draw."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from bayesviz.bayes import Update
from bayesviz.live import digits
from bayesviz.model import Model
from bayesviz.practice.draw import Draw
from bayesviz.practice.question import Question, Rows
from bayesviz.practice.story import LabellingStory, ManyGroupsStory, OneClueStory, Result, ScreeningStory, Story
from bayesviz.practice.whole_counts import SMOOTHING, Counts
from bayesviz.theorem.wording import OR, Wording, listed

CLASS_SIZES = ((4, 8), (6, 10), (8, 10), (6, 14), (8, 18), (10, 18))  # once smoothed, they divide easily


def in_counts(story: ScreeningStory, draw: Draw) -> Question:
    question = screened(story, draw, "", story.sign)
    size, (first, second) = draw.of("size").pick(story.sizes), story.groups
    have, lack = (digits.count(size * question.update.prior[group.name]) for group in (first, second))
    hits, false_alarms = (digits.count(size * question.update.joint[group.name]) for group in (first, second))
    facts = (
        f"{story.scene} Out of {digits.count(size)} {story.population}, {have} {first.many}. "
        f"Of these, {hits} {story.sign.many}. Of the {lack} others, {false_alarms} {story.sign.many} too. "
        f"One of the {story.population} that {story.sign.many} is picked at random."
    )
    return replace(question, facts=facts, wording=replace(question.wording, size=size), in_counts=True)


def in_percentages(story: ScreeningStory, draw: Draw) -> Question:
    return screened(story, draw, f"A {story.noun} picked at random {story.sign.one}.", story.sign)


def negative(story: ScreeningStory, draw: Draw) -> Question:
    return screened(story, draw, f"A {story.noun} picked at random {story.no_sign.one}.", story.no_sign, either=True)


def repeated(story: ScreeningStory, draw: Draw) -> Question:
    return _twice(story, draw, f"{story.sign.one} both times", story.sign)


def conflicting(story: ScreeningStory, draw: Draw) -> Question:
    return _twice(story, draw, f"{story.sign.one} the first time but {story.no_sign.one} the second", story.no_sign)


def among_many(story: ManyGroupsStory, draw: Draw) -> Question:
    update = model_of(story, draw, story.sign).given(**{story.variable: story.sign.name})
    asked = draw.of("asked").pick(story.groups).name
    wording = wording_of(story, story.variable, story.sign)
    facts = f"{facts_of(story, update)} {story.seen}"
    ask = f"{story.which} {_ask(wording, asked)}"
    return Question(facts, ask, update, asked, wording, asks_winner=True, preamble=story.which)


def from_table(story: LabellingStory, draw: Draw) -> Question:
    counts, asked = _counts(story, draw), draw.of("asked").pick(story.groups).name
    wording = Wording(story.population, claims=_claims(story))
    seen = listed([getattr(feature, counts.observed[feature.name]) for feature in story.features])
    facts = (
        f"{story.facts.format(total=digits.count(sum(counts.totals.values())))} "
        f"The table shows how many of each class have each feature. A new {story.noun} {seen}."
    )
    preamble = (
        "Use Naive Bayes, with the priors as counted and each likelihood smoothed to "
        f"(count + {SMOOTHING}) / (class size + {2 * SMOOTHING}). "
        "On paper, find each class’s score, the natural log of its joint probability."
    )
    ask = f"{preamble} {_ask(wording, asked)}"
    return Question(facts, ask, counts.update(), asked, wording, _rows(story, counts), counts=counts, preamble=preamble)


def screened(story: ScreeningStory, draw: Draw, seen: str, *results: Result, either: bool = False) -> Question:
    """Asks about the first group, or about either."""
    model = model_of(story, draw, story.sign, story.no_sign)
    wording = wording_of(story, story.variable, story.sign, story.no_sign)
    asked = (draw.of("asked").pick(story.groups) if either else story.groups[0]).name
    facts = f"{facts_of(story, model.given(**{story.variable: story.sign.name}))} {seen}"
    update = model.given(**{story.variable: [result.name for result in results]})
    again = f"Now suppose that on a second check the {story.noun} {results[0].one} again. {independence(story)}"
    return Question(facts, _ask(wording, asked), update, asked, wording, again=again if story.again else "")


def _twice(story: ScreeningStory, draw: Draw, outcome: str, second: Result) -> Question:
    return screened(story, draw, f"{story.again}, and {outcome}. {independence(story)}", story.sign, second)


def independence(story: Story) -> str:
    return f"Assume that the two results are independent, given whether the {story.noun} {story.groups[0].one}."


def percentage(draw: Draw, options: tuple[float, ...]) -> Fraction:
    return Fraction(str(draw.pick(options))) / 100


def model_of(story: OneClueStory, draw: Draw, sign: Result, no_sign: Result | None = None) -> Model:
    *firsts, last = story.groups
    prior = {group.name: percentage(draw.of("prior", group.name), group.priors) for group in firsts}
    prior[last.name] = 1 - sum(prior.values(), Fraction())
    rates = {group.name: percentage(draw.of("rate", group.name), group.rates) for group in story.groups}
    rest = {no_sign.name: {name: 1 - rate for name, rate in rates.items()}} if no_sign else {}
    return Model(prior, {story.variable: {sign.name: rates, **rest}})


def facts_of(story: OneClueStory, signalled: Update) -> str:
    def percentages(shares: Mapping[str, Fraction]) -> list[str]:
        return [digits.percent(share) for share in shares.values()]

    return story.facts.format(prior=percentages(signalled.prior), rate=percentages(signalled.likelihood))


def _claims(story: Story) -> dict[str, str]:
    return {group.name: f"the {story.noun} {group.one}" for group in story.groups}


def wording_of(story: Story, variable: str, *results: Result) -> Wording:
    given = {variable: {result.name: result.given for result in results}}
    counted = {variable: {result.name: f"{result.many}{OR}{result.one}" for result in results}}
    return Wording(story.population, claims=_claims(story), given=given, counted=counted)


def _ask(wording: Wording, asked: str) -> str:
    return f"What is the probability that {wording.claims[asked]}?"


def _counts(story: LabellingStory, draw: Draw) -> Counts:
    totals = dict(zip((group.name for group in story.groups), draw.of("sizes").pick(CLASS_SIZES), strict=True))
    present = {
        feature.name: {
            name: (total * draw.of(feature.name, name).pick(range(least, most + 1)) + 50) // 100
            for (name, total), (least, most) in zip(totals.items(), feature.rates, strict=True)
        }
        for feature in story.features
    }
    return Counts(totals, present, {name: draw.of("seen", name).pick(("present", "absent")) for name in present})


def _rows(story: LabellingStory, counts: Counts) -> Rows:
    rows = {f"all {story.population}": counts.totals}
    rows |= {feature.present: counts.present[feature.name] for feature in story.features}
    return (("Class", *counts.totals), *((name, *map(digits.count, row.values())) for name, row in rows.items()))
