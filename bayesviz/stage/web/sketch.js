// Drawing on a Pad of draw/marks.py: each column that the pointer crosses takes the pointer's height.
import { whole } from "../../live/web/exact.js";

/**
 * Draws at the place where the pad was pressed, and returns what to do as the pointer moves.
 * @param {import("./stage.js").Stage} stage
 * @param {HTMLElement} pad
 * @param {{ inputs: string[], levels: number }} settings
 * @param {PointerEvent} pressed
 */
export function sketcher(stage, pad, { inputs, levels }, pressed) {
  const within = (/** @type {number} */ value, /** @type {number} */ most) => Math.max(0, Math.min(value, most));
  const placeOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, bottom, width, height } = pad.getBoundingClientRect();
    const column = within(Math.floor(((clientX - left) / width) * inputs.length), inputs.length - 1);
    return { column, level: within(((bottom - clientY) / height) * levels, levels) };
  };
  let last = placeOf(pressed);
  const draw = (/** @type {PointerEvent} */ event) => {
    const now = placeOf(event);
    const crossed = Math.abs(now.column - last.column);
    const heights = Array.from({ length: crossed + 1 }, (_, back) => {
      const part = back / (crossed || 1);
      const column = Math.round(now.column + (last.column - now.column) * part);
      return [inputs[column], whole(Math.round(now.level + (last.level - now.level) * part))];
    });
    last = now;
    stage.dragStart ??= stage.replay();
    stage.set({ ...Object.fromEntries(heights), dragging: true });
  };
  draw(pressed);
  return draw;
}
