// An embed in another page's frame gives the clicker back to that page.

/**
 * @param {import("./stage.js").Stage & { inputs: Record<string, unknown> }} stage
 * @param {AbortSignal} signal
 */
export function listenAsEmbed(stage, signal) {
  const isFramed = () => Boolean(stage.inputs.embed) && window.parent !== window && !stage.isNested;
  // With the focus back outside, the next key never comes here.
  const letGo = () => isFramed() && setTimeout(() => window.parent.focus());
  for (const type of ["pointerup", "touchend"]) addEventListener(type, letGo, { signal });
  // reveal.js listens for this message.
  const passOn = (/** @type {Event} */ event) => {
    const method = /** @type {CustomEvent} */ (event).detail > 0 ? "next" : "prev";
    if (isFramed()) window.parent.postMessage(JSON.stringify({ method, args: [] }), "*");
    letGo();
  };
  stage.addEventListener("beyond", passOn, { signal });
}
