from bayesviz.stage.layout.build import BUILD
from bayesviz.ui.lesson import stage_page
from bayesviz.ui.shell import page

page(stage_page, BUILD)
