"""The formulas and tables of the lesson on a rate, with its present numbers."""

from bayesviz.draw.elements import Content, Element, Row, between, el, table
from bayesviz.draw.palette import LIKELIHOOD, OTHER, POSTERIOR, PRIOR
from bayesviz.lessons.rate.beliefs import BETA_TABS, DRAWN_ORDER, RateBeliefs
from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.lessons.rate.rate_sentences import hued
from bayesviz.lessons.rate.views.readings import beta_text, estimates, interval_text, rate_text
from bayesviz.live import Flag, Number, Text, digits, same, where
from bayesviz.live.text import join
from bayesviz.theorem.order import Belief
from bayesviz.theorem.terms import over
from bayesviz.theorem.views.ordered import amount_text


def _sum(*terms: tuple[int, Number]) -> Content:
    """Of numbers, each with its hue."""
    return between(" + ", (el(f"span.hue{hue}", digits.amount(value)) for hue, value in terms))


def _formula(letters: int, *parts: Content) -> Element:
    return el("p.formula", (el("span", part) for part in parts), style=f"--letters: {letters}")


def _is_flat(prior: Beta) -> Flag:
    return same(prior.a, 1) & same(prior.b, 1)


def _mean_as_fraction(update: BetaUpdate) -> Element:
    above = _sum((LIKELIHOOD, update.yes), (PRIOR, update.prior.a))
    return over(above, _sum((LIKELIHOOD, update.trials), (PRIOR, update.prior.strength)))


def next_result(update: BetaUpdate) -> Content:
    mean = update.posterior.mean
    value = join(where(digits.percent_is_exact(mean), "= ", "≈ "), rate_text(mean, update.posterior))
    smoothing = "With this flat prior, that is the spam filter’s add-one smoothing."
    return (
        _formula(60, "P(next is a yes) =", _mean_as_fraction(update), value),
        el("p.note", smoothing, when=_is_flat(update.prior)),
    )


def _adding(update: BetaUpdate, before: int = PRIOR, after: int = POSTERIOR) -> list[Content]:
    data = join(digits.count(update.yes), " yes, ", digits.count(update.no), " no")
    return [
        el(f"span.hue{before}", beta_text(update.prior)),
        ("with ", el(f"span.hue{LIKELIHOOD}", data)),
        ("→ ", el(f"span.hue{after}", beta_text(update.posterior))),
    ]


def _three_fractions(update: BetaUpdate) -> Element:
    after = update.posterior
    observed = over(_sum((LIKELIHOOD, update.yes)), _sum((LIKELIHOOD, update.trials)))
    peak = over((_sum((POSTERIOR, after.a)), " − 1"), (_sum((POSTERIOR, after.strength)), " − 2"))
    mean = over(_sum((POSTERIOR, after.a)), _sum((POSTERIOR, after.strength)))
    parts = (
        ("ML =", observed, update.trials > 0),
        ("MAP =", peak, (after.a > 1) & (after.b > 1)),
        ("mean =", mean, True),
    )
    fractions = (el("span.estimate", el("span", name), fraction, when=holds) for name, fraction, holds in parts)
    return el("p.formula", fractions, style="--letters: 70")


def formulas(lesson: RateBeliefs) -> dict[str, Content]:
    """What stands under each view."""
    update = lesson.update
    return {
        "curves": next_result(update),
        "coin": _formula(70, *_adding(lesson.hidden_coin)),
        "estimates": _three_fractions(update),
        "above": _formula(70, *_adding(update)),
        "draw": el("p.aside", "A rate that you give no height is ruled out for good, whatever the data say."),
        "priors": [
            _formula(100, *_adding(*one)) for one in ((update, PRIOR, PRIOR), (lesson.with_second_prior, OTHER, OTHER))
        ],
        "groups": [
            _formula(100, *_adding(*one)) for one in ((update, PRIOR, POSTERIOR), (lesson.second_group, PRIOR, OTHER))
        ],
    }


def workings(lesson: RateBeliefs) -> dict[str, Content]:
    """The tables under "The working", by the tabs that they belong to."""
    tables: dict[str, Content] = {
        tabs: [_counts_table(name, update, lesson.level) for name, update in lesson.updates(tabs).items()]
        for tabs in BETA_TABS
    }
    return tables | {"draw": _drawn_table(lesson)}


def _drawn_table(lesson: RateBeliefs) -> Content:
    def row(name: str, hue: int, belief: Belief, exists: Flag) -> Row:
        mean, low, high = (amount_text(DRAWN_ORDER, value) for value in (belief.mean, *belief.interval(lesson.level)))
        return hued(hue, name), where(exists, mean, "0/0"), where(exists, join(low, " to ", high), "")

    rows = (
        row("prior", PRIOR, DRAWN_ORDER.belief(lesson.drawn_update.prior), sum(lesson.drawn.values()) > 0),
        row("posterior", POSTERIOR, lesson.drawn_posterior, lesson.drawn_update.total > 0),
    )
    caption = "Each height of your prior is multiplied by its likelihood, and divided by the total."
    return table(caption, ("", "mean", join(digits.percent(lesson.level), " credible")), rows)


def _counts_table(title: str, update: BetaUpdate, level: Number) -> Content:
    def row(name: Content, yes: Number, no: Number, share: Text) -> Row:
        return name, *map(digits.amount, (yes, no, yes + no)), share

    def belief(name: str, hue: int, curve: Beta) -> Row:
        return row(hued(hue, name), curve.a, curve.b, rate_text(curve.mean, curve))

    observed = where(update.trials > 0, rate_text(update.observed, update.posterior), "0/0")
    rows = (
        belief("prior", PRIOR, update.prior),
        row(hued(LIKELIHOOD, "data"), update.yes, update.no, observed),
        belief("posterior", POSTERIOR, update.posterior),
    )
    caption = (
        "Add down. The posterior is ",
        beta_text(update.posterior),
        "; ",
        interval_text(update.posterior, level),
        ".",
    )
    return table(caption, (title, "yes", "no", "total", "share of yes"), rows)


def estimates_table(update: BetaUpdate) -> Content:
    meanings = "the likelihood’s peak", "the posterior’s peak", "the posterior’s balance point"
    rows = ((one.name, meaning, one.text) for one, meaning in zip(estimates(update), meanings, strict=True))
    return table(
        "With no data the likelihood has no peak, and nor has a flat or U-shaped posterior.",
        ("estimate", "it is", "rate"),
        rows,
    )


def overruling(lesson: RateBeliefs) -> Content:
    """The two priors' posterior means, as the data grow and keep their share of yes."""
    update, priors = lesson.update, (lesson.update.prior, lesson.with_second_prior.prior)

    def row(times: int) -> Row:
        yes, no = update.yes * times, update.no * times
        means = (rate_text(after.mean, after) for after in (prior.given(yes, no) for prior in priors))
        return join(digits.count(yes), " yes in ", digits.count(yes + no)) if times else "none", *means

    heads = "data", *(hued(hue, beta_text(prior)) for hue, prior in zip((PRIOR, OTHER), priors, strict=True))
    return table("Posterior means, from each prior.", heads, map(row, (0, 1, 10, 100)))
