"""Plain text written so that LaTeX prints it, with only the packages that every installation has."""

import re
import unicodedata

from pylatexenc.latexencode import get_builtin_uni2latex_dict

POWERS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")

# Latin, Greek and the usual signs, less those for which pylatexenc names a command that needs a further package.
_USUAL = re.compile("[!-ſΆ-ϵ‐-⇕∀-⋮]")
_UNAVAILABLE = "«»ÐÞðþĄąĐđĘęĮįŉŊŋŲųΐϒ‚„‹›ℋℐℒℛℬℰℱℳ↜↝⇅∟∯∰∱∻∾≆≋≌≙≛≸≹⊧⊨⊫⊶⊷⊹⊾⋘⋙⋨"
_COMMANDS = {
    **{
        letter: command if re.fullmatch(r"\\\W|.*\}", command) else f"{{{command}}}"
        for code, command in get_builtin_uni2latex_dict().items()
        if _USUAL.match(letter := chr(code)) and letter not in _UNAVAILABLE
    },
    **{mark: f"{{{mark}}}" for mark in "[]*`'!?"},  # or they would start an option or a ligature
    **{"|": r"\textbar{}", "×": r"\ensuremath{\times}", "÷": r"\ensuremath{\div}"},
    **dict(
        zip("♠♣♥♦", (rf"\ensuremath{{\{suit}suit}}" for suit in ("spade", "club", "heart", "diamond")), strict=True)
    ),
}
_TO_REPLACE = re.compile(r"(?P<power>[⁻⁰¹²³⁴-⁹]+)|(?P<fraction>[¼-¾⅐-⅞])|(?P<dash>-(?=-))|.")


def paragraphs(text: str) -> str:
    r"""A blank line parts paragraphs, and any other line break stays one.

    >>> print(paragraphs("Age ≥ 50\n\nθ = ½"))
    Age \ensuremath{\geq} 50
    <BLANKLINE>
    \ensuremath{\theta} = \ensuremath{\frac{1}{2}}
    """
    parts = ([line for line in map(escaped, part.splitlines()) if line] for part in re.split(r"\n\s*\n", text))
    return "\n\n".join("\\\\\n".join(lines) for lines in parts if lines)


def escaped(text: str) -> str:
    """On one line. A letter that LaTeX has no command for stays as it is."""
    shown = (letter for letter in unicodedata.normalize("NFC", text) if unicodedata.category(letter) != "Cf")
    printable = "".join(" " if unicodedata.category(letter)[0] == "C" else letter for letter in shown)
    return _TO_REPLACE.sub(_command, " ".join(printable.split()))


def _command(found: re.Match[str]) -> str:
    if found["power"]:
        return rf"\ensuremath{{{{}}^{{{found[0].translate(POWERS)}}}}}"
    if found["fraction"]:
        return r"\ensuremath{{\frac{{{}}}{{{}}}}}".format(*unicodedata.normalize("NFKD", found[0]).split("⁄"))
    return "{-}" if found["dash"] else _COMMANDS.get(found[0], found[0])
