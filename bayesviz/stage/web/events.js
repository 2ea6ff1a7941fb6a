// Clicks, typing, pointing and a clicker's keys.

const PAGING = { PageDown: 1, PageUp: -1 };
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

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
  on(window, "keydown", (event) => press(event, stage, perform), true);
  on(window, "resize", () => stage.draw());
}

function press(event, stage, perform) {
  const { step, present, dialog } = stage.inputs;
  if (!stage.script?.steps || dialog || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape" && present) return stage.set({ present: false });
  const inControl = event.target.matches?.("input, select, textarea, [role=combobox], .scrolls");
  // Outside a walk-through these keys scroll the page; but a clicker must never move the slider it was left on.
  const paging = +step > 0 || present || event.target.type === "range" ? PAGING[event.key] : 0;
  const way = paging || (+step > 0 && !inControl ? ARROWS[event.key] : 0);
  if (!way) return;
  event.preventDefault();
  if (+step > 0 || way > 0) perform(["step", way]);
}
