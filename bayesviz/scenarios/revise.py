"""A scenario as changed in the editor. Each name in a draft comes with what it `was`, so renaming loses nothing."""

from collections.abc import Iterable
from dataclasses import replace

from bayesviz.exact import amount, as_percentage, at_most, is_bare, quoted, typed_probability
from bayesviz.live import digits
from bayesviz.model import Model, Observation
from bayesviz.present.wording import Wording
from bayesviz.scenarios import limits
from bayesviz.scenarios.draft import Draft, Tables, one_line, read_box
from bayesviz.scenarios.file import check
from bayesviz.scenarios.scenario import Scenario

TEST_RESULTS = Wording(
    given={"test": {"positive": "a positive test", "negative": "a negative test"}},
    counted={"test": {"positive": "test positive", "negative": "test negative"}},
)


def revised(before: Scenario, draft: Draft) -> Scenario:
    title, story, population = (
        one_line(draft["title"]),
        draft["story"].strip(),
        one_line(draft["population"]) or "cases",
    )
    at_most(limits.NAME, max(title, population, key=len), "characters in a title or a name")
    at_most(limits.TEXT, story, "characters in a story")
    after = _diagnostic_test(draft["test"]) if draft["kind"] == "test" else _from_tables(before, draft)
    credit = before.credit if story == before.story else ""
    after = replace(
        after, title=title, story=story, credit=credit, wording=replace(after.wording, population=population)
    )
    check(after)
    return after


def _diagnostic_test(typed: Draft) -> Scenario:
    prevalence, sensitivity, specificity = (
        read_box(typed_probability, typed[name], f"The {name}", name)
        for name in ("prevalence", "sensitivity", "specificity")
    )
    positive, negative = (
        {"sick": sensitivity, "healthy": 1 - specificity},
        {"sick": 1 - sensitivity, "healthy": specificity},
    )
    model = Model(
        {"sick": prevalence, "healthy": 1 - prevalence}, {"test": {"positive": positive, "negative": negative}}
    )
    wording = replace(TEST_RESULTS, claims={"sick": "the person is sick", "healthy": "the person is healthy"})
    return Scenario(model, (("test", "positive"),), wording=wording)


def _renamed(items: Iterable[Draft]) -> dict[str, str]:
    return {item["was"]: one_line(item["name"]) for item in items if item.get("was") and item["name"].strip()}


def _from_tables(before: Scenario, draft: Draft) -> Scenario:
    tables = Tables(draft)
    model, hypotheses, variables = tables.model(), _renamed(draft["hypotheses"]), _renamed(draft["clues"])
    observed, ask = _observed(before, draft, model), hypotheses.get(before.asked, "")
    if not hypotheses:  # a fresh start
        return Scenario(model, observed, wording=Wording(size=tables.size() if draft["kind"] == "counts" else 0))
    words, same = before.wording, list(model.prior) == list(before.model.prior)
    wording = replace(
        words,
        size=tables.size() if draft["kind"] == "counts" else words.size,
        claims={name: claim for name, claim in words.claims.items() if name in model.prior},
        given={name: phrases for name, phrases in words.given.items() if name in model.evidence},
        counted={name: phrases for name, phrases in words.counted.items() if name in model.evidence},
    )
    once = tuple(variables[name] for name in before.once if name in variables)
    teaching = before.teaching if same else replace(before.teaching, cases={})
    return Scenario(model, observed, ask, once=once, wording=wording, teaching=teaching)


def _observed(before: Scenario, draft: Draft, model: Model) -> tuple[Observation, ...]:
    """What was seen stays seen. A new clue starts at its first outcome."""
    now = {
        (clue["was"], was): (one_line(clue["name"]), name)
        for clue in draft["clues"]
        if clue.get("was") in before.model.evidence
        for was, name in _renamed(clue["outcomes"]).items()
    }
    # An outcome that the model supplied has no column, and keeps its name.
    kept = [now.get(seen, seen) for seen in before.observed if any(was == seen[0] for was, _ in now)]
    old = {variable for variable, _ in now.values()}
    new = [(variable, next(iter(table))) for variable, table in model.evidence.items() if variable not in old]
    return tuple(seen for seen in (*kept, *new) if seen[1] in model.evidence.get(seen[0], ()))


def remarks(draft: Draft) -> str:
    """How a draft that made sense was read, where it could have been meant otherwise."""
    if draft["kind"] == "counts":
        return "Each row’s total gives its prior, and each count’s share of its row gives a likelihood."
    rates = [rate for clue in draft["clues"] for outcome in clue["outcomes"] for rate in outcome["rates"]]
    bare = [text for text in (draft["test"].values() if draft["kind"] == "test" else rates) if is_bare(text)]
    doubtful = next((text for text in bare if as_percentage(text)), None)
    notes = []
    if draft["kind"] == "tables" and Tables(draft).weighted():
        notes.append("The priors are whole numbers, so they are read as weights: each is its share of their total.")
    if doubtful and any(amount(text) > 1 for text in bare):
        read, meant = amount(doubtful), amount(doubtful) / 100
        notes.append(f"{quoted(doubtful)} is read as {digits.typed(read)}. For {digits.typed(meant)}, add the % sign.")
    return " ".join(notes)
