"""A teacher's own lecture: a list of links with text and questions between them, in one Markdown file."""
