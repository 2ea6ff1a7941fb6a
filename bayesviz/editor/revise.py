"""A scenario as changed in the editor, and what the visitor should know about how their draft was read."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bayesviz.bayes import Observation
from bayesviz.editor.draft import Draft, Fault, Named, Offer, RuleDraft, one_line
from bayesviz.editor.draft_tables import Tables, is_percentage
from bayesviz.exact import amount, as_percentage, at_most, quoted, typed_probability
from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.live import digits
from bayesviz.model import Model
from bayesviz.scenario import limits
from bayesviz.scenario.as_typed import counted_size, in_full, is_bare_one
from bayesviz.scenario.file import check
from bayesviz.scenario.rules import described, read_seen
from bayesviz.scenario.scenario import Scenario, Teaching
from bayesviz.tables import are_weights
from bayesviz.theorem.asking import Ask, read_ask
from bayesviz.theorem.rule import RuleModel, WrongPart
from bayesviz.theorem.wording import Wording

TEST_WORDING = Wording(
    claims={"sick": "the person is sick", "healthy": "the person is healthy"},
    given={"test": {"positive": "a positive test || positive tests", "negative": "a negative test || negative tests"}},
    counted={"test": {"positive": "test positive || tests positive", "negative": "test negative || tests negative"}},
)


def balanced(draft: Draft) -> Draft:
    """Of two priors that are not weights, the one typed last sets the other, unless the visitor typed that too."""
    if draft.kind != "tables" or len(draft.hypotheses) != 2 or draft.typed_prior not in (0, 1):
        return draft
    typed, other = (draft.hypotheses[row].prior for row in (draft.typed_prior, 1 - draft.typed_prior))
    if other.strip() and other == draft.hypotheses[1 - draft.typed_prior].typed:
        return draft
    try:
        rest = 1 - typed_probability(typed)
        settled = is_bare_one(typed) or are_weights([typed, other])
    except ValueError:
        return draft
    try:
        settled = settled or typed_probability(other) == rest
    except ValueError:
        settled = False
    return draft if settled else draft.with_texts({f"prior {1 - draft.typed_prior}": in_full(rest)})


def revised(before: Scenario, draft: Draft) -> Scenario:
    after = _with_tables(before, draft)
    typed = {name: one_line(text) for name, text in draft.steps.items()}
    at_most(limits.NAME, max(typed.values(), key=len, default=""), "characters in a step’s sentence")
    steps = {name: text for name, text in {**after.teaching.steps, **typed}.items() if text}
    markdown = before.markdown if draft.markdown is None else draft.markdown
    return replace(after, teaching=replace(after.teaching, steps=steps), markdown=markdown)


def _with_tables(before: Scenario, draft: Draft) -> Scenario:
    """What was seen and asked stays, under whatever names the draft now gives it."""
    title, story, population = one_line(draft.title), draft.story.strip(), one_line(draft.population) or "cases"
    at_most(limits.NAME, max(title, population, key=len), "characters in a title or a name")
    at_most(limits.TEXT, story, "characters in a story")
    if is_built_in(before) and not _tells_the_same(before, draft):
        before = replace(before, credit="", once=(), wording=Wording(), teaching=Teaching(view=before.teaching.view))
    if draft.kind == "rule" and draft.rule:
        told = Scenario(
            before.model, (), "", title, story, before.credit * (story == before.story), (), Wording(population)
        )
        return _by_rule(told, draft.rule)
    tables = Tables(draft)
    model, hypotheses, variables = tables.model(), _renamed(draft.hypotheses), _renamed(draft.clues)
    repeating = {clue.was for clue in draft.clues if clue.repeats}
    observed = _observed(before, draft, model)
    if not hypotheses:  # a fresh start
        before = Scenario(model, wording=TEST_WORDING if draft.kind != "tables" else Wording())
    words, same_hypotheses = before.wording, list(model.prior) == list(before.model.prior)
    wording = Wording(
        population,
        counted_size(tables.typed.evidence) if draft.kind == "counts" else words.size,
        claims={name: claim for name, claim in words.claims.items() if name in model.prior},
        given={name: phrases for name, phrases in words.given.items() if name in model.evidence},
        counted={name: phrases for name, phrases in words.counted.items() if name in model.evidence},
    )
    after = Scenario(
        model,
        observed,
        _still_asked(before, hypotheses, model),
        title,
        story,
        before.credit if story == before.story else "",
        tuple(variables[name] for name in before.once if name in variables and name not in repeating),
        wording,
        # A lesson's story has marks that name its hypotheses and outcomes, so an edited problem tells its plain one.
        replace(before.teaching, story="", cases=before.teaching.cases if same_hypotheses else {}),
        tables.typed,
    )
    check(after)
    return after


def _still_asked(before: Scenario, renamed: dict[str, str], model: Model) -> Ask:
    """A group that would now be all the hypotheses is its first member."""
    names = [renamed[name] for name in before.group or [before.asked] if renamed.get(name) in model.prior]
    return read_ask(names[:1] if len(names) == len(model.prior) else names, model.prior) if names else ""


def is_built_in(scenario: Scenario) -> bool:
    """Does it still have the story or the credit of a lesson or a classic?"""
    sources = [built_in(name) for name in (*GALLERY, *LESSONS)]
    return scenario.story in {one.story for one in sources} - {""} or scenario.credit in {
        one.credit for one in sources
    } - {""}


def _tells_the_same(before: Scenario, draft: Draft) -> bool:
    """Has it the same story and every name that it had? Only then do its source's wording, limits and credit hold."""
    parts = [*draft.hypotheses, *draft.clues, *(outcome for clue in draft.clues for outcome in clue.outcomes)]
    same_words = (draft.story.strip(), one_line(draft.population)) == (before.story.strip(), before.wording.population)
    return same_words and all(part.tidy_name == part.was for part in parts if part.was)


