"""A problem as data: its file format, its link and its limits."""
