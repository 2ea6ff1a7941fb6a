"""What is read off a belief about a rate, as text. The pictures and the sentences share it."""

from typing import NamedTuple

from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.live import Flag, Number, Text, digits, where
from bayesviz.live.text import join


class Estimate(NamedTuple):
    name: str
    short_name: str
    rate: Number
    exists: Flag
    text: Text


def beta_text(belief: Beta) -> Text:
    return join("Beta(", digits.term(belief.a), ", ", digits.term(belief.b), ")")


def rate_text(rate: Number, belief: Beta) -> Text:
    """With enough digits to tell apart the rates that the belief is spread over."""
    return digits.finer_percent(rate, belief.deviation)


def interval_text(belief: Beta, level: Number) -> Text:
    low, high = (rate_text(end, belief) for end in belief.interval(level))
    return join(digits.percent(level), " credible: ", low, " to ", high)


def chance_above(belief: Beta, rate: Number, *, mirrored: bool = False) -> Text:
    """If `mirrored`, the chance that the rate is below. Only a line at an end makes either certain."""
    chance = belief.below(rate) if mirrored else belief.above(rate)
    return where((rate > 0) & (rate < 1), digits.uncertain_percent(chance), digits.percent(chance))


def estimates(update: BetaUpdate) -> list[Estimate]:
    """Maximum likelihood, MAP and the posterior mean. They are often close, so they get more digits."""
    posterior = update.posterior

    def estimate(name: str, short_name: str, rate: Number, exists: Flag) -> Estimate:
        text = where(exists, digits.finer_percent(rate, posterior.deviation / 100), "none")
        return Estimate(name, short_name, rate, exists, text)

    return [
        estimate("maximum likelihood", "max. likelihood", update.observed, update.trials > 0),
        estimate("MAP", "MAP", posterior.mode, posterior.has_mode),
        estimate("posterior mean", "mean", posterior.mean, True),
    ]
