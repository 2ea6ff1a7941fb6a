// Fetches a script that a reply names by its address. The browser keeps it, so a lesson's script travels once.

const STALLED_MS = 20000;

/**
 * Its text, or null if it did not come.
 * @param {string} address
 * @returns {Promise<string | null>}
 */
export function scriptAt(address) {
  // A light page's document begins to fetch its first script before this code has arrived.
  const begun = /** @type {Record<string, Promise<Response | null>>} */ (Reflect.get(window, "bayesvizFetching") ?? {});
  const response = begun[address] ?? fetch(address);
  delete begun[address];
  // A Wi-Fi sign-in page may come in the file's place.
  const text = response
    .then((file) => (file?.ok && file.headers.get("Content-Type")?.includes("json") ? file.text() : null))
    .catch(() => null);
  return Promise.race([text, new Promise((giveUp) => setTimeout(giveUp, STALLED_MS, null))]);
}
