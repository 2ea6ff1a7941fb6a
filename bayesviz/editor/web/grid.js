// The editor's boxes. Each writes straight into the draft, and is known to Python by its `data-cell`.
import { addHypothesis, newClue, newOutcome, removeHypothesis } from "./draft.js";

export function make(tag, { ariaLabel, ...properties }, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  if (ariaLabel) node.setAttribute("aria-label", ariaLabel);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

function box(owner, field, cell, label, { onwrite, ...properties } = {}) {
  const tag = field === "story" ? "textarea" : "input";
  const node = make(tag, { value: owner[field], ariaLabel: label, dir: "auto", autocomplete: "off", ...properties });
  node.dataset.cell = cell;
  node.oninput = () => ((owner[field] = node.value), onwrite?.(node.value));
  node.write = (text) => ((node.value = text), node.oninput());
  // In the box that has the caret the new text is selected, so that typing replaces it.
  node.reread = () => {
    if (node.value === owner[field]) return;
    node.value = owner[field];
    if (node === document.activeElement) node.select();
  };
  return node;
}

// `change` alters the draft's shape, and returns the cell to go to.
const shaper = (text, label, change, rare = false) => make("button", { className: rare ? "rare" : "", textContent: text, ariaLabel: label, title: label, change, removes: text === "×" });

// Names may differ only at their ends, so a box has room for its name, and the grid scrolls if need be.
const widen = (name) => (name.style.minWidth = `max(56px, ${Math.min(name.value.length, 13)}ch)`);

function heads(draft) {
  const [rows, counting] = [draft.hypotheses.length, draft.kind === "counts"];
  let column = counting ? 1 : 2;
  const clueHead = (clue, c) => {
    const name = box(clue, "name", `clue ${c}`, `Clue ${c + 1}`, { placeholder: "clue" });
    const more = shaper("+", `Add an outcome to clue ${c + 1}`, () => `outcome ${c} ${clue.outcomes.push(newOutcome(rows)) - 1}`);
    const less = shaper("×", `Remove clue ${c + 1}`, () => void draft.clues.splice(c, 1), draft.clues.length === 1);
    return make("th", { colSpan: clue.outcomes.length, className: "clue" }, make("div", {}, name, more, !counting && less));
  };
  const outcomeHead = (clue, c) => (outcome, o) => {
    const properties = { placeholder: "outcome", place: [-1, column++] };
    const name = box(outcome, "name", `outcome ${c} ${o}`, `Outcome ${o + 1} of clue ${c + 1}`, properties);
    const less = shaper("×", `Remove outcome ${o + 1} of clue ${c + 1}`, () => void clue.outcomes.splice(o, 1));
    widen(name);
    return make("th", { className: o ? "" : "clue" }, make("div", {}, name, clue.outcomes.length > 2 && less));
  };
  const fixed = (counting ? ["Hypothesis"] : ["Hypothesis", "Prior"]).map((text) => make("th", { rowSpan: 2 }, text));
  return [
    make("tr", {}, fixed, draft.clues.map(clueHead)),
    make("tr", {}, draft.clues.map((clue, c) => clue.outcomes.map(outcomeHead(clue, c)))),
  ];
}

function gridRow(draft, hypothesis, row) {
  const [who, counting] = [`hypothesis ${row + 1}`, draft.kind === "counts"];
  let column = 0;
  const at = (placeholder) => ({ placeholder, place: [row, column++] });
  const less = draft.hypotheses.length > 1 && shaper("×", `Remove ${who}`, () => removeHypothesis(draft, row), draft.hypotheses.length === 2);
  const name = box(hypothesis, "name", `name ${row}`, `Name of ${who}`, at("name"));
  widen(name);
  const onwrite = (text) => ([hypothesis.typed, draft.typed_prior] = [text, row]);
  const prior = !counting && make("td", {}, box(hypothesis, "prior", `prior ${row}`, `Prior of ${who}`, { ...at("prior"), onwrite }));
  const rates = draft.clues.map((clue, c) =>
    clue.outcomes.map((outcome, o) => {
      const hint = counting ? "count" : o && o === clue.outcomes.length - 1 ? "the rest" : "chance";
      const label = `${counting ? "Count" : "Chance"} of outcome ${o + 1} of clue ${c + 1} under ${who}`;
      return make("td", { className: o ? "" : "clue" }, box(outcome.rates, row, `rate ${c} ${o} ${row}`, label, at(hint)));
    }),
  );
  return make("tr", {}, make("th", {}, make("div", {}, less, name)), prior, rates);
}

function grid(draft) {
  const body = make("tbody", {}, draft.hypotheses.map((hypothesis, row) => gridRow(draft, hypothesis, row)));
  const scroller = make("div", { className: draft.kind === "counts" ? "grid" : "grid sliding" }, make("table", {}, make("thead", {}, heads(draft)), body));
  scroller.dataset.scrolls = "";
  const addRow = () => (addHypothesis(draft), `name ${draft.hypotheses.length - 1}`);
  const addClue = () => `clue ${draft.clues.push(newClue(draft.hypotheses.length)) - 1}`;
  const adders = [shaper("+ Hypothesis", "Add a hypothesis", addRow), draft.kind === "tables" && shaper("+ Clue", "Add a clue", addClue)];
  return [scroller, make("div", { className: "chips" }, adders, make("span", { className: "note" }, "or paste from a spreadsheet"))];
}

// Three cells of the tables, which Python knows by their `alias`.
function testBoxes({ hypotheses, clues: [{ outcomes }] }) {
  const field = (name, meaning, owner, place, alias) => {
    const title = name[0].toUpperCase() + name.slice(1);
    return make("label", {}, make("b", {}, title), box(owner, place, name, title, { alias }), make("span", { className: "note" }, meaning));
  };
  return make(
    "div",
    { className: "test" },
    field("prevalence", "share who are sick", hypotheses[0], "prior", "prior 0"),
    field("sensitivity", "positive if sick", outcomes[0].rates, 0, "rate 0 0 0"),
    field("specificity", "negative if healthy", outcomes[1].rates, 1, "rate 0 1 1"),
  );
}

const RULE_FORMS = {
  binomial: { title: "Binomial: a chance", range: ["0%", "100%"], step: "1%", variable: "successes" },
  poisson: { title: "Poisson: a mean count", range: ["0", "20"], step: "1", variable: "count" },
  uniform: { title: "Uniform up to N", range: ["1", "1000"], step: "1", variable: "number" },
};
const RULE_PRIORS = { equal: "Equal", triangle: "Triangle", inverse: "1 / value" };

function ruleBoxes(rule) {
  const form = RULE_FORMS[rule.name];
  const labelled = (title, control, className = "") => make("label", { className }, make("b", {}, title), control);
  const field = (part, title, placeholder = "") => labelled(title, box(rule, part, `rule ${part}`, title, { placeholder }));
  // `chosen` alters the draft's shape, as a button's `change` does.
  const list = (part, title, options, change) => {
    const node = make("select", { ariaLabel: title, reread() {} }, Object.entries(options).map(([value, text]) => make("option", { value }, text)));
    node.value = rule[part];
    node.dataset.cell = `rule ${part}`;
    node.chosen = () => (change(node.value), node.dataset.cell);
    return node;
  };
  // A range that was never changed follows the rule.
  const choose = (name) => {
    const untouched = !rule.step.replace(form.step, "") && `${[rule.first, rule.last]}` === `${form.range}`;
    if (untouched) [rule.first, rule.last, rule.step] = [...RULE_FORMS[name].range, ""];
    if (rule.variable === form.variable) rule.variable = "";
    rule.name = name;
  };
  const titles = Object.fromEntries(Object.entries(RULE_FORMS).map(([name, { title }]) => [name, title]));
  return make(
    "div",
    { className: "test" },
    labelled("Rule", list("name", "Rule", titles, choose), "wide"),
    labelled("Prior", list("prior", "Shape of the prior", RULE_PRIORS, (prior) => (rule.prior = prior))),
    [field("first", "From"), field("last", "To"), field("step", "In steps of", form.step)],
    [field("variable", "What is counted", form.variable), field("seen", "Seen", "such as 3, 5")],
    rule.name === "binomial" && field("trials", "Trials", "in each count"),
  );
}

const STEPS = {
  question: "The question",
  population: "The population",
  prior: "The prior",
  likelihood: "The likelihood",
  evidence: "The evidence",
  rescale: "The next prior",
  cut: "A further clue",
  fraction: "The fraction",
  answer: "The answer",
};

function wordBoxes(draft) {
  const sentence = ([name, title]) => {
    const onwrite = (text) => (draft.steps = { ...draft.steps, [name]: text });
    const typed = box({ text: draft.steps?.[name] ?? "" }, "text", `step ${name}`, `Your sentence at: ${title}`, { onwrite, maxLength: 200 });
    return make("label", {}, title, typed);
  };
  const tick = make("input", { type: "checkbox", checked: Boolean(draft.markdown), reread() {} });
  tick.dataset.cell = "markdown";
  tick.chosen = () => ((draft.markdown = tick.checked), "markdown");
  return make(
    "div",
    { className: "words" },
    make("label", { className: "option" }, tick, "The story is Markdown, with TeX between $ signs"),
    make("p", { className: "note" }, "Your own sentence under the picture, at each step of the walk-through:"),
    Object.entries(STEPS).map(sentence),
  );
}

export function boxesFor(draft) {
  return [
    make(
      "div",
      { className: "titles" },
      box(draft, "title", "title", "Title", { placeholder: "Title" }),
      make("label", {}, "counting", box(draft, "population", "population", "Word for the population", { placeholder: "cases" })),
    ),
    box(draft, "story", "story", "Story", { placeholder: "The story, if you like", rows: 3 }),
    wordBoxes(draft),
    draft.kind === "rule" ? ruleBoxes(draft.rule) : draft.kind === "test" ? testBoxes(draft) : grid(draft),
  ].flat();
}
