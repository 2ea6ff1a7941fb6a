from bayesviz.stage.practice.page import PRACTICE
from bayesviz.ui.lesson import stage_page
from bayesviz.ui.shell import page

page(stage_page, PRACTICE)
