"""Small Bayesian networks. A question about one node is an ordinary `Update`, by the chain rule."""
