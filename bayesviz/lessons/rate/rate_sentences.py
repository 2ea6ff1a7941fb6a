"""Each view's answer, and the walk-through from three kinds of coin to a curve."""

from itertools import starmap

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.palette import LIKELIHOOD, OTHER, POSTERIOR, PRIOR
from bayesviz.lessons.rate.beliefs import BETA_TABS, DRAWN_ORDER, RateBeliefs
from bayesviz.lessons.rate.beta import BetaUpdate
from bayesviz.lessons.rate.views.readings import beta_text, chance_above, estimates, interval_text, rate_text
from bayesviz.live import Flag, Number, Text, digits, has_word, no, same, where
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.theorem.views.ordered import amount_text
from bayesviz.theorem.walk import Step


def hued(hue: int, *content: Content) -> Element:
    return el(f"b.hue{hue}", *content)


def _mean(update: BetaUpdate) -> Text:
    return rate_text(update.posterior.mean, update.posterior)


def _given(update: BetaUpdate) -> Text:
    seen = join("Given ", digits.count(update.yes), " yes in ", digits.count(update.trials), ", ")
    return where(update.trials > 0, seen, "Before any data, ")


def _times(count: Number) -> Text:
    return where(same(count, 1), "once", join(digits.count(count), " times"))


def _tosses(count: Number) -> Text:
    return join(digits.count(count), where(same(count, 1), " toss", " tosses"))


def _drawn(lesson: RateBeliefs) -> Content:
    mean, update = amount_text(DRAWN_ORDER, lesson.drawn_posterior.mean), lesson.drawn_update
    drawn, possible = sum(lesson.drawn.values()) > 0, update.total > 0
    impossible = "No answer (0/0): no rate that your prior allows can produce these results."
    return (
        el("span", _given(lesson.update), "your prior leads to a mean of ", hued(POSTERIOR, mean), when=possible),
        el("span", where(drawn, impossible, "Drag across the grey box to draw a prior."), when=no(possible)),
    )


def answers(lesson: RateBeliefs) -> dict[str, Content]:
    """By the name of the view."""
    update, coin, second = lesson.update, lesson.hidden_coin, lesson.with_second_prior
    mean, line = hued(POSTERIOR, _mean(update)), digits.finer_percent(lesson.line, update.posterior.deviation / 10)
    best, likeliest, average = (one.text for one in estimates(update))
    heads = join(digits.count(coin.yes), where(same(coin.yes, 1), " head in ", " heads in "), _tosses(coin.trials))
    higher = digits.uncertain_percent(lesson.second_group.posterior.exceeds(update.posterior))
    return {
        "curves": (_given(update), "the rate’s posterior mean is ", mean),
        "coin": (
            where(coin.trials > 0, join("After ", heads, ", "), "Before any toss, "),
            ("the posterior mean is ", hued(POSTERIOR, _mean(coin))),
        ),
        "estimates": (
            ("Maximum likelihood: ", hued(LIKELIHOOD, best), ". MAP: ", hued(POSTERIOR, likeliest)),
            (". Posterior mean: ", el("b", average)),
        ),
        "above": (
            (_given(update), "the chance of a rate above ", line, " is "),
            hued(POSTERIOR, chance_above(update.posterior, lesson.line)),
        ),
        "draw": _drawn(lesson),
        "priors": (
            (_given(update), "the posterior means are "),
            (hued(PRIOR, _mean(update)), " and ", hued(OTHER, _mean(second))),
        ),
        "groups": ("The chance that ", hued(OTHER, "B"), " has the higher rate is ", hued(OTHER, higher)),
    }


def steps(lesson: RateBeliefs, answer: Content) -> list[Step]:
    update, data = lesson.update, ("setting", "yes")
    landed = join("A coin landed heads ", _times(update.yes), " in ", _tosses(update.trials), ". ")
    question = where(update.trials > 0, landed, "A coin has not been tossed yet. "), "What is its chance of heads?"
    kinds = hued(0, "25%"), ", ", hued(1, "50%"), " or ", hued(2, "75%")
    really = join("Now for what really happened: ", digits.count(update.yes), " in ", _tosses(update.trials), ". ")
    cut = "Each toss cuts every column again."
    return [
        Step("question", question, "tosses"),
        Step("prior", ("Start with just three kinds of coin, which land heads ", kinds, " of the time."), "kinds"),
        Step("evidence", "Suppose that one toss lands heads. That is the usual square: the bright part fits.", "kinds"),
        Step(
            "three",
            where(update.trials > 0, join(really, cut), "With no tosses, nothing is cut away."),
            "columns",
            data,
        ),
        Step(
            "eleven",
            ("Why only three? Split them into ", el("b", "11 kinds"), ". It is the same update."),
            "columns",
            data,
        ),
        Step(
            "all",
            ("Split again, into ", el("b", "101 kinds"), ". The bright area is still all that is left."),
            "columns",
            data,
        ),
        Step("standing", "Stand the bright areas side by side, each over its own rate.", "columns", data),
        Step(
            "outline",
            ("With ever more columns, their outline is the ", hued(POSTERIOR, "posterior curve"), "."),
            "columns",
            data,
        ),
        Step("answer", answer, "curves", ("setting", "strength")),
    ]


def description(lesson: RateBeliefs, tab: Text, revealed: Flag) -> Text:
    """For a screen reader. It leaves out the posterior until the walk-through reaches it."""

    def described(name: str, update: BetaUpdate) -> Text:
        data = join(". The data are ", digits.count(update.yes), " yes and ", digits.count(update.no), " no.")
        after = join(" The posterior is ", beta_text(update.posterior), ", with mean ", _mean(update), ". ")
        ending = where(revealed, join(after, interval_text(update.posterior, lesson.level), ". "), "")
        return join(f"{name}. " if name else "", "The prior is ", beta_text(update.prior), data, ending)

    text: Text = "A prior drawn by hand over 101 rates, above its posterior."
    for tabs in BETA_TABS:
        text = where(has_word(tabs, tab), join(*starmap(described, lesson.updates(tabs).items())), text)
    return join(text, where(revealed, _marked(lesson, tab), ""))


def _marked(lesson: RateBeliefs, tab: Text) -> Text:
    """What a view adds to the three curves."""
    posterior, (best, likeliest, _) = lesson.update.posterior, estimates(lesson.update)
    lines = filled(
        "Lines mark the mean, maximum likelihood at {ml}, and MAP at {map}.", ml=best.text, map=likeliest.text
    )
    shaded = filled(
        "The posterior’s area above {line} is shaded, and is {chance} of it.",
        line=digits.finer_percent(lesson.line, posterior.deviation / 10),
        chance=chance_above(posterior, lesson.line),
    )
    return where(same(tab, "estimates"), lines, where(same(tab, "above"), shaded, ""))
