// A clicker's keys, and presenter mode's text size and hidden controls. Its buttons come from presenter.py.

/**
 * @typedef {EventTarget & {
 *   root: HTMLElement,
 *   inputs: Record<string, unknown>,
 *   script?: { steps: number },
 *   owns: (node: Element) => boolean,
 *   set: (values: Record<string, unknown>) => void,
 * }} PresentedStage
 */

/** @type {Record<string, number | undefined>} */
const PAGING = { PageDown: 1, PageUp: -1 };
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const IN_OPEN_LIST = ".opener[aria-expanded=true], .opener[aria-expanded=true] + .items *";
const USE_ARROWS = `input, select, textarea, [role=combobox], .scrolls, ${IN_OPEN_LIST}`;
const USUAL_TEXT_PX = 16;
const EDGE_PX = 8;

/**
 * @param {PresentedStage} stage
 * @param {(action: unknown[]) => void} perform
 * @param {AbortSignal} signal
 */
export function listenToPresenter(stage, perform, signal) {
  const follow = () => followPresenterMode(stage);
  stage.addEventListener("rest", follow, { signal });
  addEventListener("resize", follow, { signal });
  // In another program's page, the keys outside the stage belong to that program.
  const keyboard = stage.root.closest("[data-own-keys]") ?? window;
  const press = (/** @type {Event} */ event) => pressKey(/** @type {KeyboardEvent} */ (event), stage, perform);
  keyboard.addEventListener("keydown", press, { signal, capture: true });
  stage.root.addEventListener("pointermove", edgeWatcher(stage), { signal });
}

/**
 * The pictures' text grows with the page's, which the style sheet sizes to the screen.
 * @param {PresentedStage} stage
 */
function followPresenterMode(stage) {
  if (!stage.root.isConnected) return; // a slide that has been left
  const { present, controls } = stage.inputs;
  stage.root.classList.toggle("with-controls", Boolean(present && controls));
  const size = present ? Number.parseFloat(getComputedStyle(stage.root).fontSize) : USUAL_TEXT_PX;
  stage.set({ zoom: size / USUAL_TEXT_PX });
}

/**
 * The pointer brings the controls out at the left edge. They go back when it leaves them, unless a key opened them.
 * @param {PresentedStage} stage
 */
function edgeWatcher(stage) {
  let byPointer = false;
  /** @param {PointerEvent} event */
  return ({ clientX, clientY, buttons, pointerType }) => {
    const { present, controls } = stage.inputs;
    if (!present || buttons || pointerType === "touch") return;
    if (!clientX && !clientY) return; // a new window may report the pointer here before it has moved
    if (!controls) {
      byPointer = clientX <= EDGE_PX;
      if (byPointer) stage.set({ controls: true });
    } else if (byPointer && !stage.root.classList.contains("typing")) {
      const edge = stage.root.querySelector(".panel")?.getBoundingClientRect().right ?? 0;
      if (clientX > edge + 5 * EDGE_PX) stage.set({ controls: false });
    }
  };
}

/**
 * @param {KeyboardEvent} event
 * @param {PresentedStage} stage
 * @param {(action: unknown[]) => void} perform
 */
function pressKey(event, stage, perform) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented || !stage.root.isConnected) return;
  const { present, controls, dialog, step, slide, embed } = stage.inputs;
  const framed = Boolean(slide || embed);
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  // A clicker must never change the slider or the list that was last used.
  const guarded = event.key in PAGING && target.matches("select, [type=range]") && stage.owns(target);
  if (guarded) event.preventDefault();
  if (guarded && target.matches("select")) target.blur(); // Firefox moves a list even so
  if (!(stage.script?.steps || framed) || dialog) return;
  if (present && event.key === "Escape") {
    event.preventDefault();
    return stage.set(controls ? { controls: false } : { present: false });
  }
  if (present && event.key.toLowerCase() === "c" && !target.matches("textarea, input:not([type])")) {
    event.preventDefault();
    return stage.set({ controls: !controls });
  }
  const walking = Number(step) > 0;
  const arrows = (walking || present || slide) && !target.matches(USE_ARROWS);
  const way = (walking || present || guarded || framed ? PAGING[event.key] : 0) || (arrows ? ARROWS[event.key] : 0);
  if (!way) return;
  event.preventDefault();
  if (event.repeat && (present || slide)) return; // a held button would run on through the next lessons
  const button = stage.root.querySelector(`[data-clicker="${way}"]`);
  if (button instanceof HTMLElement) button.click();
  else if (framed) perform(["beyond", way]);
  else if (walking || way > 0) perform(["step", way]);
}
