"""What is said about hypotheses that are numbers: their mean, their interval and the rule behind them."""

from bayesviz.bayes import Shares
from bayesviz.draw.elements import Content, Row, el, table
from bayesviz.draw.palette import LIKELIHOOD, POSTERIOR, PRIOR
from bayesviz.exact import abridged
from bayesviz.live import Flag, Number, Text, digits, plain, where
from bayesviz.live.text import join
from bayesviz.theorem.levels import CREDIBLE_LEVEL
from bayesviz.theorem.problem import Problem, posterior_or_zero
from bayesviz.theorem.rule import POISSON_DIGITS, Rule
from bayesviz.theorem.terms import over
from bayesviz.theorem.views.ordered import amount_text, order_of
from bayesviz.theorem.walk import Step


def _figures(problem: Problem, chances: Shares[Number]) -> tuple[Text, Text]:
    """The mean and the interval."""
    order = order_of(problem)
    belief = order.belief(chances)
    low, high = (amount_text(order, end) for end in belief.interval())
    return amount_text(order, belief.mean), join(low, " to ", high)


def steps(problem: Problem) -> list[Step]:
    """For a problem on plain numbers."""
    update, mean = problem.ungrouped, _figures(problem, posterior_or_zero(problem.ungrouped))[0]
    given = f"Given {problem.evidence}, " if update.clues else "Before any evidence, "
    likelihood = (
        f"How likely does each one make {problem.evidence}? That is the "
        if update.clues
        else "With no evidence, each has the same "
    )
    answer: Content = given, "the posterior mean is ", el(f"b.hue{POSTERIOR}", mean)
    return [
        Step("question", f"{given}which of these {len(update.prior):,} values would you guess?", "prior"),
        Step("likelihood", (likelihood, el(f"b.hue{LIKELIHOOD}", "likelihood"), "."), "likelihood"),
        Step(
            "answer",
            answer if problem.possible else "No answer (0/0): nothing in this range can produce what was seen.",
            "ordered",
        ),
    ]


def description(problem: Problem, revealed: Flag) -> Text:
    """For a screen reader."""
    figures = (_figures(problem, row) for row in (problem.ungrouped.prior, posterior_or_zero(problem.ungrouped)))
    before, after = (join(mean, ", and its credible interval ", interval, ".") for mean, interval in figures)
    return join(
        "The prior’s mean is ", before, where(revealed & problem.possible, join(" The posterior’s mean is ", after), "")
    )


def summary(problem: Problem) -> Content:
    def row(name: str, hue: int, chances: Shares[Number]) -> Row:
        most = max(map(plain, chances.values()))
        best = [name for name, chance in chances.items() if chance == most]
        return el(f"b.hue{hue}", name), best[0] if len(best) == 1 else "a tie", *_figures(problem, chances)

    rows = [row("prior", PRIOR, problem.ungrouped.prior)]
    rows += [row("posterior", POSTERIOR, posterior_or_zero(problem.ungrouped))] if problem.possible else []
    caption = "Each prior is multiplied by its likelihood, and divided by the total. The CSV export has every row."
    return table(caption, ("", "likeliest", "mean", join(digits.percent(CREDIBLE_LEVEL), " credible")), rows)


def likelihood_formula(rule: Rule) -> Content:
    def power(exponent: str) -> Content:
        return el("sup", exponent)

    trials, seen = f"{rule.trials:,}", abridged(rule.variable, 24)
    symbol, value, note = {
        "binomial": ("p", (f"C({trials}, k) p", power("k"), " (1 − p)", power(f"{trials} − k")), ""),
        "poisson": ("λ", over(("λ", power("k"), " e", power("−λ")), "k!"), f"to {POISSON_DIGITS} digits"),
        "uniform": ("N", over("1", "N"), "for k up to N, and 0 above"),
    }[rule.name]
    parts = ("P(", el("bdi", seen), f" = k | {symbol}) ="), value, note
    return el("p.formula", (el("span", part) for part in parts if part), style="--letters: 64")


def likelihood_latex(rule: Rule) -> str:
    formulas = {
        "binomial": rf"P(k \mid p) = \binom{{{rule.trials}}}{{k}} p^k (1 - p)^{{{rule.trials} - k}}",
        "poisson": r"P(k \mid \lambda) = \frac{\lambda^k e^{-\lambda}}{k!}",
        "uniform": r"P(k \mid N) = \frac{1}{N} \quad \text{for $k$ up to $N$, and 0 above}",
    }
    return rf"\[ {formulas[rule.name]} \]"
