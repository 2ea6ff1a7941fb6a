"""A pasted table of counts: how it is split into cells, and the questions that settle how it is read."""
