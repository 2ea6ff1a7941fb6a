"""The page on which a visitor trains Naive Bayes on their own data."""
