// Shows how far the server has got with slow work. It needs no script, since a page's first one may be that work.

/**
 * @param {HTMLElement} root of the stage
 * @param {string} [progress] without it, the note goes
 */
export function showProgress(root, progress) {
  const note = root.querySelector("p.progress-note") ?? document.createElement("p");
  if (!progress) return note.remove();
  Object.assign(note, { className: "waiting progress-note", textContent: progress });
  note.setAttribute("aria-live", "polite");
  // An open dialog lies above everything outside it.
  const parent = root.querySelector("dialog[open]") ?? root;
  if (note.parentNode !== parent) parent.append(note);
}
