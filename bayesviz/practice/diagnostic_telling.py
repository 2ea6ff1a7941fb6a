"""The questions of levels 6 and 7, on predictive values and likelihood ratios."""

from dataclasses import replace
from fractions import Fraction

from bayesviz.bayes import Clue, Update
from bayesviz.live import digits
from bayesviz.model import Model
from bayesviz.practice.draw import Draw
from bayesviz.practice.question import Question, Rows, stated
from bayesviz.practice.stories import NEGATIVE, POSITIVE
from bayesviz.practice.story import DiagnosisStory, Result
from bayesviz.practice.telling import independence, percentage, wording_of

STUDY_SIZES = (400, 500, 1000, 2000)
CASES_AND_CONTROLS = ((100, 200), (200, 100), (200, 300), (300, 200))
RATIOS = {"positive": ("2.5", "3", "4", "5", "6", "8", "12"), "negative": ("0.1", "0.15", "0.2", "0.25", "0.3", "0.4")}


def from_rates(result: Result, story: DiagnosisStory, draw: Draw) -> Question:
    """A predictive value from the prevalence, sensitivity and specificity."""
    update = _update(result, story, draw)
    facts = f"Among {story.setting}, the prevalence of {story.condition} is {_prior(update)}. {_rates(story, update)}"
    return _predictive_value(result, story, update, facts)


def from_study(result: Result, story: DiagnosisStory, draw: Draw) -> Question:
    """A predictive value from a 2x2 table of counts."""
    update, size = _update(result, story, draw), draw.of("size").pick(STUDY_SIZES)
    facts = (
        f"In a study, {digits.count(size)} {story.setting} had {story.test} for {story.condition}. "
        "The table sets each result against the final diagnosis."
    )
    question = _predictive_value(result, story, update, facts)
    return replace(question, table=_counts(update, size), wording=replace(question.wording, size=size), in_counts=True)


def from_chosen_cases(result: Result, story: DiagnosisStory, draw: Draw) -> Question:
    """A predictive value from the 2x2 table of a study whose prevalence is not the patients'."""
    update, (cases, controls) = _update(result, story, draw), draw.of("sizes").pick(CASES_AND_CONTROLS)
    study = Update(Model(dict(zip(update.prior, (cases, controls), strict=True))).prior, update.clues)
    facts = (
        f"To assess {story.test} for {story.condition}, researchers chose {cases} people known to have it and "
        f"{controls} known not to. The table shows the results. The test is now used on {story.setting}, among whom "
        f"the prevalence is {_prior(update)}."
    )
    return replace(_predictive_value(result, story, update, facts), table=_counts(study, cases + controls), study=study)


def ratio_from_rates(result: Result, story: DiagnosisStory, draw: Draw) -> Question:
    """The likelihood ratio from the sensitivity and specificity, and then the post-test probability."""
    update = _update(result, story, draw)
    question = _post_test(story, update, f"{_rates(story, update)} This patient {result.one}.")
    return replace(question, in_parts=True)


def from_ratio(result: Result, story: DiagnosisStory, draw: Draw) -> Question:
    """The post-test probability from a likelihood ratio alone."""
    prior, ratio = _update(result, story, draw).prior, draw.of("ratio").pick(RATIOS[result.name])
    rates = dict(zip(prior, (Fraction(ratio), Fraction(1)), strict=True))
    update = Update(prior, (Clue("test", result.name, {result.name: rates}, relative=True),))
    seen = f"The patient has {story.test}, which is {result.name}. That result has a likelihood ratio of {ratio}."
    return _post_test(story, update, seen)


def _update(result: Result, story: DiagnosisStory, draw: Draw) -> Update:
    sick, well = story.groups
    prevalence = percentage(draw.of("prior"), sick.priors)
    sensitivity = percentage(draw.of("sensitivity"), sick.rates)
    # Were the two equal, taking one for the other could not be told from the answer.
    specificity = percentage(draw.of("specificity"), tuple(rate for rate in well.rates if rate != sensitivity * 100))
    positive = {sick.name: sensitivity, well.name: 1 - specificity}
    table = {"positive": positive, "negative": {name: 1 - rate for name, rate in positive.items()}}
    return Model({sick.name: prevalence, well.name: 1 - prevalence}, {"test": table}).given(test=result.name)


def _prior(update: Update) -> str:
    return stated(next(iter(update.prior.values())))


def _rates(story: DiagnosisStory, update: Update) -> str:
    table, (sick, well) = update.clues[0].table, update.prior
    sensitivity, specificity = stated(table["positive"][sick]), stated(table["negative"][well])
    return f"The test used is {story.test}, with a sensitivity of {sensitivity} and a specificity of {specificity}."


def _counts(update: Update, size: int) -> Rows:
    rows = (
        (result, *(digits.count(size * update.prior[name] * rate) for name, rate in rates.items()))
        for result, rates in update.clues[0].table.items()
    )
    return (("Result", *update.prior), *rows)


def _predictive_value(result: Result, story: DiagnosisStory, update: Update, facts: str) -> Question:
    asked = story.groups[result is NEGATIVE].name
    ask = f"What is the test’s {result.name} predictive value in these patients?"
    again = f"Now suppose that a patient tests {result.name} twice. {independence(story)}"
    return Question(facts, ask, update, asked, wording_of(story, "test", POSITIVE, NEGATIVE), again=again)


def _post_test(story: DiagnosisStory, update: Update, seen: str) -> Question:
    asked = story.groups[0].name
    facts = f"For one of the {story.setting}, a doctor puts the pre-test probability of {asked} at {_prior(update)}."
    ask = f"What is the post-test probability of {asked}?"
    return Question(f"{facts} {seen}", ask, update, asked, wording_of(story, "test", POSITIVE, NEGATIVE))
