"""The pieces of an exported Python program."""

import json
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bayesviz.bayes import Shares, Table, Update
from bayesviz.live import Number, digits, plain
from bayesviz.theorem.asking import Ask
from bayesviz.theorem.exports.report import one_line

LONGEST_LITERAL = 80
_WRITERS = "count", "decimal", "equals", "finer_number", "finer_percent", "number", "percent", "uncertain_percent"
_EACH_HYPOTHESIS = (
    "for name, prior in update.prior.items():",
    '    print(f"{name}: prior {percent(prior)}, posterior {percent(update.posterior[name])}")',
)


def program(about: Sequence[str], lines: Sequence[str]) -> str:
    """A whole program, under some comments. It imports whichever writers of numbers its lines call."""
    imports = [line for line in lines if line.startswith("from ")]
    body = [line for line in lines if not line.startswith("from ")]
    words = set(re.findall(r"(\w+)\(|map\((\w+)", "\n".join(body)))
    if writers := [name for name in _WRITERS if {(name, ""), ("", name)} & words]:
        imports.append(f"from bayesviz.live.digits import {', '.join(writers)}")
    own = sorted(line for line in imports if line.startswith("from bayesviz"))
    blocks = (
        [f"# {one_line(text)}" for text in about if text],
        [line for line in imports if line not in own],
        ["import bayesviz as bv", *own],
        body,
    )
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def literal(value: object, indent: str = "") -> str:
    """Text, whole numbers, lists and dictionaries are written the same in JSON and in Python."""
    line = json.dumps(value, ensure_ascii=False)
    if len(indent + line) <= LONGEST_LITERAL or not isinstance(value, Mapping):
        return line
    inner = indent + "    "
    rows = "".join(f"{inner}{literal(name)}: {literal(part, inner)},\n" for name, part in value.items())
    return f"{{\n{rows}{indent}}}"


def written(value: Number) -> str:
    """With no rounding."""
    return plain(digits.written(value)) or str(Fraction(plain(value)))


def shares_of(row: Shares[Number]) -> dict[str, str]:
    return {name: plain(digits.typed(chance)) or written(chance) for name, chance in row.items()}


def model_of(prior: Shares[Number], evidence: Mapping[str, Table[Number]]) -> list[str]:
    """Lines that make `model`."""
    tables = {name: {outcome: shares_of(row) for outcome, row in table.items()} for name, table in evidence.items()}
    given = {"prior": shares_of(prior), "evidence": tables}
    return ["model = bv.Model(", *(f"    {name}={literal(value, '    ')}," for name, value in given.items()), ")"]


def posterior_lines(update: Update[Number], asked: Ask) -> list[str]:
    """Lines that print the answer of `update`, then each hypothesis, then the answer after each clue."""
    if not plain(update.total):
        return ['print("No answer (0/0): the evidence is impossible.")']
    if not isinstance(asked, str):
        return [
            f"asked = {literal(asked)}",
            'print("P(" + " or ".join(asked) + " | evidence)", equals(sum(update.posterior[name] for name in asked)))',
            *_EACH_HYPOTHESIS,
        ]
    each_clue = [
        "for seen, clue in enumerate(update.clues, 1):",
        '    print(f"after {clue.variable} = {clue.outcome}:", percent(update.after(seen).posterior[asked]))',
    ]
    return [
        f"asked = {literal(asked)}",
        'print(f"P({asked} | evidence)", equals(update.posterior[asked]))',
        *_EACH_HYPOTHESIS,
        *(each_clue if len(update.clues) > 1 else []),
    ]


def belief_lines(level: str = "") -> list[str]:
    """Lines that print the mean and interval of `update`, whose hypotheses are numbers. `level` is code."""
    return [
        "from bayesviz.theorem.order import Order",
        "from bayesviz.theorem.views.ordered import amount_text",
        "order = Order.of(update.prior)",
        'for name, chances in {"prior": update.prior, "posterior": update.posterior}.items():',
        "    belief = order.belief(chances)",
        f"    mean, low, high = (amount_text(order, value) for value in (belief.mean, *belief.interval({level})))",
        '    print(f"{name}: mean {mean}, credible interval {low} to {high}")',
    ]
