// The browser's storage, which it may refuse. The page alone then remembers.

/** @typedef {"sessionStorage" | "localStorage"} StorageName */

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {StorageName} storage */
export function storedNames(storage) {
  return attempt(() => Object.keys(window[storage])) ?? [];
}

/**
 * @param {StorageName} storage
 * @param {string} name
 */
export function recallText(storage, name) {
  return attempt(() => window[storage].getItem(name)) ?? null;
}

/**
 * @param {StorageName} storage
 * @param {string} name
 * @param {string | undefined} text
 * @returns {boolean} whether it was stored
 */
export function rememberText(storage, name, text) {
  const store = () => {
    if (text === undefined) window[storage].removeItem(name);
    else window[storage].setItem(name, text);
    return true;
  };
  return attempt(store) ?? false;
}

/**
 * @param {StorageName} storage
 * @param {string} name
 */
export function recall(storage, name) {
  return attempt(() => JSON.parse(recallText(storage, name) ?? "null")) ?? undefined;
}

/**
 * @param {StorageName} storage
 * @param {string} name
 * @param {object | undefined} value
 * @returns {boolean} whether it was stored
 */
export function remember(storage, name, value) {
  return rememberText(storage, name, value ? JSON.stringify(value) : undefined);
}
