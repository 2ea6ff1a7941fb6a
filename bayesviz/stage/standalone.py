"""A problem with no story or sliders around it, such as a classifier's."""

from bayesviz.present.markup import Content, el
from bayesviz.present.problem import Problem
from bayesviz.stage.display import Display
from bayesviz.stage.script import Script, script


def standalone(problem: Problem, case: Content = None, verdict: Content = None, more: Content = None) -> Script:
    """The `case` stands above the picture. The `verdict` under it, and `more` below, wait for the answer."""
    display = Display.of(problem, guessing=False)
    page = (
        case and el("div.case", case, el("p.note", verdict, when=display.revealed)),
        el("div.screen.alone", display.whole()),
        el("div.onward", display.walk_button()),
        el("article.alone", more, display.working(), when=display.revealed),
    )
    return script(page, steps=len(display.steps))
