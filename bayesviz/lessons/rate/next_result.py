"""The answer to the closing question on the chance of the next result."""

from fractions import Fraction

from bayesviz.lessons.closing_questions import WorkedChance
from bayesviz.lessons.rate.proportion import Proportion
from bayesviz.live import digits


def next_result(a: int, b: int, yes: int, no: int) -> WorkedChance:
    prior = Proportion(a, b)
    after = prior.given(yes, no)
    working = (
        f"The posterior is Beta({a} + {yes}, {b} + {no}), which is Beta({after.a}, {after.b}).\n"
        f"Its mean is {after.a} ÷ ({after.a} + {after.b}) {digits.equals(after.mean)}"
    )
    mistakes = {
        "PRIOR": (prior.mean, "give the prior’s mean. That was the answer before the results came in."),
        "BASE_RATE": (
            Fraction(yes, yes + no),
            "use the results alone, as maximum likelihood does. The prior counts too.",
        ),
        "COMPLEMENT": (1 - after.mean, "give the chance of a no. The question asks for a yes."),
    }
    return WorkedChance(after.mean, working, mistakes)
