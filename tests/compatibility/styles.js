// Finds the CSS features that the oldest browsers lack.
import { parse, walk } from "css-tree";
import { byName, data, tooNew } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = byName([types], 2);
const UNIT_FAMILIES = { container_query_length_units: /^cq/, viewport_percentage_units_dynamic: /^[dsl]v/ };
const unitFeature = (unit) =>
  types.length[Object.keys(UNIT_FAMILIES).find((name) => UNIT_FAMILIES[name].test(unit)) ?? unit];

function newerInDeclaration({ property, value }, block) {
  const twin = `-webkit-${property}`;
  const prefixes = block?.children.some((other) => other.property === twin) ? ["-webkit-"] : [];
  if (tooNew([properties[property]], prefixes)) return property;
  const words = value.children?.toArray().filter((part) => part.type === "Identifier") ?? [];
  const word = words.find(({ name }) => tooNew([properties[property]?.[name]], prefixes));
  return word && `${property}: ${word.name}`;
}

function newerIn(node, { rule, block }) {
  switch (node.type) {
    case "Rule":
      return rule && "nesting";
    case "Raw":
      return `unread: ${node.value.trim()}`;
    case "Atrule":
      return rule ? "nesting" : tooNew([atRules[node.name]]) && `@${node.name}`;
    case "FeatureRange":
      return tooNew([atRules.media.range_syntax]) && "range in a media query";
    case "Feature":
      return tooNew([atRules.media[node.name.replace(/^(min|max)-/, "")]]) && node.name;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return !node.name.startsWith("-") && tooNew([selectors[node.name]]) && `:${node.name}`;
    case "Function":
      return tooNew(FUNCTIONS.get(node.name)) && `${node.name}()`;
    case "Dimension":
      return tooNew([unitFeature(node.unit)]) && node.unit;
    case "Declaration":
      return newerInDeclaration(node, block);
  }
}

export function newerStyleFeatures(source) {
  const found = new Set();
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    found.add(newerIn(node, this));
  });
  return [...found].filter(Boolean);
}
