// Looks features up in MDN's browser compatibility data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = { safari: 15.4, safari_ios: 15.4, firefox: 115, chrome: 100, chrome_android: 100 };

// Whether the oldest browsers all have a feature. `prefixes` are those that it is also written with.
export function supported(feature, prefixes = []) {
  const holds = (oldest) => (entry) =>
    Number.parseFloat(String(entry.version_added).replace("≤", "")) <= oldest &&
    !(Number.parseFloat(entry.version_removed) <= oldest) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  const { support } = feature.__compat;
  return Object.entries(OLDEST).every(([browser, oldest]) => [support[browser]].flat().some(holds(oldest)));
}

// Every feature down to `depth` levels below a branch of the data, by its name.
export function byName(branches, depth, found = new Map()) {
  for (const [name, feature] of branches.flatMap(Object.entries)) {
    if (name === "__compat") continue;
    const plain = name.replace(/_static$/, "");
    if (feature.__compat) found.set(plain, [...(found.get(plain) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}

// A name may belong to several features. It is too new only if all of them are.
export const tooNew = (features, prefixes) =>
  features?.length > 0 && features.every((feature) => feature?.__compat && !supported(feature, prefixes));
