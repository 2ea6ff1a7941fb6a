from bayesviz.server.shell import page
from bayesviz.server.streamlit_page import lesson

page(lesson, "minesweeper")
