// A picture drawn as SVG, whose elements are kept up to date like any others.
import { blend, glide, prefersStillness } from "./glide.js";
import { Handles } from "./handles.js";
import { Page } from "./page.js";

/** @typedef {{ fill(template: any, name?: string): any }} Filler */
/** @typedef {import("../../live/web/replay.js").Replay} Replay */
/** @typedef {{ when: unknown, svg: Parameters<Page["element"]>[0], plot: number, handles: object[] }} Figure */

const SMALLEST_PICTURE = 100;

/**
 * Fills templates part of the way between two states. A shape stays while it fades; a label changes at once.
 * @param {Filler} before
 * @param {Filler} after
 * @param {number} part
 * @returns {Filler}
 */
function between(before, after, part) {
  return {
    fill(template, name) {
      const to = after.fill(template, name);
      if (name === "text") return to;
      const from = before.fill(template, name);
      return typeof to === "boolean" ? from || to : blend(from, to, part, name === "d" ? "path" : name);
    },
  };
}

export class Picture {
  /** @type {Figure[]} */
  figures = [];
  /** @type {(() => void) | null} */
  stopGlide = null;
  /** @type {Figure | undefined} */
  painted;

  /**
   * @param {HTMLElement} frame
   * @param {{ name: string }} settings
   * @param {import("./stage.js").Stage} stage
   */
  constructor(frame, { name }, stage) {
    this.frame = frame;
    this.name = name;
    this.stage = stage;
    this.graph = frame.appendChild(document.createElement("div"));
    this.handles = new Handles(frame, stage);
    this.inSight = name === "main";
    new ResizeObserver(() => this.resized()).observe(frame);
    // Pictures further down the page are drawn when they come near.
    new IntersectionObserver((seen) => this.sighted(seen[seen.length - 1].isIntersecting)).observe(frame);
  }

  resized() {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (Math.min(width, height) <= SMALLEST_PICTURE) return;
    this.stage.set({ [`${this.name} width`]: width, [`${this.name} height`]: height });
  }

  /** @param {boolean} inSight */
  sighted(inSight) {
    this.inSight = inSight || this.name === "main";
    if (inSight) this.stage.draw();
  }

  /** @param {Replay} replay */
  figure(replay) {
    return /** @type {Figure} */ (this.figures.find(({ when }) => replay.fill(when)));
  }

  /**
   * @param {Replay} replay
   * @param {{ figures: Figure[] }} settings
   */
  refresh(replay, { figures }) {
    this.figures = figures;
    if (!replay.inputs[`${this.name} width`]) return;
    this.graph.toggleAttribute("hidden", !this.inSight); // never an old picture
    if (!this.inSight) return;
    const gliding = (this.stage.gliding && !prefersStillness()) || (this.stopGlide && !replay.inputs.dragging);
    this.stopGlide?.();
    this.stopGlide = null;
    this.paint(replay, this.figure(replay), Boolean(gliding));
  }

  /**
   * @param {Replay} replay
   * @param {Figure} figure
   * @param {boolean} gliding
   */
  paint(replay, figure, gliding) {
    const before = figure === this.painted && gliding && this.filler;
    if (figure !== this.painted) {
      this.painted = figure;
      this.svg = new Page().element(figure.svg);
      this.graph.replaceChildren(this.svg.node);
    }
    const arrive = () => {
      this.stopGlide = null;
      this.show(replay);
    };
    if (before)
      this.stopGlide = glide((/** @type {number} */ part) => this.show(between(before, replay, part)), arrive);
    else arrive();
  }

  /** @param {Filler} filler */
  show(filler) {
    this.filler = filler;
    this.svg?.refresh(filler);
    this.handles.show(filler.fill(this.painted?.handles));
  }

  remove() {
    this.stopGlide?.();
  }
}
