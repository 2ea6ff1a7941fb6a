"""What a feature can add to any page's walk-through, such as a poll."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from bayesviz.draw.elements import Content
from bayesviz.live import Flag, Text
from bayesviz.stage.picture import Drawing
from bayesviz.stage.replies import Action, Request
from bayesviz.stage.sharing import Host


@dataclass(frozen=True)
class Overlay:
    """This one adds nothing."""

    asking: Flag  # is the walk-through at its question?
    answering: Flag  # is it at its answer?
    hue: int  # of the hypothesis asked

    inputs: ClassVar[Mapping[str, object]] = {}  # those that it reads, as they are when a page opens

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

    @staticmethod
    def fulfil(request: Request, host: Host) -> list[Action]:
        return []
