"""The pages, and all that touches Streamlit."""
