"""The part “Why this one”: a message or row on the stage, its clues in the colours of the classes they favour."""

from dataclasses import replace

from bayesviz.bayes import Clue
from bayesviz.draw.elements import Content, Element, between, el
from bayesviz.exact import quoted
from bayesviz.learn.logs import underflows
from bayesviz.learn.notes import quotes
from bayesviz.learn.page.case import Explanation
from bayesviz.learn.page.layout.case_form import case_form
from bayesviz.learn.page.layout.factors import LikeliestClass, factor_table
from bayesviz.learn.page.layout.forms import class_name, redraw
from bayesviz.learn.page.layout.part import PagePart
from bayesviz.learn.page.layout.products import products
from bayesviz.learn.page.tab_files import case_files
from bayesviz.learn.page.tuning_sliders import NO_HUE, SMOOTHING
from bayesviz.learn.tuning import EVEN
from bayesviz.learn.words import pieces
from bayesviz.live import Number, Text, digits, minimum, no, pick, where
from bayesviz.live.text import join
from bayesviz.stage import choices
from bayesviz.stage.display import Display
from bayesviz.stage.walk_through import walk_button
from bayesviz.theorem import sentences
from bayesviz.theorem.exports.report import tables_in
from bayesviz.theorem.terms import both_regions
from bayesviz.theorem.views.registry import VIEWS
from bayesviz.theorem.wording import listed

OWN_VIEWS = ("areas", "tree", "clues", "what-if")
MOST_PIECES = 1000
DECISIVE = 4  # the log of a lead that gets the deepest colour
IN_THE_LINK = "Their links hold this case’s strongest clues with their likelihoods, and nothing else of your data."


def why(explanation: Explanation) -> PagePart:
    problem, sliders = explanation.problem, explanation.numbers.prior_sliders if explanation.is_live else {}
    views = [replace(VIEWS[view], option="") if view == "areas" else VIEWS[view] for view in OWN_VIEWS]
    display = Display(
        problem,
        views,
        sentences.steps(problem),
        products(explanation, lambda column, clue: column.fits if clue else both_regions(column)),
        {cell: slider.key for cell, slider in sliders.items()},
        sliders=sliders | {("evidence", "smoothing"): SMOOTHING},
    )
    verdict = el("p.verdict", _verdict(explanation), when=display.revealed)
    case = el("div.case", _coloured(explanation, display), verdict), redraw(explanation.outdated)
    onward = el(
        "section",
        el(
            "nav.onward",
            el("button", "Change this problem", does=["want", "build"]),
            el("button", "Ask it as a question", does=["want", "practice"]),
            aria_label="Onward",
        ),
        el("p.note", IN_THE_LINK, when=not explanation.numbers.settings.is_shareable),
        when=choices.online,
    )
    working = el("section", el("h2", "The working"), factor_table(explanation), data_can_wait=True)
    article = el("article", working, _underflow(explanation), onward)
    return PagePart(
        replace(display, under_sentence=case).theatre(),
        case_form(explanation),
        walk_button(),
        el("div.below", display.small_square(), article, when=display.revealed),
        len(display.steps),
        display.revealed,
        pictured=True,
        files=case_files(lambda: explanation, lambda still: tables_in(factor_table(still))),
    )


def _hue(explanation: Explanation, hypothesis: str) -> int:
    """A class that is shown only in a group has the group's."""
    return next((column.hue for column in explanation.problem.own_columns if column.name == hypothesis), NO_HUE)


