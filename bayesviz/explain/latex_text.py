"""Plain text written so that LaTeX prints it, with only the packages that every installation has."""

import re
import unicodedata

TYPESET = set("“”‘’–—…€£°§æøßœłıÆØŒŁ")  # the letters beyond ASCII that pdfLaTeX takes as they are

_SPECIAL = {
    **{mark: f"\\{mark}" for mark in "#$%&_{}"},
    **{mark: f"{{{mark}}}" for mark in "[]*-`'!?\""},  # or they would start an option or a ligature
    **{"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"},
}
_COMMANDS = (
    "≥geq ≤leq ≠neq ≈approx ≡equiv ∼sim ∝propto ≪ll ≫gg ±pm ∓mp ×times ÷div ·cdot ⋅cdot •bullet √surd ∞infty ∑Sigma "
    "∏Pi ∩cap ∪cup ∈in ∉notin ⊂subset ⊆subseteq ∅emptyset ¬neg ∧wedge ∨vee ∣mid ⊥perp →rightarrow ←leftarrow "
    "↑uparrow ↓downarrow ↔leftrightarrow ⇒Rightarrow ⇔Leftrightarrow µmu λlambda ΛLambda ςvarsigma εvarepsilon "
    "ϵepsilon φvarphi ϕphi ϑvartheta ∆Delta ♠spadesuit ♣clubsuit ♥heartsuit ♦diamondsuit"
)
_MATHS = {
    **{entry[0]: f"\\{entry[1:]}" for entry in _COMMANDS.split()},
    **{"−": "-", "′": "'", "ο": "o"},
    **{greek: rf"\mathrm{{{latin}}}" for greek, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)},
}
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "`'^~=u.\"rHvc", strict=True)
)
_MATHS_ACCENTS = {"\u0301": "acute", "\u0308": "ddot"}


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
    return "".join(map(_letter, " ".join(printable.split())))


def _letter(letter: str) -> str:
    if letter.isascii() or letter in TYPESET:
        return _SPECIAL.get(letter, letter)
    if maths := _in_maths(letter):
        return rf"\ensuremath{{{maths}}}"
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if base.isascii() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{base}}}"
    return letter


def _in_maths(letter: str) -> str:
    if letter in _MATHS:
        return _MATHS[letter]
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(letter, "")):
        name = greek[2].lower() if greek[1] == "SMALL" else greek[2].title()
        return f"\\{name}" if "Α" <= letter <= "ω" else ""
    plain = unicodedata.normalize("NFKD", letter).replace("−", "-")
    match unicodedata.decomposition(letter).partition(" ")[0], plain:
        case "<fraction>", _:
            return r"\frac{{{}}}{{{}}}".format(*plain.split("⁄"))
        case "<super>" | "<sub>" as place, _ if plain.isascii():
            return f"{{}}{'^' if place == '<super>' else '_'}{{\\mathrm{{{plain}}}}}"
        case _ if plain[-1] in _MATHS_ACCENTS and len(plain) == 2 and (base := _in_maths(plain[0])):
            return f"\\{_MATHS_ACCENTS[plain[-1]]}{{{base}}}"
    return ""
