// Clicks, typing, pointing and a clicker's keys.
import { listenToPresenter } from "./presenter.js";

function valueOf(node) {
  if (node.type === "checkbox") return [];
  if (node.type !== "file") return [node.value];
  const [file] = node.files;
  node.value = "";
  return [file];
}

export function listen(stage, perform, signal) {
  const on = (target, type, listener, capture = false) => target.addEventListener(type, listener, { signal, capture });
  const act = (node, ...extra) => node?.does && perform([...stage.replay().fill(node.does), ...extra]);
  const commit = (node) => {
    const value = valueOf(node);
    node.editing = false;
    act(node, ...value);
  };
  const light = (node) => stage.dragStart || stage.page.mounting || stage.set({ lit: node?.closest?.("[data-lights]")?.dataset.lights ?? "" });

  on(stage.root, "click", (event) => act(event.target.closest("button")));
  on(stage.root, "change", (event) => event.target.does && !stage.page.mounting && commit(event.target));
  // A box would run a pasted table's lines together.
  on(stage.root, "paste", (event) => {
    const text = event.clipboardData.getData("text/plain").trim();
    if (event.target.does?.[0] !== "revise" || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    event.target.editing = false;
    act(event.target, text);
  });
  on(stage.root, "pointerdown", (event) => stage.press(!event.target.closest("select")));
  for (const end of ["pointerup", "pointercancel", "contextmenu"]) on(window, end, () => setTimeout(() => stage.press(false)));
  on(stage.root, "input", (event) => (event.target.editing = true), true);
  on(stage.root, "focusout", (event) => (event.target.editing &&= stage.page.mounting));
  on(stage.root, "focusin", (event) => event.target.matches("input.box") && !stage.page.mounting && event.target.select());
  for (const type of ["focusin", "focusout"]) {
    on(stage.root, type, ({ target }) => stage.root.classList.toggle("typing", type === "focusin" && target.matches("textarea, input:not([type])")));
  }
  on(stage.root, "pointerover", (event) => light(event.target));
  on(stage.root, "pointerleave", () => light(null));
  on(stage.root, "focusin", (event) => light(event.target));
  on(stage.root, "focusout", () => queueMicrotask(() => light(document.activeElement)));
  listenToPresenter(stage, perform, signal);
  on(window, "resize", () => stage.draw());
}
