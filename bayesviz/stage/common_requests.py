"""The requests that many pages answer: a typed number, Share, and an export."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from typing import TypeAlias

from bayesviz.draw.elements import Action
from bayesviz.exact import as_percentage, quoted, typed_probability
from bayesviz.live import digits
from bayesviz.live.record import encoded
from bayesviz.scenario.query import parse, write_query
from bayesviz.stage.choices import MOST_COPIES
from bayesviz.stage.layout.tools import USUAL_FILES
from bayesviz.stage.requests import Answers
from bayesviz.stage.script import encoded_all
from bayesviz.stage.sharing import Host, reachable, share_dialog
from bayesviz.theorem.shares import make_room
from bayesviz.theorem.whole_numbers import whole_number

FINEST_TYPED = 10**18
NO_SUCH_FILE = "This view has no such file. Those that it has are under Export."
FRAME = '<iframe src="{link}" width="800" height="520" title="bayesviz" style="border: 0; max-width: 100%"></iframe>'

Reader: TypeAlias = Callable[[str], Fraction]


@dataclass(frozen=True)
class OpenPage:
    """A page as a request finds it. Each page's subclass adds what its handlers need, and overrides what differs."""

    host: Host

    def reader(self, dial: str) -> Reader | None:
        """How a slider's box is read, if its scale does not tell."""
        return None

    def totalling_one_with(self, dial: str) -> Mapping[str, Fraction]:
        """The sliders that total 1, of which this is one, and their values."""
        return {}

    def share_dialog(self, page: str, query: str, address: str) -> dict[str, str]:
        return share_dialog(page, query, address, self.host)

    def file(self, ending: str) -> str:
        raise ValueError(NO_SUCH_FILE)


def _read_count(text: str) -> Fraction:
    return Fraction(whole_number(text, "The number of copies", 1, MOST_COPIES))


_READERS: dict[str, Callable[[str], Fraction]] = {"count": _read_count}


def refusal_in_box(box: str, error: ValueError) -> Action:
    return ["set", {"noted": box, "note": str(error), "offer": encoded(0)}]


def typed(opened: OpenPage, dial: str, scale: str, text: str, standing: Sequence[str] = ()) -> list[Action]:
    """Moves the slider, or leaves it and says why. The `standing` sliders were just set, so they keep their values."""
    read = opened.reader(dial) or _READERS.get(scale, typed_probability)
    try:
        value = read(text)
        if value.denominator > FINEST_TYPED:
            raise ValueError(f"{quoted(text)} is finer than a slider can hold: use at most 18 decimal places.")
    except ValueError as error:
        return [refusal_in_box(dial, error)]
    actions: list[Action] = [["turn", dial, encoded(value)]]
    shares = opened.totalling_one_with(dial)
    kept = [name for name in standing if name in shares and name != dial]
    if kept and (moved := make_room(shares, dial, value, kept)):
        actions.append(["set", encoded_all(moved)])
    if read is typed_probability and (other := as_percentage(text)):
        actions.append(["set", {"noted": dial, "note": f"Read as {digits.percent(value)}.", "offer": encoded(other)}])
    return actions


def share(opened: OpenPage, page: str, query: str, address: str) -> list[Action]:
    """`page` is the visitor's own address, and `address` any that they gave for phones."""
    return [["set", opened.share_dialog(page, query, address)]]


def embed(opened: OpenPage, page: str, query: str, address: str, sliders: str = "") -> list[Action]:
    """The HTML of a frame that shows this page as an embed, with the sliders at these places."""
    kept = {name: text for name, text in parse(query).items() if name not in ("present", "read")}
    chosen = {"sliders": sliders.replace(" ", ",")} if sliders else {}
    link = f"{reachable(page, address, opened.host)[0]}?{write_query({**kept, 'embed': '1', **chosen})}"
    return [["set", {"snippet": FRAME.format(link=escape(link))}]]


def export(opened: OpenPage, want: str) -> list[Action]:
    return [["download", want, opened.file(want)]]


COMMON_ANSWERS: Answers[OpenPage] = {
    "typed": typed,
    "share": share,
    "embed": embed,
    **dict.fromkeys(USUAL_FILES, export),
}
