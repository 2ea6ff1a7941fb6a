from bayesviz.ui.lesson import lesson
from bayesviz.ui.shell import page

page(lesson, "proportion")
