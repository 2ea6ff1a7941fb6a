from bayesviz.server.shell import page
from bayesviz.server.streamlit_page import show_page

page(show_page, "network")
