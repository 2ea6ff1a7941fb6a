// Shows a stage in a notebook's cell, for notebook/stage_widget.py. Its state is kept in the widget, not the address bar.
import "every-lesson";
import "./cell.css";
import { mounted, remove, show } from "../../stage/web/main.js";

/**
 * The part of anywidget's model that is used here.
 * @typedef {{
 *   get(name: string): any,
 *   set(name: string, value: unknown): void,
 *   save_changes(): void,
 *   send(message: object): void,
 *   on(event: string, listener: (message: any) => void): void,
 *   off(event: string, listener: (message: any) => void): void,
 * }} WidgetModel
 */

const NARROW_CELL_PX = 780;

/**
 * Notebooks name their themes in different ways, but in a dark one the text is light.
 * @param {HTMLElement} cell
 */
function followTheme(cell) {
  const green = Number(getComputedStyle(cell).color.match(/[\d.]+/g)?.[1]);
  cell.style.setProperty("--st-background-color", green > 128 ? "#000000" : "#ffffff"); // which main.js reads
  mounted.get(cell)?.stage.set({ dark: green > 128 });
}

/**
 * marimo puts a widget in a shadow root, which the page's style sheets do not reach.
 * @param {HTMLElement} cell
 */
function styleShadowRoot(cell) {
  if (!(cell.getRootNode() instanceof ShadowRoot)) return;
  cell.before(Object.assign(document.createElement("style"), { textContent: STYLES }));
}

/**
 * Returns the function that disconnects it.
 * @param {HTMLElement} cell
 * @param {WidgetModel} model
 */
function connectCell(cell, model) {
  styleShadowRoot(cell);
  // A reply that is not `linked` leaves the address bar alone.
  const opening = { ...model.get("opening"), script: model.get("script"), linked: false };
  show(cell, opening, (/** @type {object} */ request) => model.send(request));
  const { stage, visit } = mounted.get(cell);
  let query = model.get("query");
  stage.addEventListener("rest", () => {
    if (!stage.script || visit.query === query) return;
    query = visit.query;
    model.set("query", query);
    model.save_changes();
  });
  // One widget may be shown in several cells, and each of them hears every reply and every change.
  const receive = (/** @type {{ id: string }} */ reply) => reply.id === visit.wire.sent?.id && visit.receive(reply);
  const follow = () => model.get("query") !== query && visit.open(model.get("query"));
  model.on("msg:custom", receive);
  model.on("change:query", follow);
  return () => {
    model.off("msg:custom", receive);
    model.off("change:query", follow);
    remove(cell);
  };
}

/** @param {{ model: WidgetModel, el: HTMLElement }} view */
function renderCell({ model, el }) {
  const cell = el.appendChild(Object.assign(document.createElement("div"), { className: "bayesviz-cell" }));
  cell.classList.add("tex2jax_ignore", "mathjax_ignore");
  cell.dataset.ownKeys = "";
  cell.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys
  // A new theme comes as a style sheet, or as an attribute of the page.
  const restyle = () => cell.isConnected && followTheme(cell);
  const themed = new MutationObserver(restyle);
  for (const node of [document.documentElement, document.body]) themed.observe(node, { attributes: true });
  document.addEventListener("load", restyle, true);
  /** @type {(() => void) | undefined} */
  let disconnect;
  // The element is not in the page yet. It has a width once it is.
  const sized = new ResizeObserver(() => {
    if (!cell.clientWidth) return;
    cell.style.setProperty("--cell-width", `${cell.clientWidth}px`);
    cell.classList.toggle("narrow", cell.clientWidth < NARROW_CELL_PX);
    followTheme(cell);
    disconnect ??= connectCell(cell, model);
  });
  sized.observe(cell);
  return () => {
    sized.disconnect();
    themed.disconnect();
    document.removeEventListener("load", restyle, true);
    disconnect?.();
  };
}

Object.assign(window, { bayesvizCell: renderCell });
