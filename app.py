"""Start with `streamlit run app.py`."""

from bayesviz.ui.shell import navigate

navigate()
