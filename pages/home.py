from bayesviz.lessons.front import HOME
from bayesviz.server.shell import page
from bayesviz.server.streamlit_page import stage_page

page(stage_page, HOME)
