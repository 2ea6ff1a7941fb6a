// Runs before Streamlit's own script, which leaves the page blank in a browser that has no iterator helpers.

if (!("toArray" in [].keys() && "DecompressionStream" in window)) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("old-browser"));
  notice.hidden = false;
  window.stop();
  if (notice.dataset.light) location.replace(notice.dataset.light + location.search);
}
