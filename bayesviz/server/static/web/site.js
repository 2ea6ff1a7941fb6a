// Starts a page of a static site. A request is answered by a recorded reply if there is one, and otherwise by Python.
import { PythonWorker } from "./python-worker.js";
import { nameOf, scriptOf } from "./recorded.js";

/** @typedef {{ id?: string, attempt?: number, query: string, want?: string, have?: string, page?: string, request?: Request }} Request */

const NEEDS_THE_APP = "That needs the bayesviz app. This site has only the walk-throughs of the built-in data.";
const LIKELY_TO_NEED_PYTHON = "input:not([type=range], [type=checkbox]), textarea, select";
const STYLES = `.site-links { position: relative; z-index: 5; margin: 0 0 8px; font: 16px/1.6 sans-serif }
.site-links a { margin-left: .7em; color: inherit } .site-links a:first-child { margin-left: .3em }
@media (min-width: 861px) { .site-links + main .bayesviz { --around: 112px } }`;

const { show, remove } = Reflect.get(window, "bayesviz");
const root = /** @type {HTMLElement} */ (document.querySelector("main"));
const page = document.documentElement.dataset.staticSite ?? "";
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
  const recorded = !own.want && site.recorded[nameOf(asked, own.query)];
  if (recorded?.digest) {
    const script = await scriptOf(recorded.digest);
    const values = page === "classify" ? { ...recorded.values, online: false } : recorded.values;
    return script ? { ...recorded, values, script, query: own.query } : undefined;
  }
  if (own.want === "poll") return refusal(site.noPolls);
  if (asked === "classify") throw new Error(NEEDS_THE_APP);
  return recorded || python.ask(page, request, site.implied ?? "");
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
  if (answering.has(id))
    return show(root, { id, attempt, query, linked: true, working: python.progress || "Working…" }, send);
  answering.add(id);
  const slow = setTimeout(() => send(request), 300);
  const reply = await replyTo(request).catch(({ message }) => (have ? refusal(message) : giveUp(message)));
  clearTimeout(slow);
  answering.delete(id);
  if (reply) show(root, { ...reply, id }, send);
}

/** The address of a teacher's own page stands for its file, which the stage expects in the query. */
function completeAddress() {
  const own = new URLSearchParams(location.search);
  const bare = location.search ? "" : site.bare;
  const implied = own.has("s") || own.has("from") ? "" : site.implied;
  const reading = implied && page === "build" && !own.has("read") ? "read=1" : "";
  const query = [implied, reading || bare, location.search.slice(1), implied && !own.has("u") && "v=1"]
    .filter(Boolean)
    .join("&");
  if (`?${query}` !== (location.search || "?")) history.replaceState(null, "", `?${query}${location.hash}`);
}

document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
for (const type of ["focusin", "pointerdown"]) {
  root.addEventListener(type, ({ target }) => {
    if (/** @type {Element} */ (target).closest(LIKELY_TO_NEED_PYTHON)) python.start();
  });
}
completeAddress();
// This fits no address, so the stage asks for its own.
show(root, { linked: true, id: "first" }, send);
