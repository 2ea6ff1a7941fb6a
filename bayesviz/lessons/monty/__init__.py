"""/monty: the game of three doors, played by its rules and then drawn as a square."""
