// Keeps a page usable while the server is out of reach. Streamlit reconnects by itself, once it knows that it must.

const SILENCE_MS = 7000;

// The stage needs no server, but Streamlit's dialog would lock the whole page. shell.css shows a quiet note instead.
function dismissConnectionError() {
  for (const dialog of document.querySelectorAll("[data-testid=stDialog]")) {
    const lost = dialog.querySelector("h2")?.textContent === "Connection error";
    if (lost) dialog.querySelector("button[aria-label=Close]").click();
  }
}

// A phone that has slept or changed network can hold a dead socket for minutes without being told.
function hangUpOnSilence() {
  const { send } = WebSocket.prototype;
  const unanswered = new WeakMap();
  WebSocket.prototype.send = function (message) {
    const uploading = this.bufferedAmount > 0;
    send.call(this, message);
    if (!unanswered.has(this)) {
      unanswered.set(this, { since: performance.now(), count: 0 });
      this.addEventListener("message", () => unanswered.delete(this), { once: true });
    }
    const silence = unanswered.get(this);
    const dead = ++silence.count > 2 && performance.now() - silence.since > SILENCE_MS && !uploading;
    // `close()` would wait for an answer from the other end.
    if (dead) setTimeout(() => this.dispatchEvent(new CloseEvent("close")));
  };
}

if (!window.bayesvizWatching) {
  window.bayesvizWatching = true;
  new MutationObserver(dismissConnectionError).observe(document.body, { childList: true });
  hangUpOnSilence();
}
