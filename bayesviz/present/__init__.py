"""An update made ready to show: its columns, colours, population, words and steps."""
