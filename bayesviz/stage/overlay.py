"""What a feature can add to any page's walk-through, such as a poll."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from bayesviz.draw.elements import Content
from bayesviz.live import Flag, Text
from bayesviz.stage.common_requests import OpenPage
from bayesviz.stage.picture import Drawing
from bayesviz.stage.requests import Answers


@dataclass(frozen=True)
class Overlay:
    """This one adds nothing."""

    asking: Flag  # is the walk-through at its question?
    answering: Flag  # is it at its answer?
    hue: int  # of the hypothesis asked

    inputs: ClassVar[Mapping[str, object]] = {}  # those that it reads, as they are when a page opens
    answers: ClassVar[Answers[OpenPage]] = {}  # the requests that it adds to the page's

    @property
    def picture(self) -> tuple[Drawing, Text] | None:
        """One that takes the main picture's place while its flag holds, and what it says to a screen reader."""
        return None

    @property
    def states(self) -> dict[str, Flag]:
        """Attributes by which its styles make room for it."""
        return {}

    def beside_guess(self) -> Content:
        return None

    def under_picture(self) -> Content:
        return None
