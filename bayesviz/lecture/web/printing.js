// A lecture as a file to print: a handout, or a page for each step.
import { useTypeface } from "../../live/web/measure.js";
import { download } from "../../stage/web/exports.js";
import { faultOf, openingsOf, unmarked } from "./openings.js";
import { drawn, elementOf, Stills } from "./stills.js";

const TYPEFACE = "Arial, Helvetica, sans-serif";
const PICTURES = {
  steps: { "main width": 1160, "main height": 470 },
  handout: { "main width": 700, "main height": 330 },
};
const PAPER = { steps: "@page { size: 1280px 720px; margin: 0 }", handout: "@page { margin: 14mm }" };
const ASKED_FIRST = ["question", "unmarked"]; // pages whose every other step is an answer, which a handout leaves out

/**
 * @param {Stills} stills
 * @param {string} page
 * @param {"steps" | "handout"} kind
 */
function sheetsOf(stills, page, kind) {
  const { steps } = stills;
  const draw = (/** @type {number} */ step, part = "theatre") =>
    stills.draw(part, step, { ...PICTURES[kind], dark: false });
  if (kind === "steps") return steps.map((step) => [draw(step)]);
  if (ASKED_FIRST.includes(page)) return steps.filter((step) => step % 2).map((step) => [draw(step)]);
  return [[draw(0, "intro"), draw(steps.at(-1) ?? 0)]];
}

/**
 * @param {any} stage the lecture's
 * @param {(import("./openings.js").SlideLink | null)[]} slides a text slide has no link
 * @param {"steps" | "handout"} kind
 */
export async function saveToPrint(stage, slides, kind) {
  const openings = [];
  for (const link of slides) openings.push(link && (await openingsOf(stage).of(unmarked(link))));
  const sections = elementOf(stage.script.page, "slides").content;
  const usual = useTypeface(TYPEFACE);
  const sheets = openings.flatMap((opening, place) => {
    const link = slides[place];
    if (opening && link)
      return opening.script ? sheetsOf(new Stills(opening), unmarked(link).page, kind) : [[faultOf(opening.fault)]];
    const section = sections.find((/** @type {any} */ one) => one.attributes["data-number"] === `${place + 1}`);
    return [[drawn(section, stage.replay())]];
  });
  useTypeface(usual);
  const html = (/** @type {(Element | undefined)[]} */ parts) => parts.map((part) => part?.outerHTML ?? "").join("");
  const colours = Object.entries(stage.script.colours).map(([name, [light]]) => `--${name}: ${light}`);
  const title = Object.assign(document.createElement("title"), { textContent: stage.script.title });
  const page = `<!doctype html>
<html lang="en"><meta charset="utf-8">${title.outerHTML}<style>${STYLES} body { margin: 0 } ${PAPER[kind]}</style>
<body><div class="bayesviz printed ${kind}" style="${colours.join("; ")}">
<p class="to-print"><button class="main" onclick="print()">Print, or save as a PDF</button></p>
${sheets.map((parts) => `<div class="printed-sheet">${html(parts)}</div>`).join("\n")}
</div></body></html>`;
  download(stage, "html", page, `${stage.script.title} ${kind}`);
}
