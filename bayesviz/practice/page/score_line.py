"""The inputs that tell a student how they are doing."""

from collections.abc import Sequence

from bayesviz.lessons.built_in import built_in
from bayesviz.practice.hand_in import OWN_BITS, STUDENT_BITS, Answer, HandIn, SetName, digest
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.page.progress import Progress, marks
from bayesviz.practice.question import Question
from bayesviz.practice.tally import Tally


def score(tally: Tally) -> dict[str, object]:
    kind, lead = tally.commonest, "Your commonest mistake" if len(tally.slips) > 1 else "Your mistake"
    return {
        "score": tally.score,
        "begun": bool(tally.tried),
        "mistake": f"{lead}: {kind.label}." if kind else "",
        "lesson": kind.lesson if kind else "",
        "lesson title": built_in(kind.lesson).title if kind else "",
    }


def results(questions: Sequence[Question], progress: Progress) -> dict[str, object]:
    """Of a whole set."""
    tally = progress.tally(questions)
    inputs: dict[str, object] = {
        "total": f"You got {len(tally.solved)} of {len(questions)} right",
        "at once": f"{len(tally.at_once)} at the first try." if tally.solved else "",
    }
    for number, question in enumerate(questions, 1):
        outcome = tally.outcome(question)
        if question.in_parts and not tally.knows(question):
            marked = marks(question, progress.at(question).checked)
            right = sum(one.done for one in marked)
            outcome = f"{right} of {len(marked)} parts right" if right else outcome
        if progress.at(question).is_unchecked and not tally.knows(question):
            outcome = "typed, but not checked"
        inputs |= {f"outcome {number}": outcome, f"solved {number}": question.key in tally.solved}
    return inputs


def hand_in_code(link: PracticeLink, progress: Progress, student: str) -> str:
    tally, own = progress.tally(link.questions), max(digest(link.mine, OWN_BITS), 1) if link.mine else 0
    answers = (
        Answer(tally.outcome(question), tuple(kind for key, kind in tally.slips if key == question.key))
        for question in link.questions
    )
    of = SetName(link.seed, link.level or 0, link.length, int(link.in_parts), own)
    return HandIn(of, digest(student, STUDENT_BITS), tuple(answers)).code
