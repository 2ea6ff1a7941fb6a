"""/build: a visitor's own problem, from what they type or paste to a scenario."""
