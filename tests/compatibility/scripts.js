// Finds the JavaScript features that the oldest browsers lack.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { byName, data, tooNew } from "./support.js";

const { builtins } = data.javascript;
const GLOBALS = byName([builtins, data.api, data.api.Window], 1);
const MEMBERS = byName([...Object.values(builtins), ...Object.values(data.api)], 1);
const isStyle = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) in data.css.properties;
const GIVE_ITERATORS = ["keys", "values", "entries", "matchAll"];

// Safari 15.4 reads ES2022, but for static blocks and lookbehind.
const parsed = (source) => parse(source, { ecmaVersion: 2022, sourceType: "module" });

function nodesOf(source) {
  const nodes = [];
  full(parsed(source), (node) => nodes.push(node));
  return nodes;
}

// The names that a script gives to its own variables, methods and fields.
function ownNames(nodes) {
  const names = (node) => [
    node.key?.name,
    node.id?.name,
    node.type === "AssignmentExpression" && node.left.object?.type === "ThisExpression" && node.left.property.name,
    ...(node.type === "ObjectPattern" ? node.properties.map((property) => property.key?.name) : []),
    ...(node.params ?? []).map((parameter) => parameter.name ?? parameter.left?.name),
  ];
  return new Set(nodes.flatMap(names));
}

function isIterator(node) {
  const method = node.type === "CallExpression" && node.callee;
  return GIVE_ITERATORS.includes(method.property?.name) && method.object.name !== "Object";
}

function memberIsTooNew({ object, property: { name } }, own) {
  const owner = /^[A-Z]/.test(object.name ?? "") && (builtins[object.name] ?? data.api[object.name]);
  if (owner) return tooNew([owner[`${name}_static`] ?? owner[name]]);
  if (isIterator(object)) return tooNew([builtins.Iterator[name]]);
  return !own.has(name) && !isStyle(name) && tooNew(MEMBERS.get(name));
}

// A method that is called as `name?.()` may be missing.
export function newerScriptFeatures(source) {
  const nodes = nodesOf(source);
  const own = ownNames(nodes);
  const guarded = new Set(nodes.filter((node) => node.optional).map((node) => node.callee));
  const found = nodes.map((node) => {
    if (node.type === "StaticBlock") return "static block";
    if (node.regex) return /\(\?<[=!]/.test(node.regex.pattern) && "lookbehind";
    if (node.type === "Identifier") return !own.has(node.name) && tooNew(GLOBALS.get(node.name)) && node.name;
    const isMember = node.type === "MemberExpression" && !node.computed && !guarded.has(node);
    return isMember && memberIsTooNew(node, own) && node.property.name;
  });
  return [...new Set(found.filter(Boolean))];
}
