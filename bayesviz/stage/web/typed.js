// The text in every box, from its first key until Python has answered for it. The tab keeps it meanwhile, so it
// outlives a rebuild of the page, a remount, a reload and an outage.
import { sameQuery } from "./address.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {HTMLInputElement & { key: string, does?: unknown }} Box
 * @typedef {object} Entry
 * @property {string} text
 * @property {unknown[]} [action] what sends it, less the text. A box with none is sent by its widget.
 * @property {"typing" | "sent" | "refused"} state
 */

/**
 * @param {EventTarget | null} node
 * @returns {node is Box}
 */
export const isBox = (node) =>
  node instanceof HTMLElement && "key" in node && node.matches("textarea, input:not([type]), input[type=text]");

export class Typed {
  /** By the box's key, oldest first. @type {Map<string, Entry>} */
  entries = new Map();
  /** Its name in the tab's storage, on a page that has an address of its own. */
  name = "";
  /** @type {import("./storage.js").StorageName} A page whose work outlives the tab changes it. */
  storage = "sessionStorage";

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {import("./visit.js").Visit} visit
   * @param {(action: unknown[]) => void} perform
   */
  constructor(stage, visit, perform) {
    this.stage = stage;
    this.visit = visit;
    this.perform = perform;
  }

  /** @param {string} key */
  textIn(key) {
    return this.entries.get(key)?.text;
  }

  /** Whether Python has yet to answer for something that was sent. */
  get awaited() {
    return [...this.entries.values()].some(({ state }) => state === "sent");
  }

  /** @param {Box} box */
  record(box) {
    const action = box.does ? this.stage.replay().fill(box.does) : undefined;
    this.entries.delete(box.key);
    this.entries.set(box.key, { text: box.value, action, state: "typing" });
    this.store();
  }

  /** @param {string} [except] the key of a box that is still being typed in */
  send(except) {
    for (const [key, { text, action, state }] of [...this.entries]) {
      if (!action || state !== "typing" || key === except) continue;
      this.perform([...action, text]);
      this.awaitAnswer(key);
    }
  }

  /** @param {string} key of a box whose text is in the latest request */
  awaitAnswer(key) {
    const entry = this.entries.get(key);
    if (!entry) return;
    entry.state = "sent";
    this.visit.wire.whenAnswered(() => {
      if (this.entries.get(key) !== entry) return;
      if (this.visit.refused) entry.state = "refused";
      else this.accept(key);
      this.store();
      this.stage.draw();
    });
  }

  /** Text that was refused is tried again, since it may fit now. If not, its message comes back. @param {string} key */
  accept(key) {
    this.forget(key);
    for (const entry of this.entries.values()) if (entry.state === "refused") entry.state = "typing";
    this.send(this.stage.focused?.key);
  }

  /** The box shows its live value again. @param {string} key */
  forget(key) {
    if (!this.entries.delete(key)) return;
    this.stage.page.restore(key);
    this.store();
  }

  /** Refused text stays in its box until its message goes, unless typing in another box is what took that away. */
  forgetRefused() {
    if (this.awaited) return;
    for (const [key, { state }] of this.entries) if (state === "refused") this.forget(key);
  }

  store() {
    if (!this.name) return;
    const entries = [...this.entries];
    const focused = this.stage.focused?.key;
    const kept = { entries, focused, query: location.search, opened: performance.timeOrigin };
    remember(this.storage, this.name, entries.length ? kept : undefined);
  }

  /** Takes up what was left unanswered at this address. Returns the key of the box to go on typing in, if any. */
  recover(query = location.search) {
    this.name = `bayesviz typed ${location.pathname}`;
    const kept = recall(this.storage, this.name);
    if (!kept || !sameQuery(kept.query, query)) return undefined;
    for (const [key, entry] of kept.entries) this.entries.set(key, { ...entry, state: "typing" });
    const remounted = kept.opened === performance.timeOrigin;
    return remounted && new Map(kept.entries).get(kept.focused)?.state === "typing" ? kept.focused : undefined;
  }
}
