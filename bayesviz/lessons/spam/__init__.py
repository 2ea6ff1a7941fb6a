"""/spam: likelihoods that are counted in a few labelled messages."""
