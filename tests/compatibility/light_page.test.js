// The built scripts and their styles use nothing that the oldest supported browsers lack. `npm run check` runs this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { newerScriptFeatures } from "./scripts.js";
import { newerStyleFeatures } from "./styles.js";
import { OLDEST } from "./support.js";

const BUILT = "bayesviz/built";
// Each has the reason why an old browser does not miss it.
const ALLOWED = {
  DecompressionStream:
    "only Streamlit pages get a packed script, and a static site looks for it before it starts Python",
  changedTouches: "only Safari on a Mac lacks it, and that has no touch screen",
  handle: "it is the name of a field of our own, in handles.js",
};
// A browser that lacks one of these skips it, and the page still works.
const OPTIONAL_STYLES =
  /^(cursor|print-color-adjust|resize|scrollbar-|overscroll-|text-wrap|accent-color|align-content: start)/;

const files = [...readdirSync(BUILT).map((name) => `${BUILT}/${name}`), "bayesviz/server/loader.js"];
const served = new Map(files.map((file) => [file, readFileSync(file, "utf8")]));

test("the scripts", () => {
  for (const [file, source] of served) {
    const faults = newerScriptFeatures(source).filter((feature) => !ALLOWED[feature]);
    assert.deepEqual(faults, [], `${file}: ${faults}`);
  }
});

test("the styles", () => {
  for (const name of readdirSync(BUILT).filter((file) => !/^(site|python)\./.test(file))) {
    const styles = JSON.parse(served.get(`${BUILT}/${name}`).match(/^const STYLES = (".*");$/m)[1]);
    const faults = newerStyleFeatures(styles).filter((feature) => !OPTIONAL_STYLES.test(feature));
    assert.deepEqual(faults, [], `${name}: ${faults}`);
  }
});

test("the docs name the browsers that are checked", () => {
  const floor = `Safari ${OLDEST.safari}, Firefox ${OLDEST.firefox}, Chrome ${OLDEST.chrome}`;
  for (const file of ["docs/hosting.md", "bayesviz/server/light.py"])
    assert.ok(readFileSync(file, "utf8").includes(floor), file);
});

test("newer JavaScript is found, and older is not", () => {
  const newer = `new DecompressionStream(); new Intl.Segmenter(); a.toSorted(); a.keys().map(f); Object.groupBy(a, f);
    a.checkVisibility(); /(?<!a)b/; AbortSignal.any(a); class A { static {} }`;
  const names = [
    "DecompressionStream",
    "Segmenter",
    "toSorted",
    "map",
    "groupBy",
    "checkVisibility",
    "lookbehind",
    "any",
  ];
  assert.deepEqual(newerScriptFeatures(newer), [...names, "static block"]);
  assert.deepEqual(newerScriptFeatures("a.at(-1); Object.keys(a).map(f); a.toWellFormed?.(); structuredClone(a)"), []);
  assert.throws(() => newerScriptFeatures("/[a]/v"));
});

test("newer CSS is found, and older is not", () => {
  const newer = `a:has(b) { --c: light-dark(red, blue); zoom: 2; width: 1cqw; user-select: none; grid-template-rows: subgrid;
    & b { top: 0 } } @container (min-width: 1px) {} @media (width < 1px) {}`;
  const names = [":has", "light-dark()", "zoom", "cqw", "user-select", "grid-template-rows: subgrid", "nesting"];
  assert.deepEqual(newerStyleFeatures(newer), [...names, "@container", "range in a media query"]);
  assert.deepEqual(
    newerStyleFeatures("a:is(b) { -webkit-user-select: none; user-select: none; inset: min(1px, 1vh) }"),
    [],
  );
});
