"""Levels 8 to 11: tables, trees, total probability and independence."""

import re
from fractions import Fraction

import pytest

from bayesviz.practice import answer_key, generate, mark, mark_part, mistakes, parts, worksheet
from bayesviz.practice.hints import hints
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.part import Form

SEEDS = range(25)


def percentages(question):
    return [Fraction(text) / 100 for text in re.findall(r"([\d.]+)%", question.facts)]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_cells_follow_from_the_numbers_in_the_story(seed):
    table, tree = generate(seed, 8), generate(seed, 9)
    prior, hit, alarm = percentages(table)
    size = int(re.search(r"table for ([\d,]+)", table.facts)[1].replace(",", ""))
    rows = [[share * rate, share * (1 - rate), share] for share, rate in ((prior, hit), (1 - prior, alarm))]
    cells = [*rows[0], *rows[1], rows[0][0] + rows[1][0], rows[0][1] + rows[1][1]]
    assert [part.value for part in parts(table)[:-1]] == [cell * size for cell in cells]
    assert all(part.value.denominator == 1 for part in parts(table)[:-1])
    prior, hit, alarm = percentages(tree)
    branches = [prior, hit, prior * hit, 1 - hit, 1 - prior, alarm, (1 - prior) * alarm, 1 - alarm]
    assert [part.value for part in parts(tree)[:-1]] == branches


@pytest.mark.parametrize("seed", SEEDS)
def test_total_probability_and_its_mistakes(seed):
    question = generate(seed, 10)
    rates = question.update.likelihood
    assert question.answer == sum(prior * rates[name] for name, prior in question.update.prior.items())
    averaged = mark(question, str(sum(rates.values()) / len(rates)))
    assert MistakeKind.BASE_RATE in [one.kind for one in averaged.mistakes]
    assert MistakeKind.RATES_ADDED in [one.kind for one in mistakes(question)]
    assert "P(" in hints(question)[0].text and "|" not in hints(question)[0].text


def test_independence_is_judged_from_the_counts_and_goes_either_way():
    verdicts = set()
    for question in (generate(seed, 11) for seed in SEEDS):
        (a, b), (c, d) = ([int(cell) for cell in row[1:]] for row in question.table[1:])
        right = "independent" if a * d == b * c else "not independent"
        choice = parts(question)[2]
        assert [option for option in choice.options if mark_part(choice, option).right] == [right]
        multiplied = mark(question, f"{a + b}/{a + b + c + d} * {a + c}/{a + b + c + d}")
        assert multiplied.right or MistakeKind.AS_IF_INDEPENDENT in [one.kind for one in multiplied.mistakes]
        verdicts.add((right, multiplied.right))
    assert verdicts == {("independent", True), ("not independent", False)}


def test_a_count_is_marked_exactly_however_it_is_typed():
    part = next(
        one for seed in SEEDS for one in parts(generate(seed, 8)) if one.form is Form.COUNT and one.value > 2000
    )
    count = int(part.value)
    assert all(mark_part(part, text).right for text in (f"{count}", f"{count:,}", f"{count - 5} + 5"))
    assert not mark_part(part, str(count + 1)).right
    with pytest.raises(ValueError, match="whole number"):
        mark_part(part, "40%")


def test_a_worksheet_has_a_lettered_blank_for_each_cell_and_its_key_the_answers():
    questions = [generate(1, level) for level in (8, 9, 10, 11)]
    assert worksheet(questions).count('class="letter"') == 16
    assert all(part.answer in answer_key(questions) for question in questions for part in parts(question))
