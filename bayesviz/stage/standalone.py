"""A problem with no story or sliders around it, such as a classifier's."""

from bayesviz.markup import el
from bayesviz.problem import Problem
from bayesviz.stage.script import Script, script
from bayesviz.stage.theatre import Theatre


def standalone(problem: Problem) -> Script:
    theatre = Theatre(problem, guessing=False)
    page = (
        el("div.screen.alone", theatre.whole()),
        el("div.onward", theatre.walk_button()),
        el("article.alone", theatre.working(), when=theatre.revealed),
    )
    return script(page, steps=len(theatre.walk.beats))
