"""A problem in words, formulas and tables."""
