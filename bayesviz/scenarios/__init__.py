"""Lessons and problems as data: their file format, links, drafts and limits."""
