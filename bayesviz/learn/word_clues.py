"""The clue that a word gives, from how often each class has it. The counts and the smoothing may be live."""

from collections.abc import Mapping

from bayesviz.bayes import Clue
from bayesviz.live import Number, share


def smoothed_rate(count: Number, total: int, outcomes: int, smoothing: Number) -> Number:
    return share(count + smoothing, total + outcomes * smoothing)


def word_clue(word: str, rates: Mapping[str, Number], *, relative: bool = False) -> Clue[Number]:
    absent = {name: 1 - rate for name, rate in rates.items()}
    return Clue(word, "present", {"present": dict(rates), "absent": absent}, relative=relative)
