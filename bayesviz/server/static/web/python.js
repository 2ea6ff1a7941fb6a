// The worker that runs Python. It downloads the runtime, starts it, and answers each request with answering.py.
const STALLED_MS = 20000;
const LONGEST_PAUSE_MS = 5000;
const PACKAGES = "/packages";
const fromTheSite = fetch.bind(globalThis); // `start` replaces `fetch`

/** @typedef {Record<string, [address: string, bytes: number]>} Parts by name, from runtime.py */

/**
 * @param {string} address
 * @param {(bytes: number) => void} arrived told how much has come so far
 */
async function download(address, arrived) {
  const trying = new AbortController();
  let [bytes, timer] = [0, setTimeout(() => trying.abort(), STALLED_MS)];
  const counting = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = setTimeout(() => trying.abort(), STALLED_MS);
      bytes += chunk.length;
      arrived(bytes);
      onward.enqueue(chunk);
    },
  });
  try {
    const { body } = await fromTheSite(address, { signal: trying.signal });
    // A file that is cut off, or is a Wi-Fi sign-in page, fails gzip's own check.
    return await new Response(body?.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** Each part is tried until it has come whole. @param {Parts} parts */
function downloadAll(parts) {
  const all = Object.values(parts).reduce((sum, [, bytes]) => sum + bytes, 0);
  /** @type {Map<string, number>} */
  const come = new Map();
  const failing = new Set();
  let told = "";
  const tell = () => {
    const percent = Math.floor((100 * [...come.values()].reduce((sum, bytes) => sum + bytes, 0)) / all);
    const state = JSON.stringify({ percent, failing: failing.size > 0 });
    if (state !== told) postMessage(JSON.parse(state));
    told = state;
  };
  const whole = async (/** @type {string} */ address) => {
    for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const data = await download(address, (bytes) => come.set(address, bytes) && tell()).catch(() => null);
      if (data) failing.delete(address);
      else failing.add(address);
      tell();
      if (data) return data;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  };
  return Object.fromEntries(Object.entries(parts).map(([name, [address]]) => [name, whole(address)]));
}

/**
 * @param {any} files Pyodide's file system
 * @param {Uint8Array} joined a line of JSON with each file's name and length, and then the files
 */
function unpack(files, joined) {
  let start = joined.indexOf(10) + 1;
  for (const [name, length] of JSON.parse(new TextDecoder().decode(joined.subarray(0, start)))) {
    files.mkdirTree(`${PACKAGES}/${name}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${PACKAGES}/${name}`, joined.subarray(start, start + length), { canOwn: true });
    start += length;
  }
}

/** @param {Parts} parts */
async function start({ more, ...parts }) {
  const coming = downloadAll(parts);
  const imported = async (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([await coming[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, module] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(imported));
  // Pyodide gets its files from these downloads, so it needs no header of the server's, and can reach nothing else.
  const fetch = async (/** @type {URL} */ address) =>
    new Response(await coming[`${address}`.replace(/.*\//, "")], { headers: { "Content-Type": "application/wasm" } });
  Object.assign(globalThis, { fetch });
  await coming["pyodide.asm.wasm"].then(compile);
  const env = { PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1", PYDANTIC_DISABLE_PLUGINS: "1" };
  const python = await loadPyodide({ indexURL: location.href, createPyodideModule: module.default, env });
  unpack(python.FS, new Uint8Array(await coming.packages));
  const answer = python.runPython(`
import gc, importlib
gc.disable()
importlib.invalidate_caches()
from bayesviz.server.static.answering import answer
gc.freeze()
gc.set_threshold(20_000)
gc.enable()
answer`);
  /** @type {Promise<void> | undefined} */
  let completing;
  const complete = async () => {
    unpack(python.FS, new Uint8Array(await downloadAll({ more }).more));
    python.runPython("importlib.invalidate_caches()");
    postMessage({ ready: true });
  };
  // The packages that few requests need are fetched when one does.
  return async (/** @type {string[]} */ ...request) => {
    try {
      return answer(...request);
    } catch (error) {
      if (Reflect.get(Object(error), "type") !== "ModuleNotFoundError") throw error;
      completing ??= complete();
      await completing;
      return answer(...request);
    }
  };
}

/** Pyodide would wait for ever in a browser that cannot compile it. @param {ArrayBuffer} wasm */
async function compile(wasm) {
  const module = await WebAssembly.compile(wasm);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
}

/** @type {ReturnType<typeof start>} */
let started;

globalThis.onmessage = async ({ data: { parts, number, page, request, implied } }) => {
  try {
    started ??= start(parts);
    const answer = await started;
    postMessage(parts ? { ready: true } : { number, reply: await answer(page, request, implied) });
  } catch (error) {
    postMessage({ failed: `${error}` });
  }
};
