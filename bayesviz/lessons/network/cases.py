"""The networks that come with the lesson."""

from fractions import Fraction
from typing import NamedTuple

from bayesviz.lessons.network.nodes import Node, conditions
from bayesviz.lessons.network.question import NetworkQuestion

YES_NO = "yes", "no"


class Case(NamedTuple):
    title: str
    question: NetworkQuestion
    story: str  # {Alarm 2} is the chance of that node's first value, in the second row of its table
    population: str = "cases"
    credit: str = ""
    view: str = "graph"


def _network(*nodes: tuple[str, tuple[str, str], str, str]) -> dict[str, Node]:
    """Each has a name, two values, its parents, and the first value's chance in each row."""
    made: dict[str, Node] = {}
    for name, values, parents, chances in nodes:
        own = tuple(filter(None, parents.split(", ")))
        rows = zip(conditions([made[parent].values for parent in own]), map(Fraction, chances.split()), strict=True)
        made[name] = Node(name, values, own, {condition: (first, 1 - first) for condition, first in rows})
    return made


_BURGLARY = _network(
    ("Burglary", YES_NO, "", ".001"),
    ("Earthquake", YES_NO, "", ".002"),
    ("Alarm", YES_NO, "Burglary, Earthquake", ".95 .94 .29 .001"),
    ("John", YES_NO, "Alarm", ".9 .05"),
    ("Mary", YES_NO, "Alarm", ".7 .01"),
)
_SPRINKLER = _network(
    ("Cloudy", YES_NO, "", ".5"),
    ("Sprinkler", YES_NO, "Cloudy", ".1 .5"),
    ("Rain", YES_NO, "Cloudy", ".8 .2"),
    ("Wet", YES_NO, "Sprinkler, Rain", ".99 .9 .9 0"),
)
_STONES = _network(
    ("Stone", ("small", "large"), "", "357/700"),
    ("Surgery", ("open", "keyhole"), "Stone", "87/357 263/343"),
    ("Success", YES_NO, "Surgery, Stone", "81/87 192/263 234/270 55/80"),
)
_ASIA = _network(
    ("Asia", YES_NO, "", ".01"),
    ("Smoker", YES_NO, "", ".5"),
    ("TB", YES_NO, "Asia", ".05 .01"),
    ("Cancer", YES_NO, "Smoker", ".1 .01"),
    ("Bronchitis", YES_NO, "Smoker", ".6 .3"),
    ("Either", YES_NO, "TB, Cancer", "1 1 1 0"),
    ("X-ray", ("shadow", "clear"), "Either", ".98 .05"),
    ("Breathless", YES_NO, "Either, Bronchitis", ".9 .7 .8 .1"),
)
CASES = {
    "burglary": Case(
        "The burglar alarm",
        NetworkQuestion(_BURGLARY, ("Burglary", "yes"), {"John": "yes", "Mary": "yes"}),
        "Burglaries ({Burglary 1} of nights) set off your alarm {Alarm 2} of the time, and earthquakes "
        "({Earthquake 1}) {Alarm 3}. John calls for {John 1} of alarms and Mary for {Mary 1}. "
        "With no alarm they call on {John 2} and {Mary 2} of nights.",
        "nights",
        "The figures are from Russell and Norvig’s Artificial Intelligence.",
    ),
    "sprinkler": Case(
        "The sprinkler",
        NetworkQuestion(_SPRINKLER, ("Sprinkler", "yes"), {"Wet": "yes"}),
        "It is cloudy on {Cloudy 1} of days. The sprinkler runs on {Sprinkler 1} of those and {Sprinkler 2} of the "
        "others. It rains on {Rain 1} and {Rain 2}. Either can wet the grass.",
        "days",
        "The figures are from Kevin Murphy’s introduction to graphical models.",
    ),
    "kidney-stones": Case(
        "Kidney stones: Simpson’s paradox",
        NetworkQuestion(_STONES, ("Success", "yes"), {"Surgery": "open"}),
        "Kidney stones are removed by open or keyhole surgery. Open surgery is chosen for {Surgery 1} of small "
        "stones and {Surgery 2} of large ones. Which does better?",
        "patients",
        "The counts are from Charig and others, BMJ, 1986.",
        "groups",
    ),
    "asia": Case(
        "The chest clinic (Asia)",
        NetworkQuestion(_ASIA, ("Cancer", "yes"), {"X-ray": "shadow", "Breathless": "yes"}),
        "TB, cancer and bronchitis can each leave a patient breathless. An X-ray shows either of the first two.",
        "patients",
        "The invented figures are from Lauritzen and Spiegelhalter, 1988.",
    ),
}
BLANK = NetworkQuestion.of(_network(("Cause", YES_NO, "", ".5"), ("Effect", YES_NO, "Cause", ".5 .5")))
