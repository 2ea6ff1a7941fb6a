from bayesviz.practice.page.practice_page import PRACTICE
from bayesviz.server.shell import page
from bayesviz.server.streamlit_page import stage_page

page(stage_page, PRACTICE)
