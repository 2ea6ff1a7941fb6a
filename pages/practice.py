from bayesviz.ui.practice.page import practice
from bayesviz.ui.shell import page

page(practice)
