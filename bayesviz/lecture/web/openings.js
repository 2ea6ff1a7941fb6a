// Each slide's page as it opens. They are fetched one at a time, and kept.
import { Stage } from "../../stage/web/stage.js";

/**
 * @typedef {{ page: string, query: string }} SlideLink
 * @typedef {object} Opening a reply of Python's. One with a `fault` has no script.
 * @property {string} [script]
 * @property {string} [digest]
 * @property {string[]} [words]
 * @property {Record<string, unknown>} [values]
 * @property {[string, any][]} [then]
 * @property {string} [fault]
 */

const SAVED = "saved slides"; // the input that holds them in an offline page

/** @param {SlideLink} link */
const keyOf = ({ page, query }) => `${page}?${query}`;

/** Nothing can be marked on paper or offline. @param {SlideLink} link */
export const unmarked = (link) => (link.page === "practice" ? { ...link, page: "unmarked" } : link);

class Openings {
  /** @type {Map<string, Promise<Opening>>} */
  asked = new Map();
  /** Many slides share one script. By its digest. @type {Record<string, string>} */
  scripts = {};
  /** The digest that each page last had. @type {Record<string, string>} */
  latest = {};

  /** @param {any} stage the lecture's */
  constructor(stage) {
    this.stage = stage;
  }

  /**
   * A request of a slide's own. With `have`, a link that cannot be read gets a notice and no other page.
   * @param {string} page
   * @param {{ have?: string, query: string, fresh?: boolean }} request
   * @returns {Promise<Opening>}
   */
  ask(page, request) {
    const have = request.have ?? this.latest[page] ?? "none";
    return this.stage.visit.askAside({ want: "slide", query: "", page, have, request: { ...request, have } });
  }

  /** @param {SlideLink} link */
  of(link) {
    const opening = this.asked.get(keyOf(link)) ?? this.fetch(link);
    this.asked.set(keyOf(link), opening);
    return opening;
  }

  /** @param {SlideLink} link @returns {Promise<Opening>} */
  async fetch(link) {
    const saved = this.stage.inputs[SAVED];
    const { page, query } = link;
    const reply = saved?.openings[keyOf(unmarked(link))] ?? (await this.ask(page, { query, fresh: true }));
    if (!reply.digest) return { fault: reply.fault ?? reply.then?.[0]?.[1].notice };
    this.scripts[reply.digest] ??= saved?.scripts[reply.digest] ?? (await Stage.unpack(reply.script));
    this.latest[page] = reply.digest;
    return { ...reply, script: this.scripts[reply.digest], linked: false };
  }

  /**
   * The inputs by which an offline page holds these slides.
   * @param {SlideLink[]} links
   */
  async toSave(links) {
    /** @type {{ openings: Record<string, Opening>, scripts: Record<string, string> }} */
    const saved = { openings: {}, scripts: {} };
    for (const link of links.map(unmarked)) {
      const { script, ...rest } = await this.of(link);
      saved.openings[keyOf(link)] = rest;
      if (script && rest.digest)
        saved.scripts[rest.digest] ??= JSON.stringify({ ...JSON.parse(script), plots: undefined });
    }
    return { [SAVED]: saved };
  }
}

/** @type {WeakMap<object, Openings>} */
const byStage = new WeakMap();

/** @param {object} stage the lecture's */
export function openingsOf(stage) {
  const openings = byStage.get(stage) ?? new Openings(stage);
  byStage.set(stage, openings);
  return openings;
}

/** @param {string} [fault] */
export function faultOf(fault) {
  const textContent = `This slide cannot be shown. ${fault ?? ""}`;
  return Object.assign(document.createElement("p"), { className: "alarm fault", textContent });
}
