"""What one cell holds."""

import unicodedata


def as_text(cell: object) -> str:
    """A cell as text: empty for None and for pandas' own blanks, and 3 for 3.0."""
    if isinstance(cell, str):
        return cell
    text = str(cell)
    if text in ("None", "nan", "<NA>", "NaT"):
        return ""
    return text.removesuffix(".0") if isinstance(cell, float) else text


def plain(text: str) -> str:
    """Text without the differences that people don't mean: case, outer spaces, how an accent is stored."""
    return unicodedata.normalize("NFC", text.strip().casefold())
