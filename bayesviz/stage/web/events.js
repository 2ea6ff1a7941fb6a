// Clicks, typing, pointing and a clicker's keys.
import { listenToPresenter } from "./presenter.js";
import { isBox } from "./typed.js";

function valueOf(node) {
  if (node.type === "checkbox") return [];
  if (node.type !== "file") return [node.value];
  const [file] = node.files;
  node.value = "";
  return [file];
}

export function listen(stage, perform, signal) {
  // By its path, since a nested stage may already have taken its target out of the page.
  const isOwn = (event) => event.composedPath().find((node) => node.classList?.contains("bayesviz")) === stage.root;
  const on = (target, type, listener, capture = false) =>
    target.addEventListener(type, (event) => (target !== stage.root || isOwn(event)) && listener(event), { signal, capture });
  const act = (node, ...extra) => node?.does && perform([...stage.replay().fill(node.does), ...extra]);
  const { typed } = stage;
  let heldBack;
  // Such as "+ yes", which must add to the count that was just typed.
  const buildsOnNumbers = ([name, values]) =>
    /^set/.test(name) && Object.entries(values).some(([input, to]) => input in stage.script.dials && to?.$ && stage.script.recording.constants[to.$] === undefined);
  // The next step and a saved picture wait for a typed number, and for any doubt about it. A second press does not.
  const press = (button) => {
    if (!button) return;
    typed.send();
    if (typed.awaited && buildsOnNumbers(button.does ?? [])) return stage.visit.wire.whenAnswered(() => act(button));
    const waits = (button.dataset.clicker === "1" || button.does?.[0] === "save") && typed.awaited && !heldBack;
    heldBack = waits ? button : null;
    if (!waits) return act(button);
    stage.visit.wire.whenAnswered(() => {
      if (heldBack !== button) return;
      heldBack = null;
      if (!stage.inputs.noted) act(button);
    });
  };
  const light = (node) => stage.dragStart || stage.page.mounting || stage.set({ lit: node?.closest?.("[data-lights]")?.dataset.lights ?? "" });

  on(stage.root, "click", (event) => press(event.target.closest("button")));
  on(stage.root, "change", ({ target }) => {
    if (stage.page.mounting) return;
    typed.send();
    if (target.does && !isBox(target)) act(target, ...valueOf(target));
  });
  // A box would run a pasted table's lines together.
  on(stage.root, "paste", (event) => {
    const text = event.clipboardData.getData("text/plain").trim();
    if (event.target.does?.[0] !== "revise" || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    typed.forget(event.target.key);
    act(event.target, text);
  });
  on(stage.root, "pointerdown", (event) => stage.press(!event.target.closest("select")));
  for (const end of ["pointerup", "pointercancel", "contextmenu"]) on(window, end, () => setTimeout(() => stage.press(false)));
  on(stage.root, "input", ({ target }) => isBox(target) && typed.record(target), true);
  on(stage.root, "focusout", () => stage.page.mounting || typed.send());
  on(stage.root, "keydown", ({ key, target, isComposing }) => key === "Enter" && !isComposing && target.matches("input") && typed.send());
  on(stage.root, "focusin", (event) => event.target.matches("input.box") && !stage.page.mounting && event.target.select());
  for (const type of ["focusin", "focusout"]) {
    on(stage.root, type, ({ target }) => stage.root.classList.toggle("typing", type === "focusin" && target.matches("textarea, input:not([type])")));
  }
  on(stage.root, "pointerover", (event) => light(event.target));
  on(stage.root, "pointerleave", () => light(null));
  on(stage.root, "focusin", (event) => light(event.target));
  on(stage.root, "focusout", () => queueMicrotask(() => light(stage.focused)));
  listenToPresenter(stage, perform, signal);
  on(window, "resize", () => stage.draw());
}
