// The address bar, which holds a page's whole state.

const readable = (text) => encodeURIComponent(text.toWellFormed?.() ?? text).replace(/%2C|%2F/g, decodeURIComponent);

// `v` goes last, so that Python can tell a link that has been cut off.
export function queryOf(pairs) {
  return pairs.length ? [...pairs, ["v", "1"]].map((pair) => pair.map(readable).join("=")).join("&") : "";
}

const sorted = (query) => JSON.stringify([...new URLSearchParams(query)].sort());
export const sameQuery = (one, other) => sorted(one) === sorted(other);

const LONGEST_ADDRESS = 60000;

// Replaces, so that dragging adds nothing to the Back button.
export function showAddress(path, query) {
  if (location.pathname !== path || location.search.slice(1) === query) return;
  try {
    history.replaceState(history.state, "", query && query.length <= LONGEST_ADDRESS ? `${path}?${query}` : path);
  } catch {
    setTimeout(() => dispatchEvent(new Event("bayesviz-address")), 2000); // Safari rations these
  }
}
