// The address bar, which holds a page's whole state.

const readable = (text) => encodeURIComponent(text.toWellFormed?.() ?? text).replace(/%2C|%2F/g, decodeURIComponent);

// `u` goes first and `v` last, so that Python can tell a link that has been cut off anywhere.
export function queryOf(pairs) {
  const own = pairs.filter(([name]) => name !== "u" && name !== "v");
  return own.length ? [["u", "1"], ...own, ["v", "1"]].map((pair) => pair.map(readable).join("=")).join("&") : "";
}

const sorted = (query) => JSON.stringify([...new URLSearchParams(query)].sort());
export const sameQuery = (one, other) => sorted(one) === sorted(other);

const LONGEST_ADDRESS = 60000;

// Community Cloud shows /NAME as a frame at /~/+/NAME. `frameElement` is null if another site has framed it.
const addressBars = (path) => [[window, path], ...(path.startsWith("/~/+/") && frameElement ? [[window.parent, path.slice(4)]] : [])];

// Replaces, so that dragging adds nothing to the Back button.
export function showAddress(path, query) {
  if (location.pathname !== path) return;
  // On a static site, a teacher's own page stands for its file.
  query = query.replace(`&${document.documentElement.dataset.implied}&`, "&");
  const search = query && query.length <= LONGEST_ADDRESS ? `?${query}` : "";
  try {
    for (const [{ location, history }, its] of addressBars(path)) {
      if (location.pathname + location.search !== its + search) history.replaceState(history.state, "", its + search);
    }
  } catch {
    setTimeout(() => dispatchEvent(new Event("bayesviz-address")), 2000); // Safari rations these
  }
}

// Such as "covid", for /go/covid or for covid.html.
export const pageNameIn = (path) => path.split("/").at(-1).toLowerCase().replace(/(^index)?\.html$/, "") || "home";

// On a static site, a link such as "covid?step=1" leads to a file.
export function addressOf(link) {
  if (!("staticSite" in document.documentElement.dataset)) return link;
  return link.replace(/^(?:([\w-]+)|\.\/)(?=$|[?#])/, (_, name = "index") => `${name}.html`);
}
