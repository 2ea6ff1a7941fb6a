"""Drawing that knows nothing of Bayes: elements, marks, scales, colours, and marks as SVG or as a Plotly figure."""
