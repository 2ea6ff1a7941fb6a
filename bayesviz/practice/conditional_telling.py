"""The questions of levels 8 to 11, on tables, trees, total probability and independence."""

from dataclasses import replace

from bayesviz.live import digits
from bayesviz.model import Model
from bayesviz.practice.draw import Draw
from bayesviz.practice.question import Question
from bayesviz.practice.story import OneClueStory, ScreeningStory, SurveyStory
from bayesviz.practice.telling import facts_of, model_of, percentage, screened, wording_of

SURVEY_SIZES = (200, 400, 600, 1000)


def _to_fill(story: ScreeningStory, draw: Draw, instruction: str) -> Question:
    question = screened(story, draw, instruction, story.sign)
    return replace(question, ask=f"A {story.noun} picked at random {story.sign.one}. {question.ask}", in_parts=True)


def in_a_table(story: ScreeningStory, draw: Draw) -> Question:
    size = draw.of("size").pick(story.sizes)
    question = _to_fill(story, draw, f"Fill in the table for {digits.count(size)} {story.population}.")
    return replace(question, wording=replace(question.wording, size=size), to_fill="table")


def in_a_tree(story: ScreeningStory, draw: Draw) -> Question:
    instruction = "Fill in the probability of each branch of the tree, and of the two whole paths."
    return replace(_to_fill(story, draw, instruction), to_fill="tree")


def in_total(story: OneClueStory, draw: Draw) -> Question:
    update = model_of(story, draw, story.sign).given(**{story.variable: story.sign.name})
    ask = f"What is the probability that a {story.noun} picked at random {story.sign.one}?"
    wording = wording_of(story, story.variable, story.sign)
    return Question(facts_of(story, update), ask, update, story.groups[0].name, wording, finds="total")


def from_survey(independent: bool, story: SurveyStory, draw: Draw) -> Question:
    (first, second), size = story.groups, draw.of("size").pick(SURVEY_SIZES)
    prior, rate = percentage(draw.of("prior"), first.priors), percentage(draw.of("rate"), first.rates)
    other = (
        rate if independent else percentage(draw.of("other"), tuple(one for one in second.rates if one != rate * 100))
    )
    rates = {first.name: rate, second.name: other}
    table = {story.sign.name: rates, story.no_sign.name: {name: 1 - one for name, one in rates.items()}}
    update = Model({first.name: prior, second.name: 1 - prior}, {"answer": table}).given(answer=story.sign.name)
    rows = (
        (name, *(digits.count(size * share * row[name]) for row in table.values()))
        for name, share in update.prior.items()
    )
    facts = f"{story.facts.format(total=digits.count(size))} One {story.noun} is picked at random."
    wording = replace(wording_of(story, "answer", story.sign, story.no_sign), size=size)
    ask = f"What is P({first.name} and {story.sign.name})?"
    question = Question(facts, ask, update, first.name, wording, (("", *table), *rows))
    return replace(question, in_counts=True, in_parts=True, finds="joint")
