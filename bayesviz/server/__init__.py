"""Streamlit's pages, the routes of the light pages and of polls, and the `bayesviz` command."""
