"""The words on and around the square: names and braces outside, counts and leaders inside."""

from bayesviz.draw.marks import Area, Label, Marks, Path, brace, line, room_for, tag
from bayesviz.draw.placing import Placer, spread
from bayesviz.live import Flag, Number, Text, absolute, clamp, digits, maximum, minimum, no, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Column
from bayesviz.theorem.views.square import Square
from bayesviz.theorem.views.strips import Strip

GAP = 10


def labels(square: Square, room: Area, counted: Flag = True) -> Marks:
    """All of them, kept within `room`. The counts are left out unless `counted`."""
    placer = Placer()
    for handle in square.handles():
        placer.take(Area.around(handle.x, handle.y, 18.0, 18.0), handle.shown)
    yield from column_names(square, room)
    rates = list(_rates(square, room, placer))  # placed before the counts, but drawn over their leaders
    yield from _counts(square, placer, counted)
    yield from rates
    yield from _caption(square, room)


def column_names(square: Square, room: Area) -> Marks:
    frame, top, shown = square.frame, square.area.y, square.walk.reached("prior")
    texts: list[tuple[Text, Text]] = [
        (column.name, digits.percent(width)) for (column, _), width in zip(square.strips, square.widths, strict=True)
    ]

    def widths() -> list[Number]:
        return [maximum(*(breadth(text, frame.size) for text in pair)) + GAP for pair in texts]

    most = where(sum(widths()) <= room.width, room.width, room.width / len(texts)) - GAP
    texts = [(clip(name, frame.size, most), clip(prior, frame.size, most)) for name, prior in texts]
    centres = spread([strip.whole.centre for _, strip in square.strips], widths(), room.x, room.right)
    for (column, strip), (name, prior), x in zip(square.strips, texts, centres, strict=True):
        hue, inset, tip = frame.palette.hue(column.hue), minimum(1.5, strip.whole.width / 2), strip.whole.centre
        yield Path(brace(strip.whole.x + inset, strip.whole.right - inset, top - 5, -11), hue, shown=shown)
        yield Path(line((tip, top - 16), (x, top - 20)), hue, 1, shown & (absolute(x - tip) > 14))
        yield Label(x, top - 19 - frame.leading * 1.45, name, hue, frame.size, shown, bold=True)
        yield Label(x, top - 19 - frame.leading * 0.5, prior, hue, frame.size, shown)


def _rates(square: Square, room: Area, placer: Placer) -> Marks:
    """The outer columns have braces beside the square; the inner ones a label at their top edge."""
    frame, area, last = square.frame, square.area, len(square.strips) - 1
    for index, (column, strip) in enumerate(square.strips):
        hue, text, cell = frame.palette.hue(column.hue), square.rate(index), strip.fits
        width, height = room_for(text, frame.size)
        if index in (0, last):
            edge, way = (area.x, -1) if index == 0 else (area.right, 1)
            x = clamp(edge + way * (14 + width / 2), room.x + width / 2, room.right - width / 2)
            y = minimum(cell.middle, area.bottom - 6)
            yield Path(brace(cell.y, cell.bottom, edge + way * 6, way * 10, upright=True), hue, shown=square.raised)
            placer.take(Area.around(x, y, width, height), shown := square.raised)
        else:
            heights = [clamp(cell.y + by, area.y + 12, area.bottom - 12) for by in (-22, 22, -46, 46)]
            wanted = square.raised & (last < 3 or cell.width > 16)  # a crowd of hairlines has its rates on the sliders
            x, y, shown = placer.place([(cell.centre, y) for y in heights], (width, height), wanted)
        yield from tag(Label(x, y, text, hue, frame.size, shown), frame.palette.tone("paper"))