def _coloured(explanation: Explanation, display: Display) -> Element:
    """Until the walk-through gives the answer, the clues have no colour."""
    classes, content = list(explanation.update.prior), explanation.case.content
    hues = [f"hue{_hue(explanation, name)}" for name in classes]

    def marked(clue: Clue[Number]) -> dict[str, Text]:
        lead = LikeliestClass.of(clue, classes)
        hue = where(display.revealed & (lead.most > lead.second), pick(lead.place, hues), "")
        depth = join("--depth: ", 0.15 + 0.85 * minimum(lead.strength / DECISIVE, 1.0))
        return {"class": join("clue ", hue), "style": depth, "title": join("favours ", lead.told(classes))}

    marks = {clue.variable: marked(clue) for clue in explanation.problem.ungrouped.clues if clue.variable}
    skipped = set(explanation.classifier.skipped(content))

    def piece(text: str, variable: str) -> Content:
        if variable in skipped:
            return el("span.unknown", text, title="never seen, so skipped")
        return el("span", text, when=True, **marks[variable]) if variable in marks else text

    if isinstance(content, str):
        cut = pieces(content)
        words = (piece(*one) for one in cut[:MOST_PIECES])
        return el("p.words", words, " …" * (len(cut) > MOST_PIECES), tabindex="0", dir="auto")
    cells = [piece(f"{column} = {cell}", column) for column, cell in content.items() if column in marks]
    return el("p.words.cells", between(" ", (el("bdi", cell) for cell in cells)), tabindex="0")


def _verdict(explanation: Explanation) -> Content:
    evaluation, row, called = explanation.numbers.evaluation, explanation.case.row, explanation.called
    threshold = explanation.numbers.tuning.threshold
    best = explanation.update.best
    label = evaluation.data.label(row or 0)

    def named(hypothesis: str) -> Element:
        return class_name(hypothesis, _hue(explanation, hypothesis))

    told: list[Content] = []
    if called and threshold != EVEN:
        positive = named(explanation.numbers.positive)
        told += [
            "With a threshold of ",
            digits.percent(threshold),
            " for ",
            positive,
            ", it is called ",
            named(called),
            ". ",
        ]
    elif called and len(best) > 1:
        told += [between(" and ", map(named, best)), " tie, and a tie goes to ", named(called), ". "]
    if row and label:
        right = ", so this is right" if called == label else ", so this is a mistake"
        told += [f"{evaluation.row_name(row)} is labelled ", named(label), el("b", right), ". "]
    elif row:
        unscored = "{row} has no label. " if row <= evaluation.own_rows else "{row} has no label that was learned. "
        told += [unscored.format(row=evaluation.row_name(row))]
    held = _holding(explanation)
    own = " (this one among them)" if row and label and not held and evaluation.data.weight(row) else ""
    judged = el("span", told, when=no(explanation.outdated))
    return judged, f"{held}Learned from {evaluation.learned_from(explanation.counted)}{own}.", _remarks(explanation)


def _holding(explanation: Explanation) -> str:
    evaluation, row = explanation.numbers.evaluation, explanation.case.row
    if not (row and (trial := evaluation.holding_out(row))):
        return ""
    held, cases = int(trial.weights[trial.rows == row].sum()), evaluation.data.weight(row)
    return "It was held out. " if held == cases else f"Held out: {held:,} of its {cases:,} cases. "


def _remarks(explanation: Explanation) -> str:
    skipped = explanation.classifier.skipped(explanation.case.content)
    reason = "never seen" if explanation.is_text else "missing or never seen"
    return "".join(
        [f" Skipped as {reason}: {quotes(skipped)}."] * bool(skipped)
        + [" With no clue, the answer is the prior."] * (not explanation.update.clues)
        + [" A float product would underflow to 0: see below."] * bool(underflows(explanation.log_joints))
    )


def _underflow(explanation: Explanation) -> Element | None:
    if not (lost := underflows(explanation.log_joints)):
        return None
    told = listed([f"{digits.logarithm(explanation.log_joints[name])} for {quoted(name)}" for name in lost[:6]])
    text = (
        "Multiplied as floating-point numbers, which end near 10⁻³²⁴, prior × likelihood would become 0. "
        f"Programs add natural logs instead: {told}."
    )
    return el("section", el("h2", "Too small for a float"), el("p", text))
