// Starts a page of a static site. A request is answered by a recorded reply if there is one, and otherwise by Python.
import { PythonWorker } from "./python-worker.js";
import { nameOf, scriptOf } from "./recorded.js";

/** @typedef {{ id?: string, attempt?: number, query: string, want?: string, have?: string, page?: string, request?: Request }} Request */

const NEEDS_THE_APP = "That needs the bayesviz app. This site has only the walk-throughs of the built-in data.";
const NO_POLLS = "Ask the room is not available here, since it needs the bayesviz app to collect the guesses.";
const LIKELY_TO_NEED_PYTHON = "input:not([type=range], [type=checkbox]), textarea, select";
const STYLES = `.site-links { position: relative; z-index: 5; margin: 0 0 8px; font: 16px/1.6 sans-serif }
.site-links a { margin-left: .7em; color: inherit } .site-links a:first-child { margin-left: .3em }
@media (min-width: 861px) { .site-links + main .bayesviz { --around: 112px } }`;

const { show, remove } = Reflect.get(window, "bayesviz");
const root = /** @type {HTMLElement} */ (document.querySelector("main"));
const { staticSite: page = "", implied = "" } = document.documentElement.dataset;
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const python = new PythonWorker(site.python);
/** The ids of the requests that are being answered. A stage sends each again while it waits. */
const answering = new Set();

/** @param {string} notice */
// biome-ignore lint/suspicious/noThenProperty: it is the field of a reply, and no function
const refusal = (notice) => ({ linked: true, then: [["set", { notice }]] });

/** @param {Request} request @returns {Promise<object | undefined>} */
async function replyTo(request) {
  // A lecture passes a slide's request on to that slide's page.
  const [asked, own] = request.request ? [request.page ?? "", request.request] : [page, request];
  const [, before, slide, after] = /^(.*)&slide=([1-9]\d*)(.*)$/.exec(asked === "lecture" ? own.query : "") ?? [];
  const recorded = !own.want && site.recorded[nameOf(asked, slide ? before + after : own.query)];
  if (recorded?.digest) {
    const script = await scriptOf(recorded.digest);
    const values = { ...recorded.values, ...(page === "classify" && { online: false }) };
    if (slide) values.at = { exact: `${Number(slide).toString(16)}/1` };
    return script ? { ...recorded, values, script, query: own.query } : undefined;
  }
  if (own.want === "poll") return refusal(NO_POLLS);
  if (asked === "classify") throw new Error(NEEDS_THE_APP);
  return recorded || python.ask(page, request, implied);
}

/** A link that cannot be opened never shows other numbers in place of its own. @param {string} why */
function giveUp(why) {
  remove(root);
  const link = Object.assign(document.createElement("a"), {
    href: location.pathname,
    textContent: "Open this page afresh.",
  });
  const note = /** @type {HTMLElement} */ (document.getElementById("waiting"));
  note.replaceChildren(`This link cannot be opened. ${why} `, link);
  note.style.animation = "none";
}

/** @param {Request} request */
async function send(request) {
  const { id, attempt, query, have } = request;
  const working = python.progress || "Working…";
  if (answering.has(id)) return show(root, { id, attempt, query, linked: true, working }, send);
  answering.add(id);
  const slow = setTimeout(() => send(request), 300);
  const reply = await replyTo(request).catch(({ message }) => (have ? refusal(message) : giveUp(message)));
  clearTimeout(slow);
  answering.delete(id);
  if (reply) show(root, { ...reply, id }, send);
}

/** The address of a teacher's own page stands for its file, which Python expects in the query. @param {string} query */
function completed(query) {
  const own = new URLSearchParams(query);
  if (!implied || own.has("s") || own.has("from")) return query || site.bare;
  const reading = own.has("u") || own.has("present") ? "" : "read=1";
  return [implied, reading, query, !own.has("u") && "v=1"].filter(Boolean).join("&");
}

document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
for (const type of ["focusin", "pointerdown"]) {
  root.addEventListener(type, ({ target }) => {
    if (/** @type {Element} */ (target).closest(LIKELY_TO_NEED_PYTHON)) python.start();
  });
}
// This fits no address, so the stage asks for its own.
show(root, { linked: true, id: "first" }, (/** @type {Request} */ request) =>
  send({ ...request, query: completed(request.query) }),
);
