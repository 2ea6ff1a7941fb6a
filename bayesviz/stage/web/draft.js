// What has been typed into the editor, all as text. draft.py reads it.

export const newHypothesis = () => ({ name: "", prior: "" });
export const newOutcome = (rows) => ({ name: "", rates: Array(rows).fill("") });
export const newClue = (rows) => ({ name: "", outcomes: [newOutcome(rows), newOutcome(rows)] });

const BLANK = { title: "", story: "", population: "", test: { prevalence: "", sensitivity: "", specificity: "" } };

export function blankDraft(kind) {
  const draft = { ...structuredClone(BLANK), kind, hypotheses: [newHypothesis(), newHypothesis()], clues: [newClue(2)] };
  if (kind === "tables") return draft;
  ["sick", "healthy"].forEach((name, row) => (draft.hypotheses[row].name = name));
  ["positive", "negative"].forEach((name, place) => (draft.clues[0].outcomes[place].name = name));
  draft.clues[0].name = "test";
  return { ...draft, population: "people" };
}

// A clue's last outcome is left empty, to be whatever the others leave.
export function draftOf({ title, story, population, names, priors, clues }) {
  const outcome = ({ name, rates }, place, all) => ({
    name,
    was: name,
    rates: rates.map((rate) => (place === all.length - 1 ? "" : rate)),
  });
  return {
    ...structuredClone(BLANK),
    ...{ kind: "tables", title, story, population },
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
  for (const outcome of allOutcomes(draft)) outcome.rates.splice(row, 1);
}

// For columns that are not outcomes of one clue, such as the words of a message: each becomes a yes or a no.
export function splitClue(draft, place) {
  const alone = ({ name, rates }) => ({ name, outcomes: [{ name: "yes", rates }, { ...newOutcome(rates.length), name: "no" }] });
  const filled = draft.clues[place].outcomes.filter(({ rates }) => rates.some(Boolean));
  draft.clues.splice(place, 1, ...filled.map(alone));
}

// Each column of the grid: what heads it, and how to write a row's cell.
function columnsOf(draft) {
  const priors = { write: (row, text) => (draft.hypotheses[row].prior = text) };
  return [
    { write: (row, text) => (draft.hypotheses[row].name = text) },
    ...(draft.kind === "counts" ? [] : [priors]),
    ...allOutcomes(draft).map((outcome) => ({ outcome, write: (row, text) => (outcome.rates[row] = text) })),
  ];
}

const MOST_PASTED = { rows: 250, columns: 250 }; // past Python's limits, so that it is Python that refuses

export function cellsIn(text) {
  const separator = ["\t", ";"].find((mark) => text.includes(mark)) ?? "\t";
  const lines = text.split(/\r\n|\r|\n/).filter((line) => line.replaceAll(separator, "").trim());
  const unquoted = (cell) => cell.trim().replace(/^"(.*)"$/, (_, inside) => inside.replaceAll('""', '"'));
  return lines.slice(0, MOST_PASTED.rows).map((line) => line.split(separator, MOST_PASTED.columns).map(unquoted));
}

// Lays a spreadsheet's cells from one place on, growing the grid to hold them. Row -1 is the outcomes' names.
export function paste(draft, cells, row, column) {
  const filled = (line) => line.filter(Boolean).length;
  const isNumber = (cell) => /^[\d.,]/.test(cell);
  while (filled(cells[0]) === 1 && cells.some((line) => filled(line) > 1) && !isNumber(cells[0].find(Boolean))) {
    draft.title ||= cells[0].find(Boolean);
    cells = cells.slice(1);
  }
  const skipped = column === 0 ? 1 : 0; // names are not numbers
  const hasHeading = cells.length > 1 && cells[0].slice(skipped).some((cell) => cell && !isNumber(cell));
  const [heading, body] = row < 0 || hasHeading ? [cells[0], cells.slice(1)] : [[], cells];
  const [top, width] = [Math.max(row, 0), column + Math.max(...cells.map((line) => line.length))];
  while (draft.hypotheses.length < top + body.length) addHypothesis(draft);
  while (columnsOf(draft).length < width) {
    if (draft.clues.length) draft.clues.at(-1).outcomes.push(newOutcome(draft.hypotheses.length));
    else draft.clues.push(newClue(draft.hypotheses.length));
  }
  const columns = columnsOf(draft).slice(column);
  heading.forEach((name, across) => columns[across].outcome && (columns[across].outcome.name = name));
  body.forEach((line, down) => line.forEach((text, across) => columns[across].write(top + down, text)));
  draft.clues.forEach((clue, place) => clue.outcomes[0].name && (clue.name ||= `clue ${place + 1}`));
}
