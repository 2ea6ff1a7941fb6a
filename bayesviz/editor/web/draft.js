// What has been typed into the editor, all as text. draft.py reads it.

export const newHypothesis = () => ({ name: "", prior: "" });
export const newOutcome = (rows) => ({ name: "", rates: Array(rows).fill("") });
export const newClue = (rows) => ({ name: "", outcomes: [newOutcome(rows), newOutcome(rows)] });

export function blankDraft(kind) {
  const draft = { kind, title: "", story: "", population: "", hypotheses: [newHypothesis(), newHypothesis()], clues: [newClue(2)] };
  if (kind === "tables") return draft;
  const rule = { name: "binomial", first: "0%", last: "100%", step: "", trials: "", variable: "", prior: "equal", seen: "" };
  if (kind === "rule") return { ...draft, hypotheses: [], clues: [], rule };
  ["sick", "healthy"].forEach((name, row) => (draft.hypotheses[row].name = name));
  ["positive", "negative"].forEach((name, place) => (draft.clues[0].outcomes[place].name = name));
  draft.clues[0].name = "test";
  return { ...draft, population: "people" };
}

// In the tables, a clue's last outcome is left empty, to be whatever the others leave.
export function draftOf({ form, title, story, population, names, priors, clues, steps, markdown, ...others }, kind = form) {
  const words = { ...(Object.keys(steps).length ? { steps: { ...steps } } : {}), ...(markdown ? { markdown } : {}) };
  if (kind === "rule") return { kind, title, story, population, ...words, hypotheses: [], clues: [], rule: { ...others.rule } };
  const outcome = ({ name, rates, counts }, place, all) => ({
    name,
    was: name,
    rates: kind === "counts" ? [...counts] : rates.map((rate) => (kind === "tables" && place === all.length - 1 ? "" : rate)),
  });
  return {
    ...{ kind, title, story, population, ...words },
    hypotheses: names.map((name, row) => ({ name, was: name, prior: priors[row] })),
    clues: clues.map(({ name, outcomes }) => ({ name, was: name, outcomes: outcomes.map(outcome) })),
  };
}

export const namedParts = (draft) => [...draft.hypotheses, ...draft.clues.flatMap((clue) => [clue, ...clue.outcomes])];
const allOutcomes = (draft) => draft.clues.flatMap((clue) => clue.outcomes);

export function addHypothesis(draft) {
  draft.hypotheses.push(newHypothesis());
  for (const outcome of allOutcomes(draft)) outcome.rates.push("");
}

export function removeHypothesis(draft, row) {
  draft.hypotheses.splice(row, 1);
  draft.typed_prior = null;
  for (const outcome of allOutcomes(draft)) outcome.rates.splice(row, 1);
}

// Writes into the draft the numbers that differ between two states of one problem.
export function followed(draft, before, now) {
  if (draft.kind === "counts") return;
  const find = (list, { was }) => list.findIndex((item) => (item.name ?? item) === was);
  const priorsMoved = now.priors.some((prior, h) => prior !== before.priors[h]);
  draft.hypotheses.forEach((hypothesis, row) => {
    const h = find(now.names, hypothesis);
    if (h < 0) return;
    if (priorsMoved) [hypothesis.prior, draft.typed_prior] = [now.priors[h], null];
    for (const clue of draft.clues) {
      const c = find(now.clues, clue);
      for (const outcome of c < 0 ? [] : clue.outcomes) {
        const o = find(now.clues[c].outcomes, outcome);
        const [was, is] = [before, now].map(({ clues }) => clues[c].outcomes[o]?.rates[h]);
        const leftEmpty = draft.kind === "tables" && outcome === clue.outcomes.at(-1) && !outcome.rates[row];
        if (was !== is && !leftEmpty) outcome.rates[row] = is;
      }
    }
  });
}
