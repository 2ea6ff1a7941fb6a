// The replies that were recorded when the site was built.

/** @typedef {{ digest?: string, values?: object }} Opening */

/**
 * The same for every way to write one link, as in recorded_pages.py. A link that was cut off has no name.
 * @param {string} page
 * @param {string} query
 */
export function nameOf(page, query) {
  const all = new URLSearchParams(query);
  if ((all.has("u") || all.has("v")) && all.get("v") !== "1") return "";
  const pairs = [...all].filter(([name, text]) => text && name !== "u" && name !== "v").map((pair) => pair.join("="));
  return `${page}?${pairs.sort().join("&")}`;
}

/** Its text, or nothing if it did not come. @param {string} digest @returns {Promise<string | undefined>} */
export async function scriptOf(digest) {
  const loaded = () => Reflect.get(window, "bayesvizScripts")?.[digest];
  if (loaded()) return loaded();
  const script = Object.assign(document.createElement("script"), { src: `files/script-${digest}.js` });
  await new Promise((done) => document.head.append(Object.assign(script, { onload: done, onerror: done })));
  script.remove();
  return loaded();
}