def _counts(square: Square, placer: Placer, counted: Flag) -> Marks:
    """Each count inside its cell if there is room, and only then the others on leaders."""
    frame, problem, splitting = square.frame, square.problem, square.walk.at("prior")
    outside = []
    for column, strip in square.strips:
        cell = _counted_cell(strip, splitting)
        text, size = problem.count(where(splitting, column.prior, column.area)), frame.size + 3
        wanted = counted & where(splitting, strip.exists, square.finished & strip.survives)
        width, height = room_for(text, size)
        aside = maximum(cell.x + width / 2, cell.centre - width / 2 - 14)
        roomy = (width <= cell.width + 5) & (height <= cell.height + 4)
        x, y, inside = placer.place([(cell.centre, cell.middle), (aside, cell.middle)], (width, height), wanted & roomy)
        colour = where(splitting, frame.palette.tone("ink"), frame.on_bright(column))
        yield Label(x, y, text, colour, size, inside, bold=True)
        outside.append((column, cell, text, wanted & no(inside)))
    for _, strip in square.strips:  # a name that lay on a bright part would seem to be that part's
        placer.take(strip.fits, square.raised & strip.survives & (minimum(strip.fits.width, strip.fits.height) > 6))
    leaders = [_leader(square, placer, *count) for count in outside]
    yield from (lead for lead, _ in leaders)
    yield from (mark for _, label in leaders for mark in tag(label, frame.palette.tone("paper")))


def _counted_cell(strip: Strip, whole: Flag) -> Area:
    top = where(whole, strip.whole.y, strip.fits.y)
    return Area(strip.whole.x, top, strip.whole.width, strip.whole.bottom - top)


def _leader(
    square: Square, placer: Placer, column: Column, cell: Area, count: Text, wanted: Flag
) -> tuple[Path, Label]:
    frame, area = square.frame, square.area
    text = clip(column.name, frame.size, area.width * 0.7 - breadth(count, frame.size))
    text = join(text, ": ", count)
    width, height = room_for(text, frame.size)
    tall, reach = (cell.height > 60) & (cell.width < 60), width / 2 + 30
    beside = where(cell.centre < area.centre, cell.right + reach, cell.x - reach)
    x = clamp(where(tall, beside, cell.x + cell.width * 0.72), area.x + width / 2 + 14, area.right - width / 2 - 4)
    first = where(tall, cell.middle, cell.y - 44)
    rows = (first + rows * (height + 3) for rows in (0, -1, -2, 1, -3, -4, -6, -9))
    spots = [(x, clamp(y, area.y + 14, area.bottom - 14)) for y in rows]
    x, y, shown = placer.place(spots, (width, height), wanted)
    hue, target = frame.palette.hue(column.hue), (clamp(x, cell.x, cell.right), clamp(y, cell.y, cell.bottom))
    return Path(line((x, y), target), hue, shown=shown), Label(x, y, text, hue, frame.size, shown, bold=True)


def _caption(square: Square, room: Area) -> Marks:
    """On one line, or on two where one is too short and there is space under the square."""
    frame, shown, centre = square.frame, square.walk.reached("prior"), square.area.centre
    plain, bold = square.caption(room.width)
    y = square.area.bottom + 6 + frame.leading * 0.8
    long = breadth(plain, frame.size) + breadth(bold, frame.size) + 8 > room.width
    stacked = long & (room.bottom - y > frame.leading * 2.5)
    plain = clip(plain, frame.size, where(stacked, room.width, room.width * 0.6))
    before = breadth(plain, frame.size)
    bold = clip(bold, frame.size, room.width - where(stacked, 0, before + 8))
    after = breadth(bold, frame.size)
    seam = clamp(centre - (before + after + 4) / 2, room.x, room.right - before - after - 4) + before
    muted, lower = frame.palette.tone("muted"), where(stacked, y + frame.leading, y)
    yield Label(where(stacked, centre + before / 2, seam), y, plain, muted, frame.size, shown, anchor="end")
    start = where(stacked, centre - after / 2, seam + 4)
    yield Label(start, lower, bold, frame.palette.tone("evidence"), frame.size, shown, bold=True, anchor="start")
    yield frame.note(centre, lower + frame.leading * 0.95, square.small_print(), room.width, shown)
