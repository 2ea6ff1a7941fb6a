"""A whole sentence with named blanks, which live text can fill."""

from string import Formatter

from bayesviz.live import Text
from bayesviz.live.text import join


def filled(template: str, **blanks: Text) -> Text:
    """As `template.format(**blanks)`."""
    parts = Formatter().parse(template)
    return join(*(part for words, name, _, _ in parts for part in (words, blanks[name] if name else "")))
