"""How a scenario is laid out on the stage. Nothing here runs Streamlit, and every number is live."""
