// A slide drawn once, with nothing that moves: for its small picture in the list, and for paper.
import { withWords } from "../../live/web/blanks.js";
import { decoded, mapValues, whole } from "../../live/web/exact.js";
import { Replay } from "../../live/web/replay.js";
import { Page } from "../../stage/web/page.js";
import { Stage } from "../../stage/web/stage.js";

const CONTROLS = "button, input, dialog, .tabs, .stepper, .guessing, .unseen, .dropdown, .polled";

/**
 * The first element of a recorded page that has this class.
 * @param {any} template
 * @param {string} name
 * @returns {any}
 */
export function elementOf(template, name) {
  if (typeof template.attributes?.class === "string" && template.attributes.class.split(" ").includes(name))
    return template;
  for (const part of template.content ?? []) {
    const found = elementOf(part, name);
    if (found) return found;
  }
  return undefined;
}

/** @param {any} template @param {Replay} replay @returns {HTMLElement} */
export function drawn(template, replay) {
  const picture = (/** @type {HTMLElement} */ node) => ({
    refresh(/** @type {Replay} */ _, /** @type {{ figures: any[] }} */ { figures }) {
      node.append(drawn(figures.find(({ when }) => replay.fill(when)).svg, replay));
    },
  });
  const page = new Page((/** @type {HTMLElement} */ node, /** @type {any} */ { kind }) =>
    kind === "plot" ? picture(node) : undefined,
  );
  const { node, refresh } = page.element(template);
  refresh(replay);
  return node;
}

export class Stills {
  /** @param {import("./openings.js").Opening} opening one that has a script */
  constructor({ script = "", words = [], values = {} }) {
    this.script = Stage.read(withWords(script, words));
    /** @type {Record<string, unknown>} */
    this.inputs = { ...mapValues({ ...this.script.inputs, ...values }, decoded), online: false, present: false };
  }

  /** Those that the clicker goes through. */
  get steps() {
    const first = Number(this.inputs.step);
    return first ? Array.from({ length: this.script.steps - first + 1 }, (_, n) => first + n) : [0];
  }

  /**
   * @param {string} part the class of the element to draw
   * @param {number} step
   * @param {object} inputs such as the picture's size
   */
  draw(part, step, inputs) {
    const template = elementOf(this.script.page, part);
    if (!template) return undefined;
    const node = drawn(template, new Replay(this.script.recording, { ...this.inputs, step: whole(step), ...inputs }));
    for (const control of node.querySelectorAll(CONTROLS)) control.remove();
    return node;
  }
}
