"""A problem with no story or sliders around it, such as a classifier's."""

from bayesviz.markup import Content, el
from bayesviz.problem import Problem
from bayesviz.stage.script import Script, script
from bayesviz.stage.theatre import Theatre


def standalone(problem: Problem, case: Content = None, verdict: Content = None, more: Content = None) -> Script:
    """The `case` stands above the picture. The `verdict` under it, and `more` below, wait for the answer."""
    theatre = Theatre(problem, guessing=False)
    page = (
        case and el("div.case", case, el("p.note", verdict, when=theatre.revealed)),
        el("div.screen.alone", theatre.whole()),
        el("div.onward", theatre.walk_button()),
        el("article.alone", more, theatre.working(), when=theatre.revealed),
    )
    return script(page, steps=len(theatre.walk.beats))
