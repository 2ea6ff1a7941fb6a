"""The known ways to get a total, a joint probability or a likelihood wrong."""

from fractions import Fraction

from bayesviz.bayes import Update
from bayesviz.practice.divisions import SQUARE, Division, regions
from bayesviz.practice.mistake import Mistake, MistakeKind, mistake_of_division, mistake_with_value
from bayesviz.practice.question import Question


def with_equal_priors(update: Update) -> Update:
    return Update(dict.fromkeys(update.prior, Fraction(1, len(update.prior))), update.clues, check=False)


def total_mistakes(question: Question) -> list[Mistake]:
    update, asked, lit = question.update, question.asked, regions("lit", [question.asked])
    everyone = f"Count all the {question.wording.population} that fit the evidence, in every group."
    wrong_divisions = [
        (MistakeKind.GROUP_LEFT_OUT, Division(update, lit, SQUARE), f"count only the group “{asked}”. {everyone}"),
        (
            MistakeKind.GROUP_LEFT_OUT,
            Division(update, lit, regions("column", [asked])),
            f"give the rate within the group “{asked}” alone. {everyone}",
        ),
        (
            MistakeKind.BASE_RATE,
            Division.total(with_equal_priors(update)),
            "average the likelihoods, as if the groups were equally common. Each likelihood needs its prior.",
        ),
    ]
    added = "add the likelihoods as they stand. Each is a share of its own group, so multiply it by that prior first."
    return [
        *(mistake for one in wrong_divisions for mistake in mistake_of_division(*one, update)),
        mistake_with_value(MistakeKind.RATES_ADDED, sum(update.likelihood.values(), Fraction()), added),
    ]


def joint_mistakes(question: Question, name: str) -> list[Mistake]:
    """For the chance of this hypothesis and the evidence together."""
    update, seen = question.update, question.symbol
    prior, likelihood = update.prior[name], update.likelihood[name]
    everyone = f"The question asks for a share of all {question.wording.population}."
    overall = f"multiply by the overall chance of “{seen}”. Use its chance within the group “{name}”."
    wrong = (
        (MistakeKind.SHARE_OF_ALL, likelihood, f"give the likelihood, a share of the group “{name}” alone. {everyone}"),
        (MistakeKind.PRIOR, prior, f"give the whole group “{name}”. Only a part of it is “{seen}”."),
        (MistakeKind.TOTAL, update.total, f"count “{seen}” in every group. The question asks about “{name}” alone."),
        (MistakeKind.AS_IF_INDEPENDENT, prior * update.total, overall),
        (MistakeKind.PATH_ADDED, prior + likelihood, "add the two chances. To have both is rarer, so multiply."),
    )
    return [mistake_with_value(*one) for one in wrong if one[1] != update.joint[name]]


def likelihood_mistakes(question: Question, name: str) -> list[Mistake]:
    """For the chance of the evidence, given this hypothesis."""
    update, seen = question.update, question.symbol
    within = f"The question asks for a share of the group “{name}” alone."
    wrong = (
        (MistakeKind.TURNED_ROUND, update.posterior[name], f"divide by all who are “{seen}”. {within}"),
        (MistakeKind.SHARE_OF_ALL, update.joint[name], f"divide by all the {question.wording.population}. {within}"),
        (
            MistakeKind.COMPLEMENT,
            1 - update.likelihood[name],
            f"count those in the group “{name}” who are not “{seen}”.",
        ),
    )
    return [mistake_with_value(*one) for one in wrong if one[1] != update.likelihood[name]]
