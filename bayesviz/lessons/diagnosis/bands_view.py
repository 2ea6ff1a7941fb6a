"""The ROC curve of a test whose results come in bands."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Marks
from bayesviz.draw.roc import Roc, roc
from bayesviz.lessons.diagnosis.study import Study


def bands_roc(study: Study, frame: Frame) -> Marks:
    """Each dot is a cutoff between two bands, and the slope of each stretch is its band's likelihood ratio."""
    room = Area(0.0, 0.0, frame.width, frame.height - frame.leading * 1.2)
    yield from roc(Roc(study.roc, study.roc_area, study.roc[1:-1]), frame, room)
    note = frame.either(
        "Each stretch is one band, and its slope is that band’s likelihood ratio.", "Each slope is a band’s ratio."
    )
    yield frame.note(room.centre, room.bottom + frame.leading * 0.5, note, frame.width)
