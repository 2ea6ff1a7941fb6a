// A slider under each of the editor's cells whose number can slide. The arrow keys in the cell move it too.
import { Slider } from "../../stage/web/slider.js";

/**
 * @typedef {{ cell: string[], dial: string, title: unknown, spoken: unknown, hue: number, shown: boolean }} Sliding
 *   from editor_page.py; its `cell` is ["prior", hypothesis] or ["evidence", variable, outcome, hypothesis]
 * @typedef {{ was?: string }} Named a part of the draft, with the name that it has in the problem on show
 * @typedef {{ kind: string, hypotheses: Named[], clues: (Named & { outcomes: Named[] })[] }} SlidingDraft
 * @typedef {HTMLInputElement & { alias?: string, slider?: Slider }} CellBox
 */

const CELL_POSITIONS = "1000";

/**
 * The place of a number in the draft, as a box's `data-cell` gives it.
 * @param {SlidingDraft} draft
 * @param {string[]} cell
 */
function placeOf(draft, [kind, ...names]) {
  const find = (/** @type {Named[]} */ parts, /** @type {number} */ name) =>
    parts.findIndex(({ was }) => was === names[name]);
  if (kind === "prior") return `prior ${find(draft.hypotheses, 0)}`;
  const clue = find(draft.clues, 0);
  return `rate ${clue} ${find(draft.clues[clue]?.outcomes ?? [], 1)} ${find(draft.hypotheses, 2)}`;
}

/**
 * @param {CellBox} box
 * @param {Sliding} sliding
 * @param {import("../../stage/web/stage.js").Stage} stage
 */
function addSlider(box, { dial, hue }, stage) {
  // Tab goes from cell to cell, as in a spreadsheet.
  const track = Object.assign(document.createElement("input"), { type: "range", max: CELL_POSITIONS, tabIndex: -1 });
  track.className = `hue${hue}`;
  box.after(track);
  const slider = new Slider(track, { dial }, stage);
  box.onkeydown = (event) => void (["ArrowUp", "ArrowDown"].includes(event.key) && box.slider?.nudge(event));
  return slider;
}

/**
 * Gives each box the slider of its number, or none if the problem on show has no such number.
 * @param {CellBox[]} boxes
 * @param {SlidingDraft} draft
 * @param {Sliding[]} sliders
 * @param {import("../../live/web/replay.js").Replay} replay
 * @param {import("../../stage/web/stage.js").Stage} stage
 */
export function followSliders(boxes, draft, sliders, replay, stage) {
  const usable = draft.kind === "counts" ? [] : sliders.filter(({ shown }) => shown || draft.kind === "test");
  const byPlace = new Map(usable.map((sliding) => [placeOf(draft, sliding.cell), sliding]));
  for (const box of boxes) {
    const sliding = byPlace.get(box.alias ?? box.dataset.cell ?? "");
    if (box.slider && box.slider.dial !== sliding?.dial) {
      box.slider.input.remove();
      box.slider = undefined;
    }
    if (!sliding) continue;
    box.slider ??= addSlider(box, sliding, stage);
    box.slider.input.setAttribute("aria-label", replay.fill(sliding.title));
    box.slider.input.setAttribute("aria-valuetext", replay.fill(sliding.spoken));
    box.slider.refresh(replay);
  }
}
