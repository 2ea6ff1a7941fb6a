// The stage's JavaScript and CSS use nothing that the oldest supported browsers lack. `npm run check` runs this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { newerScriptFeatures, ownNames } from "./scripts.js";
import { newerStyleFeatures } from "./styles.js";
import { OLDEST } from "./support.js";

const WEB = "bayesviz/stage/web";
// Each is "file: feature", with the reason why an old browser does not miss it.
const ALLOWED = {
  "loader.js: DecompressionStream": "only Streamlit pages run it",
  "stage.js: DecompressionStream": "only Streamlit pages get a packed script",
  "touch.js: changedTouches": "only Safari on a Mac lacks it, and that has no touch screen",
};
// A browser that lacks one of these skips it, and the page still works.
const OPTIONAL_STYLES = /^(cursor|resize|scrollbar-|overscroll-|text-wrap|accent-color|align-content: start)/;

const sources = (ending) =>
  readdirSync(WEB)
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(`${WEB}/${name}`, "utf8")]);
const faults = (files, find) =>
  files
    .flatMap(([name, source]) => find(source).map((feature) => `${name}: ${feature}`))
    .filter((fault) => !ALLOWED[fault]);

test("the scripts", () => {
  const own = ownNames(sources(".js").map(([, source]) => source));
  assert.deepEqual(
    faults(sources(".js"), (source) => newerScriptFeatures(source, own)),
    [],
  );
});

test("the styles", () => {
  const needed = (source) => newerStyleFeatures(source).filter((feature) => !OPTIONAL_STYLES.test(feature));
  assert.deepEqual(faults(sources(".css"), needed), []);
});

test("the docs name the browsers that are checked", () => {
  const floor = `Safari ${OLDEST.safari}, Firefox ${OLDEST.firefox}, Chrome ${OLDEST.chrome}`;
  for (const file of ["docs/hosting.md", "bayesviz/stage/light.py"])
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
