"""The course and the gallery. A lesson that is more than plain tables has a folder of its own."""
