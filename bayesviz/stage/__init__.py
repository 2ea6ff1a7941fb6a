"""The live stage. Python records a whole page once; the browser replays it as the numbers move."""
