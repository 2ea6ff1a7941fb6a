"""Naive Bayes learned from data."""

from bayesviz.learn.text import TextClassifier

__all__ = ["TextClassifier"]
