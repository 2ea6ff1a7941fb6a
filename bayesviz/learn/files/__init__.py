"""Reading a data file into a table of text."""
