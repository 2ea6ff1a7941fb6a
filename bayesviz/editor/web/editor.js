// The editor on /build. It owns the draft, so nothing typed is lost when Python finds a fault in it.
import { followSliders } from "./cell-sliders.js";
import { Editing } from "./editing.js";
import { base64Of } from "../../stage/web/exports.js";
import { boxesFor, make } from "./grid.js";
import { looksLikeATable } from "../../paste/web/paste.js";

const UNCHANGED = {
  faulty: "The picture still shows the last good table.",
  unfinished: "The picture stays as it is until this is filled in.",
};
const HANDING_OUT = ["want", "share", "save"];
const RESHAPING = ["param", "append", "undo", "reset"];
const offer = (text, onclick) => make("button", { onclick }, text);

export class Editor {
  constructor(node, _settings, stage) {
    Object.assign(this, { node, stage, listening: new AbortController() });
    this.message = make("p", { className: "verdict" });
    this.message.setAttribute("aria-live", "polite");
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal: this.listening.signal });
    on(node, "input", ({ target }) => target.type === "range" || this.tell());
    on(node, "focusout", () => this.rendering || stage.page.mounting || queueMicrotask(() => stage.script && node.isConnected && this.editing.commit()));
    on(node, "keydown", (event) => event.key === "Enter" && event.target.matches("input") && this.editing.commit());
    on(node, "click", (event) => this.click(event));
    on(node, "change", (event) => event.target.chosen && this.reshape(event.target.chosen));
    on(window, "paste", (event) => this.inReach(event) && this.paste(event));
    on(window, "keydown", (event) => this.press(event));
    on(window, "pointerdown", () => (this.nudged = null));
    on(window, "pagehide", () => (this.editing.commit(), this.editing.history.save()));
    on(stage, "rest", () => queueMicrotask(() => stage.script && this.editing.rest(this.nudged)));
    stage.gate = (action, run) => this.gate(action, run);
  }

  remove() {
    this.listening.abort();
  }

  refresh(replay, { problem, sliders, choices }) {
    this.sliders = sliders;
    this.follow(replay, problem, choices);
    this.slide(replay);
  }

  slide(replay = this.stage.replay()) {
    followSliders(this.boxes(), this.editing.draft, this.sliders, replay, this.stage);
  }

  follow(replay, problem, choices) {
    const sameShape = problem === this.template;
    this.template = problem;
    if (this.editing) return this.editing.follow(replay.fill(problem), sameShape, this.stage.inputs.dragging);
    this.editing = new Editing(this.stage.visit, this, replay.fill(problem), choices);
    this.render();
    // What was being typed before a reload or a remount goes back into its box.
    const recovered = this.boxes().filter((box) => this.stage.typed.textIn(box.key) !== undefined);
    for (const box of recovered) box.write(this.stage.typed.textIn(box.key));
    const goesOn = recovered.some((box) => box.key === this.stage.visit.typingIn);
    queueMicrotask(() => (goesOn || this.editing.commit(), this.editing.catchUp()));
  }

  // Nothing is handed out, or changed on the stage, while the stage is behind the boxes.
  gate([name, first, second], run) {
    if (name === "set" && first.notice && this.editing.asked) return run(), this.editing.refused(first.notice);
    const handsOut = HANDING_OUT.includes(name) || (name === "set" && first.dialog === "export") || (first === "poll" && second === "ask");
    if (!handsOut && !RESHAPING.includes(name)) return run();
    this.editing.whenSettled(() => {
      const { sound, verdict } = this.editing.state;
      if (sound || !handsOut) return run();
      const cause = verdict.state === "faulty" ? "has a fault" : "is not finished";
      this.stage.set({ dialog: "" });
      this.notify(`The table ${cause}, so it cannot be saved, shared or exported yet. ${verdict.message}`);
    });
  }

  start(kind) {
    this.stage.set({ dialog: "" });
    this.editing.start(kind);
    this.focus({ tables: "name 0", test: "prevalence", counts: "rate 0 0 0", rule: "rule name" }[kind]);
  }

  pick(query) {
    this.stage.set({ dialog: "" });
    if (query) this.editing.open({ want: "show", query });
    this.stage.page.kept.get("gallery").value = "";
  }

  async upload(limit, file) {
    this.stage.set({ dialog: "" });
    if (file) this.editing.open({ want: "open", size: file.size, file: file.size > limit ? "" : base64Of(await file.arrayBuffer()) });
  }

  travel(way) {
    this.editing.travel(way);
  }

  replied(verdict) {
    this.editing.replied(verdict);
  }

  take(offer) {
    this.editing.take(offer);
  }

  // After a removal, the second click of a double click would press whatever has come under the pointer.
  click({ target, detail }) {
    if (detail > 1 && this.removed) return;
    this.removed = target.removes;
    if (target.change) this.reshape(target.change);
  }

  reshape(change) {
    this.editing.commit();
    const cell = change() ?? "name 0";
    this.render();
    this.focus(cell);
    this.editing.commit();
  }

  // Boxes outside the editor keep their own Undo and paste.
  inReach({ target }) {
    const { present, dialog } = this.stage.inputs;
    const otherBox = !this.node.contains(target) && target.matches?.("input:not([type]), input[type=text], textarea");
    return this.node.isConnected && !present && !dialog && !otherBox;
  }

  press(event) {
    this.nudged = event.target.type === "range" || (event.target.slider && event.key.startsWith("Arrow")) ? event.target : null;
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.slice(3).toLowerCase();
    const way = { z: event.shiftKey ? 1 : -1, y: event.ctrlKey ? 1 : 0 }[key];
    if (!way || !(event.ctrlKey || event.metaKey) || event.altKey || !this.inReach(event)) return;
    event.preventDefault();
    this.travel(way);
  }

  // One cell's worth of text is left to the browser, and so is prose outside the grid.
  paste(event) {
    const text = event.clipboardData.getData("text/plain");
    const lines = text.trim().split(/[\r\n]+/);
    const { place, alias } = event.target;
    if (!looksLikeATable(text) && !((place || alias) && (lines.length > 1 || /[\t;]/.test(lines[0])))) return;
    event.preventDefault();
    this.editing.paste(text, place);
  }

  boxes() {
    return [...this.node.querySelectorAll("[data-cell]")];
  }

  render() {
    const { scrollLeft = 0, scrollTop = 0 } = this.node.querySelector(".grid") ?? {};
    const focused = this.node.contains(this.stage.focused) && ((this.stage.focused.type === "range" ? this.stage.focused.previousSibling : this.stage.focused).dataset.cell ?? "title");
    this.rendering = true;
    this.node.replaceChildren(...boxesFor(this.editing.draft), this.message);
    // Each box is known to the page by a key, so that typed.js keeps its text and its caret.
    for (const box of this.boxes()) {
      Object.assign(box, { key: `cell ${box.dataset.cell}`, shown: {} });
      this.stage.page.kept.set(box.key, box);
    }
    this.node.querySelector(".grid")?.scrollTo(scrollLeft, scrollTop);
    if (focused) this.focus(focused);
    this.slide();
    this.rendering = false;
  }

  reread() {
    for (const box of this.boxes()) box.reread();
    this.slide();
  }

  focus(cell) {
    this.boxes().find((box) => box.dataset.cell === cell)?.focus();
  }

  notify(notice) {
    this.stage.set({ notice });
  }

  // A message is about one state, so it goes as soon as something else is typed.
  tell() {
    const { state, changed, history, settled } = this.editing;
    if (!changed) for (const key of [...this.stage.typed.entries.keys()]) if (key.startsWith("cell ")) this.stage.typed.forget(key);
    const { verdict, reading, sound } = changed ? {} : state;
    const fault = verdict && !sound ? `${verdict.message} ${UNCHANGED[verdict.state]}` : "";
    const text = [reading?.message, fault || (reading?.message && !verdict?.offers.length ? "" : verdict?.message)].filter(Boolean).join(" ");
    const offers = [...(reading?.offers ?? []), ...(verdict?.offers ?? [])].map((one) => offer(one.label, () => this.editing.take(one)));
    const asTables = sound && settled && state.draft.kind !== "tables" && this.editing.problem.names.length > 0 && offer("Edit as tables", () => this.editing.asTables());
    const faulty = verdict?.state === "faulty";
    for (const box of this.boxes()) box.setAttribute("aria-invalid", faulty && verdict.cells.includes(box.alias ?? box.dataset.cell));
    this.node.setAttribute("aria-busy", !settled);
    this.message.classList.toggle("alarm", faulty);
    const told = make("p", {}, text, [...offers, asTables].filter(Boolean).map((button) => [" ", button]));
    if (told.textContent !== this.message.textContent || state !== this.toldOf) this.message.replaceChildren(...told.childNodes);
    this.toldOf = state;
    const able = { "undo edit": changed || history.reaches(-1), "redo edit": !changed && history.reaches(1) };
    for (const key in able) this.stage.page.kept.get(key).setAttribute("aria-disabled", !able[key]);
  }
}
