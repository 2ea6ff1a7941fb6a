"""What a page has on show, as LaTeX, CSV and Python."""
