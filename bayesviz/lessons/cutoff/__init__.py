"""/cutoff: a test that is a score with a cutoff. It takes its measures from the lesson on diagnosis."""
