from bayesviz.editor.editor_page import BUILD
from bayesviz.server.shell import page
from bayesviz.server.streamlit_page import stage_page

page(stage_page, BUILD)