def _by_rule(told: Scenario, typed: RuleDraft) -> Scenario:
    try:
        rule = typed.rule()
        check(after := replace(told, model=RuleModel(rule), observed=read_seen(rule, typed.seen)))
    except WrongPart as error:
        raise Fault(str(error), f"rule {error.field}", unfinished=not getattr(typed, error.field).strip()) from None
    return after


def _renamed(parts: Iterable[Named]) -> dict[str, str]:
    return {part.was: part.tidy_name for part in parts if part.was and part.tidy_name}


def _observed(before: Scenario, draft: Draft, model: Model) -> tuple[Observation, ...]:
    """What was seen stays seen. A new clue starts at its first outcome."""
    now = {
        (clue.was, was): (clue.tidy_name, name)
        for clue in draft.clues
        if clue.was in before.model.evidence
        for was, name in _renamed(clue.outcomes).items()
    }
    variables = {was: name for (was, _), (name, _) in now.items()}
    # An outcome that the model supplied has no column, and keeps its name.
    kept = [now.get(seen, (variables[seen[0]], seen[1])) for seen in before.observed if seen[0] in variables]
    new = [(name, next(iter(table))) for name, table in model.evidence.items() if name not in variables.values()]
    return tuple(seen for seen in (*kept, *new) if seen[1] in model.evidence.get(seen[0], ()))


def remarks(draft: Draft, scenario: Scenario) -> tuple[list[str], list[Offer]]:
    """What the visitor should know of a sound draft and the scenario that it gave, and what they could have instead."""
    told, offers = _readings(draft)
    for place, clue in enumerate(draft.clues):
        if clue.tidy_name in scenario.once and not is_built_in(scenario):
            lifted = draft.model_copy(deep=True)
            lifted.clues[place].repeats = True
            told.append(f"{quoted(clue.tidy_name)} can be observed only once.")
            offers.append(Offer(label=f"Let {quoted(clue.tidy_name)} repeat", draft=lifted))
            break
    return told, offers


def _readings(draft: Draft) -> tuple[list[str], list[Offer]]:
    """How a sound draft was read, where it could have been meant otherwise, and the other reading."""
    if draft.kind == "rule" and draft.rule:
        return [described(draft.rule.rule())], []
    tables = Tables(draft)
    if draft.kind == "counts":
        return ["Each row’s total gives its prior, and each count’s share of its row gives a likelihood."], []
    weights = "The priors are whole numbers, so they are read as weights: each is its share of their total."
    told = [weights] if draft.kind == "tables" and tables.weighted else []
    if not (cell := next(_doubtful_cells(tables), None)):
        return told, []
    text = draft.text_in(cell).strip()
    offer = Offer(label=f"Make it {text}%", draft=draft.with_texts({cell: f"{text}%"}))
    return [*told, f"{quoted(text)} is read as {digits.percent(amount(text))}."], [offer]


def _doubtful_cells(tables: Tables) -> Iterator[str]:
    """Those with a number such as 0.5 among percentages, or with a 1 anywhere near them."""
    draft, beside = tables.draft, {clue: tables.has_percentages(clue) for clue in tables.clues.values()}
    near = any(beside.values()) or (not tables.weighted and any(is_percentage(row.prior) for row in draft.hypotheses))
    for clue, among_percentages in beside.items():
        for cell in tables.cells_of(clue):
            text = draft.text_in(cell).strip()
            ambiguous = text and "e" not in text.lower() and as_percentage(text)
            if ambiguous and (among_percentages or (near and is_bare_one(text))):
                yield cell
