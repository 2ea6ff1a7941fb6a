"""Colours for the pictures and the page. Every text colour meets WCAG AA on its theme's grounds."""

from dataclasses import dataclass

from bayesviz.live import Flag, Text, where

# Each is (light theme, dark theme).
HUES = (
    ("#b03e08", "#f5994e"),
    ("#0b62a3", "#5ab4ea"),
    ("#066c4d", "#3fcf9f"),
    ("#8f3a9c", "#dba0e3"),
    ("#725a00", "#cfc873"),
    ("#525b6e", "#a9b2c3"),
)
TONES = {
    "paper": ("#ffffff", "#0f1218"),
    "panel": ("#f2f4f8", "#1a1e27"),
    "rule": ("#c5cbd8", "#3b4354"),
    "muted": ("#525b6e", "#a9b2c3"),
    "ink": ("#161a23", "#eef1f6"),
    "evidence": ("#161a23", "#ffdc5e"),
    "alarm": ("#b3261e", "#ff9d94"),
}
PRIOR, POSTERIOR, LIKELIHOOD, OTHER = range(4)  # the hues where hypotheses are too many to have one each
DIM = 0.2


def _mix(colour: str, ground: str, strength: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(top * strength + under * (1 - strength)) for top, under in pairs).hex()


# The page's CSS variables. A wash is a hue pale enough to lie behind text.
COLOURS = TONES | {
    f"{name}{index}": tuple(_mix(colour, paper, strength) for colour, paper in zip(pair, TONES["paper"], strict=True))
    for name, strength in (("hue", 1), ("wash", DIM))
    for index, pair in enumerate(HUES)
}


@dataclass(frozen=True)
class Palette:
    dark: Flag = False

    def hue(self, index: int, strength: float = 1) -> Text:
        light, dark = (_mix(*pair, strength) for pair in zip(HUES[index], TONES["paper"], strict=True))
        return where(self.dark, dark, light)

    def wash(self, index: int, opacity: float) -> Text:
        """A hue through which the marks underneath still show."""
        return self._seen_through(HUES[index], opacity)

    def veil(self, opacity: float) -> Text:
        """The background colour, through which the marks underneath show faintly."""
        return self._seen_through(TONES["paper"], opacity)

    def _seen_through(self, colours: tuple[str, str], opacity: float) -> Text:
        light, dark = ("rgba({},{},{},{})".format(*bytes.fromhex(colour[1:]), opacity) for colour in colours)
        return where(self.dark, dark, light)

    def tone(self, name: str) -> Text:
        light, dark = TONES[name]
        return where(self.dark, dark, light)
