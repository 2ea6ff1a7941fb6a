from bayesviz.server.classify_uploads import classify_page
from bayesviz.server.shell import page

page(classify_page)
