// The stage's state, and the page that follows it.
import { namesProblem } from "./actions.js";
import { Dialog } from "./dialog.js";
import { Dropdown } from "./dropdown.js";
import { decoded, mapValues, whole } from "../../live/web/exact.js";
import { Moves } from "./moves.js";
import { Page } from "./page.js";
import { Picture } from "./picture.js";
import { Recording, Replay } from "../../live/web/replay.js";
import { Scale, Slider } from "./slider.js";
import { keepInPlace, watchTaps } from "./touch.js";
import { furthestStep } from "./walk.js";

const GLIDES = ["step", "widen", "gripping"];
export const WIDGETS = { plot: Picture, slider: Slider, dialog: Dialog, dropdown: Dropdown };

async function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
}

export class Stage extends EventTarget {
  constructor(root) {
    super();
    this.root = root;
    this.inputs = {};
    this.isNested = Boolean(root.parentElement?.closest(".bayesviz")); // as a slide of a lecture is
    this.moves = new Moves();
    watchTaps(root, (control) => (this.tapped = control));
    const widgetFor = (kind) => WIDGETS[kind === "plot" && this.script.plots ? "plotly" : kind];
    this.page = new Page((node, settings) => new (widgetFor(settings.kind))(node, settings, this), (key) => this.typed.textIn(key));
  }

  static unpack(packed) {
    return packed.startsWith("{") ? packed : unpacked(packed);
  }

  static read(text) {
    const script = JSON.parse(text);
    const scales = mapValues(script.scales, (stops) => new Scale(stops));
    return { ...script, sent: script, scales, recording: new Recording(script) };
  }

  open(script, values) {
    const changed = script !== this.script;
    const last = changed && this.script && +this.inputs.step && furthestStep(+this.inputs.step, this.script.steps, script.steps);
    this.script = script;
    this.inputs = { ...mapValues(script.inputs, decoded), ...this.inputs, ...values };
    this.inputs.reshaped = Object.keys(this.visit.params).some((name) => !namesProblem(name));
    if (last && +this.inputs.step > last) this.inputs.step = whole(last);
    keepInPlace(this.tapped, () => {
      if (changed) this.page.mount(this.root, script.page, this.replay());
      this.draw();
    });
    this.dispatchEvent(new Event("rest"));
  }

  replay(inputs = {}) {
    return new Replay(this.script.recording, { ...this.inputs, ...inputs }, this.dragStart);
  }

  scaleOf(dial) {
    return this.script.scales[this.script.dials[dial].scale];
  }

  set(values) {
    const numbers = values.dragging ? [] : Object.entries(values).filter(([name]) => this.script?.dials[name]);
    if (!this.moves.repeating) for (const [name] of numbers) this.typed.forget(`box ${name}`);
    if (numbers.length) this.moves.note(numbers.map(([name]) => name).join(), () => this.set(Object.fromEntries(numbers)));
    // A guess belongs to one walk-through.
    if (+values.step === 0 && +this.inputs.step > 0) values = { ...values, guess: decoded(this.script.inputs.guess) };
    const changed = Object.keys(values).filter((name) => values[name] !== this.inputs[name]);
    if (changed.includes("noted") || changed.includes("notice")) this.typed.forgetRefused();
    Object.assign(this.inputs, values);
    if (!changed.length || !this.script) return;
    // A pointer can move many times in one frame, and only its last place needs drawing.
    if (values.dragging) return void (this.nextFrame ??= requestAnimationFrame(() => this.draw()));
    this.gliding = changed.some((name) => GLIDES.includes(name));
    this.draw();
    this.gliding = false;
    if (changed.includes("step")) this.sentence?.scrollIntoView({ block: "nearest" });
    if (!this.dragStart) this.dispatchEvent(new Event("rest"));
  }

  // Each move starts afresh from where the drag began, so passing through 100% loses nothing.
  drag(dial, to) {
    this.dragStart ??= this.replay();
    this.moves.slid(dial, to, () => dial in this.script.dials && this.turn(dial, to));
    const edited = new Replay(this.script.recording, { ...this.dragStart.inputs, to });
    // A number that Python has just read leaves the message about another box, which may not have been seen yet.
    const noted = this.moves.repeating && this.inputs.noted !== dial ? this.inputs.noted : "";
    if (!this.moves.repeating) this.typed.forget(`box ${dial}`);
    this.set({ ...edited.fill(this.script.dials[dial].edit), dragging: true, noted });
  }

  release() {
    if (!this.dragStart) return this.draw();
    this.dragStart = null;
    this.set({ dragging: false });
    // Only now is the answer read out: putting it back counts as news.
    this.sentence?.replaceChildren(...this.sentence.childNodes);
  }

  turn(dial, to) {
    this.drag(dial, to);
    this.release();
  }

  // Resolves once no drag or click is under way, since a new page would break it off.
  async atRest() {
    while (this.dragStart || this.pressed) await new Promise((resume) => this.addEventListener("rest", resume, { once: true }));
  }

  press(pressed) {
    this.pressed = pressed;
    if (!pressed && this.script) this.dispatchEvent(new Event("rest"));
  }

  draw() {
    cancelAnimationFrame(this.nextFrame);
    this.nextFrame = null;
    if (!this.script) return;
    if (!this.dragStart) this.dress();
    this.page.refresh(this.replay(), Boolean(this.dragStart));
  }

  dress() {
    const { dark, present } = this.inputs;
    const colours = Object.entries(this.script.colours).map(([name, pair]) => `--${name}: ${pair[+dark]}`);
    const style = [...colours, `color-scheme: ${dark ? "dark" : "light"}`].join("; ");
    if (style !== this.style) this.root.style.cssText = this.style = style;
    this.root.classList.toggle("presenting", present);
    this.root.classList.toggle("embedded", Boolean(this.inputs.embed));
    this.root.classList.toggle("offline", !this.inputs.online);
    this.root.dataset.step = +this.inputs.step;
  }

  get focused() {
    return this.root.getRootNode().activeElement;
  }

  get sentence() {
    return [...this.root.querySelectorAll("[role=status]")].find((node) => this.owns(node)) ?? null;
  }

  get mainPlot() {
    return this.page.kept.get("picture main").helper;
  }

  // The events of a nested stage pass through this one.
  owns(node) {
    return (node.closest?.(".bayesviz") ?? this.root) === this.root;
  }

  remove() {
    this.removed = true;
    this.script = null;
    for (const node of this.page.kept.values()) node.helper?.remove?.();
    this.root.remove();
  }
}
