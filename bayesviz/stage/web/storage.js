// The browser's storage, which it may refuse. The page alone then remembers.

/**
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {string} name
 */
export function recall(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {string} name
 * @param {object | undefined} value
 * @returns {boolean} whether it was stored
 */
export function remember(storage, name, value) {
  try {
    if (value) window[storage].setItem(name, JSON.stringify(value));
    else window[storage].removeItem(name);
    return true;
  } catch {
    return false;
  }
}
