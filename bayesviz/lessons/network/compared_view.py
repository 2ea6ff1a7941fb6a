"""Two answers side by side, each as the areas that fit its evidence, all at one scale."""

from collections.abc import Mapping, Sequence

from bayesviz.bayes import Update
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line
from bayesviz.draw.placing import spread
from bayesviz.live import Number, maximum, minimum, share, sqrt, where
from bayesviz.live.text import breadth, clip
from bayesviz.theorem.problem import chance_of

GAP = 8


def compared(updates: Mapping[str, Update[Number]], values: Sequence[str], frame: Frame) -> Marks:
    """`updates` has each by its title. The first hypothesis is asked about, and `values` are their short names."""
    size, leading, palette, half = frame.size, frame.leading, frame.palette, frame.width / 2
    most = maximum(*(update.total for update in updates.values()))
    roots = {title: [sqrt(share(joint, most)) for joint in update.joint.values()] for title, update in updates.items()}
    names = list(next(iter(updates.values())).prior)
    top, ground = leading * 3.6, frame.height - leading * 2.6
    across = half - size * 2 - GAP * (len(names) - 1)
    unit = minimum(
        *(
            minimum(share(across, sum(own)), share(ground - top, maximum(*own))) + where(sum(own) > 0, 0, 10**4)
            for own in roots.values()
        )
    )
    tallest = unit * maximum(*(root for own in roots.values() for root in own))
    above = (ground - top - tallest) / 2  # the room that is not needed is shared out
    ground = ground - above
    for place, (title, update) in enumerate(updates.items()):
        room, sides = (
            Area(half * place + size * 0.6, above, half - size * 1.2, 0.0),
            [root * unit for root in roots[title]],
        )
        yield Label(
            room.centre, above + leading * 0.6, clip(title, size, room.width), palette.tone("ink"), size, bold=True
        )
        yield Label(
            room.centre, above + leading * 2.1, chance_of(names[0], update), palette.hue(0), size * 1.9, bold=True
        )
        x, centres = room.centre - (sum(sides) + GAP * (len(names) - 1)) / 2, []
        for hue, side in enumerate(sides):
            yield Box(Area(x, ground - side, side, side), palette.hue(hue), side > 0)
            centres.append(x + side / 2)
            x = x + side + GAP
        yield Path(line((room.x, ground), (room.right, ground)), palette.tone("rule"))
        each = room.width / len(names) - GAP
        texts = [
            where(breadth(name, size) <= each, name, clip(value, size, each))
            for name, value in zip(names, values, strict=True)
        ]
        places = spread(centres, [breadth(text, size) + GAP for text in texts], room.x, room.right)
        for hue, (text, at) in enumerate(zip(texts, places, strict=True)):
            yield Label(at, ground + leading * 0.8, text, palette.hue(hue), size, bold=True)
    yield frame.note(half, ground + leading * 1.9, "the areas that fit the evidence, all at one scale", frame.width)
