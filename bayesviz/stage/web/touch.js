// What a finger needs: a scroll must not move a slider, and a tapped button must stay under it.

const TOUCH_SLOP = 8;
const THUMB_WIDTH = 18;

/**
 * The position at which a range input's thumb is under the pointer.
 * @param {HTMLInputElement} input
 * @param {number} clientX
 */
export function positionAt(input, clientX) {
  const { left, width } = input.getBoundingClientRect();
  const along = (clientX - left - THUMB_WIDTH / 2) / (width - THUMB_WIDTH);
  return Math.min(Math.max(along, 0), 1) * Number(input.max);
}

/**
 * Follows fingers on a range input. One that sets off sideways slides it; any other is left to scroll the page.
 * @param {HTMLInputElement} input
 * @param {(position: number) => void} slide
 */
export function followTouches(input, slide) {
  /** @type {{ x: number, y: number, way: "" | "slide" | "scroll" }} */
  let start = { x: 0, y: 0, way: "" };
  /** @param {TouchEvent} event */
  const begin = ({ targetTouches: [touch] }) => {
    start = { x: touch.clientX, y: touch.clientY, way: "" };
  };
  /** @param {TouchEvent} event */
  const move = (event) => {
    const { clientX, clientY } = event.changedTouches[0];
    const [across, down] = [Math.abs(clientX - start.x), Math.abs(clientY - start.y)];
    if (Math.hypot(across, down) > TOUCH_SLOP) start.way ||= across > 2 * down ? "slide" : "scroll";
    if (start.way !== "slide") return;
    if (event.cancelable) event.preventDefault();
    slide(positionAt(input, clientX));
  };
  input.addEventListener("touchstart", begin, { passive: true });
  input.addEventListener("touchmove", move, { passive: false });
}

/**
 * Tells which button or list a finger last touched, or null once anything else is pressed.
 * @param {HTMLElement} root
 * @param {(control: Element | null) => void} tapped
 */
export function watchTaps(root, tapped) {
  root.addEventListener("pointerdown", ({ pointerType, target }) => {
    tapped(pointerType === "touch" ? /** @type {Element} */ (target).closest("button, select") : null);
  });
}

/**
 * Changes the page, then scrolls it so that `control` is where it was.
 * @param {Element | null | undefined} control
 * @param {() => void} change
 */
export function keepInPlace(control, change) {
  const before = control?.isConnected && control.getBoundingClientRect().top;
  change();
  if (before && control?.isConnected) scrollBackTo(before, control);
}

/**
 * @param {number} before how far from the top of the screen `control` was
 * @param {Element} control
 */
export function scrollBackTo(before, control) {
  for (let outer = control.parentElement; outer; outer = outer.parentElement) {
    outer.scrollTop += control.getBoundingClientRect().top - before;
  }
}
