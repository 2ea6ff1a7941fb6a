"""Tosses of a coin that come out the same here and in the browser. The twin is `web/tosses.js`."""

from itertools import islice

from bayesviz.live import Plain, operation
from bayesviz.live.draws import seeded_numbers


@operation
def seeded_heads(seed: Plain, rate: Plain, tosses: Plain) -> int:
    """How many of a seed's first tosses land heads. Tossing on never changes the earlier ones."""
    return sum(number < float(rate) for number in islice(seeded_numbers(seed), int(tosses)))
