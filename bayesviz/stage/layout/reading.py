"""What follows the first screen: the working, then the lesson's sections."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import count

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import no, same, share
from bayesviz.scenario.scenario import Section
from bayesviz.stage import choices
from bayesviz.stage.display import Display
from bayesviz.stage.dropdown import dropdown
from bayesviz.stage.layout.observing import further
from bayesviz.stage.live_scenario import COPIES, LiveScenario
from bayesviz.stage.picture import picture
from bayesviz.stage.sliders import slider_row
from bayesviz.stage.view_tabs import move_button
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem import exhibits
from bayesviz.theorem.diagnostic_terms import diagnostic
from bayesviz.theorem.views.flip import flip
from bayesviz.theorem.views.regions import Overlap, four_regions, has_room, regions

_OF_THE_PROBLEM = {
    "diagnostic": diagnostic,
    "joints": exhibits.joints,
    "rules": exhibits.rules,
    "logs": exhibits.logs,
}


def _exclusive(section: Section) -> Content:
    """Two things that never happen together, beside what multiplying would claim."""
    (one, first), (other, second) = section.rates.items()
    apart = min(share(second, 1 - first), Fraction(1))
    overlaps = Overlap("if we multiply", 0, first, second, second), Overlap("in truth", 1, first, Fraction(0), apart)
    says = f"Multiplying makes {one} and {other} overlap. In truth they never do."
    return picture("exclusive", [(True, partial(four_regions, overlaps, (one, other)))], says)


def _exhibit(live: LiveScenario, section: Section) -> Content:
    problem, kind = live.problem, live.scenario.kind
    match section.exhibit:
        case "underflow":
            return slider_row(COPIES), exhibits.underflow(problem, choices.copies)
        case "sequence":
            on_slide = choices.present & no(choices.controls) & choices.online
            buttons = further(live.scenario, place="slide ") if kind.observable else None
            return exhibits.sequence(problem), el("div.chips", buttons, when=on_slide)
        case "flip":
            says = "The square cut first by hypothesis, beside the same regions cut first by evidence."
            return picture("flip", [(True, partial(flip, problem))], says, live.display.handles), el("p", move_button())
        case "regions" if has_room(problem):
            return picture(
                "regions",
                [(True, partial(regions, problem))],
                "Each hypothesis as a square, cut in four by the two clues.",
            )
        case "regions":
            return el("p.note", "Observe exactly two clues to see the four regions.")
        case name if name in kind.exhibits:
            sliders = (live.sliders["setting", one.name] for one in kind.settings if one.exhibit == name)
            return live.page.exhibit(name), [slider_row(slider, again=True) for slider in sliders]
        case "exclusive" if len(section.rates) == 2:
            return _exclusive(section)
        case name if name in _OF_THE_PROBLEM:
            return _OF_THE_PROBLEM[name](problem)
    return None


def _sections(live: LiveScenario, display: Display) -> Iterator[Element]:
    numbers = count(1)
    for section in live.scenario.teaching.sections:
        before, after = (live.prose.paragraphs(text) for text in section.text.partition("{exhibit}")[::2])
        if section.exhibit:
            yield display.slides.section(next(numbers), section.heading, before, _exhibit(live, section), after)
        else:
            yield el("section", el("h2", section.heading), before, after, data_can_wait=True)


def more_below(live: LiveScenario, last: Content = None) -> Element:
    """A button at the foot of the first screen, which lists what follows it."""
    headings = ["The working", *(section.heading for section in live.scenario.teaching.sections)]
    items = (
        el("button", heading, does=["scroll", f"article > section:nth-of-type({place})"])
        for place, heading in enumerate(headings, 1)
    )
    return dropdown("more", "Read on", items, last, when=no(WALKING | choices.embed))


def reading(live: LiveScenario, onward: Content, closing: Content = None) -> Element:
    display = live.display
    sections = _sections(live, display)
    article = el(
        "article",
        display.working(),
        sections,
        closing,
        el("nav.onward", onward, aria_label="Onward", when=choices.online),
    )
    return el(
        "div.below",
        display.small_square(),
        article,
        when=display.revealed & no(choices.embed),
        data_lit=no(same(choices.lit, "")),
    )
