"""What a student's controls and the teacher's dialog ask for."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from bayesviz.draw.elements import Action, Argument
from bayesviz.practice.generate import read_level
from bayesviz.practice.page.controls import tell
from bayesviz.practice.page.handed_in import HandedIn
from bayesviz.practice.page.handouts import FILES, NO_PREVIEW, Handout
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.page.practice_visitor import Visitor, cleared_together, first_tab
from bayesviz.practice.page.progress import Progress
from bayesviz.scenario import limits
from bayesviz.stage.common_requests import OpenPage, export, share
from bayesviz.stage.exporting import file_of
from bayesviz.stage.replies import Reply
from bayesviz.stage.requests import Answers, Handlers
from bayesviz.stage.slow_work import report

CLOSING: Action = ["set", {"dialog": ""}]
TO_THE_TOP: list[Action] = [CLOSING, tell("attend", "heading")]
LONGEST_BOX = 4 * limits.TEXT  # so that a story which is too long can be shortened
ACTS = {"check": Progress.check, "hint": Progress.hint, "show": Progress.show_answer}


@dataclass(frozen=True)
class OpenPractice(OpenPage):
    link: PracticeLink
    visitor: Visitor

    @property
    def progress(self) -> Progress:
        return self.visitor.progress_of(self.link)

    def share_dialog(self, page: str, query: str, address: str) -> dict[str, str]:
        """A set is shared from its start."""
        return super().share_dialog(page, self.link.start.query, address)

    def file(self, ending: str) -> str:
        return file_of(self.link.problem.link, ending) if self.link.own else super().file(ending)


def _act(opened: OpenPractice, want: str) -> Reply:
    link, visitor = opened.link, opened.visitor
    if link.finished:
        return visitor.page(link)
    ACTS[want](opened.progress, link.question)
    return visitor.page(link, tell("attend", visitor.next_focus(link, checking=want == "check")))


def _note(_opened: OpenPractice) -> Reply:
    """It only brings the answers, which every request keeps."""
    return Reply()


def _held_back(opened: OpenPractice) -> Reply | None:
    """An answer that was typed is checked before the student leaves. They stay if it needs their attention."""
    link, visitor = opened.link, opened.visitor
    if link.finished or opened.progress.check_if_typed(link.question):
        return None
    return visitor.page(link, CLOSING, tell("attend", visitor.next_focus(link, checking=True)))


def _go(opened: OpenPractice, value: str = "") -> Reply:
    return _held_back(opened) or opened.visitor.arrive(PracticeLink.read(value), *TO_THE_TOP)


def _choose_problem(opened: OpenPractice, value: str = "") -> Reply:
    return _held_back(opened) or opened.visitor.arrive(PracticeLink.read(value))


def _choose_level(opened: OpenPractice, value: str = "") -> Reply:
    return _held_back(opened) or opened.visitor.arrive(replace(opened.link, level=read_level(value)))


def _start_again(opened: OpenPractice) -> Reply:
    opened.progress.start_again(*cleared_together(opened.link))
    return opened.visitor.arrive(opened.link.start, *TO_THE_TOP)


def _undo_start_again(opened: OpenPractice) -> Reply:
    opened.progress.bring_back(*cleared_together(opened.link))
    return opened.visitor.arrive(opened.visitor.where_last(opened.link), *TO_THE_TOP)


def _resume(opened: OpenPractice, value: str = "") -> Reply:
    """`value` is what the address left open: the "latest" question, or the "place" in a set."""
    link, visitor = opened.link, opened.visitor
    if value == "latest" and visitor.tab.latest:
        return visitor.page(latest := PracticeLink.read(visitor.tab.latest), ["set", first_tab(latest)])
    return visitor.page(visitor.where_last(link) if value == "place" else link)


def _report_questions(done: int, of: int) -> None:
    report(f"Writing question {min(done + 1, of)} of {of}…")


def _report_versions(done: int, of: int) -> None:
    """The search is the first half of the work, and the file is the second."""
    count = of // 2
    if done < count:
        report(f"Finding version {done + 1} of {count}…")
    else:
        report(f"Writing version {min(done - count + 1, count)} of {count}…")


def _hand_out(opened: OpenPractice, want: str, handout: str, boxes: Mapping[str, str | int] | None = None) -> Reply:
    """`handout` is a tab of the teacher's dialog, and `boxes` the new text of some of its boxes."""
    link, visitor = opened.link, opened.visitor
    for key, text in (boxes or {}).items():
        visitor.tab.boxes.pop(key, None)
        visitor.tab.boxes[key] = str(text)[:LONGEST_BOX]
    texts = {name: box.text for name, box in visitor.boxes(link).items()}
    chosen = Handout(link, handout, texts, _report_versions if handout == "versions" else _report_questions)
    try:
        if want in ("start", "link"):
            if not link.finished:
                opened.progress.check_if_typed(link.question)
            return visitor.arrive(chosen.link, *(TO_THE_TOP if want == "start" else [["share"]]))
        saving = [tell("save", *chosen.file(want))] if want in FILES else []
        return visitor.page(link, *saving, trouble="", **chosen.preview())
    except ValueError as error:
        return visitor.page(link, trouble=str(error), **NO_PREVIEW)


def _count_codes(_opened: OpenPractice, text: str) -> list[Action]:
    return [tell("showCodes", cast("Argument", HandedIn(text).shown()))]


def _save_codes(_opened: OpenPractice, text: str) -> list[Action]:
    return [tell("save", "bayes handed in", "csv", b64encode(HandedIn(text).csv().encode()).decode())]


ANSWERS: Answers[OpenPractice] = {"share": share, "toml": export, "codes": _count_codes, "codes-csv": _save_codes}
CHANGES: Handlers[OpenPractice, Reply] = {
    **dict.fromkeys(ACTS, _act),
    "note": _note,
    "go": _go,
    "problem": _choose_problem,
    "level": _choose_level,
    "forget": _start_again,
    "undo": _undo_start_again,
    "resume": _resume,
    **dict.fromkeys(("preview", "start", "link", *FILES), _hand_out),
}
