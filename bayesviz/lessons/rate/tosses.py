"""Tosses of a coin that come out the same here and in the browser. The twin is `web/tosses.js`."""

from bayesviz.live import Plain, operation

MODULUS, MULTIPLIER = 2**31 - 1, 48271  # Park and Miller's generator, whose products a float holds exactly


@operation
def seeded_heads(seed: Plain, rate: Plain, tosses: Plain) -> int:
    """How many of a seed's first tosses land heads. Tossing on never changes the earlier ones."""
    state, heads = (int(seed) ** 2 * 7919 + 104729) % MODULUS, 0
    for _ in range(int(tosses)):
        state = state * MULTIPLIER % MODULUS
        heads += state < float(rate) * MODULUS
    return heads
