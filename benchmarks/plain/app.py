"""The computers lesson as Streamlit's tutorials would have it. Its own folder keeps it on the default settings."""

import plotly.graph_objects as go
import streamlit as st

mac = st.slider("Prior of Mac", 0.0, 1.0, 0.7, 0.001)
joint = {"Mac": mac * 0.1, "Windows": (1 - mac) * 2 / 3 * 0.4, "Linux": (1 - mac) / 3 * 0.2}
st.plotly_chart(go.Figure(go.Bar(x=list(joint), y=[share / sum(joint.values()) for share in joint.values()])))
