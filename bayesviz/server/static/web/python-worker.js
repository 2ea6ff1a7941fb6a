// The page's side of the worker in python.js.
const FROM_A_FILE = "That needs Python, which a browser will not start from a file. Put this site on a web server.";
const SANDBOXED = "That needs Python, which cannot start in a sandboxed frame. Embed the single file there instead.";
const CANNOT_RUN = "That needs Python, which could not run here. Reload the page, or try a newer browser.";
const DOWNLOADING = "Loading Python: {percent}%. It is needed only once.";
const FAILING = "The download of Python broke off, and is being tried again. Nothing is lost.";

export class PythonWorker {
  /** @type {Worker | undefined} */
  worker;
  progress = ""; // empty once it is ready
  /** @type {Map<number, { resolve: (reply: object) => void, reject: (why: Error) => void }>} */
  waiting = new Map();
  asked = 0;

  /** @param {{ worker: string, parts: import("./python.js").Parts }} files */
  constructor(files) {
    this.files = files;
  }

  get whyNot() {
    if (location.protocol === "file:") return FROM_A_FILE;
    if (window.origin === "null") return SANDBOXED;
    return "DecompressionStream" in window && "WebAssembly" in window ? "" : CANNOT_RUN;
  }

  start() {
    if (this.worker || this.whyNot) return;
    const whole = (/** @type {string} */ address) => new URL(address, location.href).href;
    const parts = Object.entries(this.files.parts).map(([name, [address, bytes]]) => [name, [whole(address), bytes]]);
    try {
      this.worker = new Worker(this.files.worker, { type: "module" });
    } catch {
      return; // the site's own policy may forbid workers
    }
    this.progress = DOWNLOADING.replace("{percent}", "0");
    this.worker.onerror = () => this.stop();
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.postMessage({ parts: Object.fromEntries(parts) });
  }

  /** @param {{ percent?: number, failing?: boolean, ready?: boolean, failed?: string, number: number, reply?: string }} news */
  hear({ percent, failing, ready, failed, number, reply }) {
    if (failed) {
      console.error(failed);
      this.stop();
    } else if (reply) {
      this.waiting.get(number)?.resolve(JSON.parse(reply));
      this.waiting.delete(number);
    } else if (ready) this.progress = "";
    else if (failing) this.progress = FAILING;
    else this.progress = percent === 100 ? "Starting Python…" : DOWNLOADING.replace("{percent}", `${percent}`);
  }

  /** The next request starts another. */
  stop() {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.values()) reject(new Error(CANNOT_RUN));
    this.waiting.clear();
  }

  /**
   * @param {string} page
   * @param {object} request
   * @param {string} implied
   * @returns {Promise<object>}
   */
  ask(page, request, implied) {
    this.start();
    return new Promise((resolve, reject) => {
      if (!this.worker) return reject(new Error(this.whyNot || CANNOT_RUN));
      this.asked += 1;
      this.waiting.set(this.asked, { resolve, reject });
      this.worker.postMessage({ number: this.asked, page, request: JSON.stringify(request), implied });
    });
  }
}
