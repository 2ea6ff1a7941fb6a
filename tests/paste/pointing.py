"""Answers to the questions about a paste, given as its JavaScript gives them."""


def answered(question, *presses):
    """The next question or the action, after pressing headings such as "row-1" or buttons by how their labels begin."""
    for press in presses:
        [question] = [
            choice["then"]
            for choice in question["choices"]
            if press in choice["headings"] or choice["label"].startswith(press)
        ]
    return question
