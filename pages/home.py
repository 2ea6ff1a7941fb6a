from bayesviz.stage.layout.pages import HOME
from bayesviz.ui.lesson import stage_page
from bayesviz.ui.shell import page

page(stage_page, HOME)
