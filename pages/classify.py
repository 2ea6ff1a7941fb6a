from bayesviz.ui.classify import classify_page
from bayesviz.ui.shell import page

page(classify_page)
