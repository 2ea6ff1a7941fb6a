// Builds the elements of markup.py, and keeps their live text and attributes up to date.
import { addressOf } from "./address.js";
import { isolated } from "./direction.js";

const OWN_DIRECTION = new Set(["bdi", "option", "textarea"]);
const PROPERTIES = new Set(["value", "checked"]);
const SPOKEN = new Set(["aria-label", "aria-valuetext"]);
const SVG_TAGS = new Set(["svg", "g", "rect", "path", "text", "pattern"]);

const namespaceOf = (tag) => (SVG_TAGS.has(tag) ? "2000/svg" : /^m(?!ark$|ain$|eter$)/.test(tag) ? "1998/Math/MathML" : "1999/xhtml");
const created = (tag) => document.createElementNS(`http://www.w3.org/${namespaceOf(tag)}`, tag);

const isLive = (template) => typeof template === "object";
const toHundredths = (value) => (typeof value === "number" ? Math.round(value * 100) / 100 : value);

// Text that was selected stays selected, so that the next key replaces it.
function retype(box, text) {
  if (box.value === `${text}`) return;
  const selected = box.matches(":focus") && box.selectionEnd - box.selectionStart === box.value.length;
  box.value = text;
  if (selected) box.select();
}

function assign(node, name, value) {
  if (name === "value" && node.select) retype(node, value);
  else if (PROPERTIES.has(name)) node[name] = value;
  else if (value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : name === "href" ? addressOf(value) : value);
}

function textPart(template, asWritten) {
  const node = document.createTextNode("");
  let shown;
  return {
    node,
    constant: !isLive(template),
    refresh(replay) {
      const text = replay.fill(template, "text");
      if (text !== shown) node.data = asWritten ? text : isolated(text);
      shown = text;
    },
  };
}

export class Page {
  // `makeHelper` is for an element that draws itself, such as a plot.
  constructor(makeHelper, typedIn = () => undefined) {
    this.makeHelper = makeHelper;
    this.typedIn = typedIn;
    this.kept = new Map();
  }

  // Replaces the page in `root`. Elements with a key are reused, so a plot doesn't flicker or a box lose its caret.
  mount(root, template, replay) {
    const { activeElement } = root.getRootNode();
    const focused = root.contains(activeElement) ? activeElement : null;
    const scrolled = [...root.querySelectorAll("[data-scrolls]")].map((node) => [node, node.scrollLeft, node.scrollTop]);
    this.mounting = true; // focus comes and goes meanwhile, through no act of the visitor's
    this.top = this.element(template);
    this.top.refresh(replay);
    root.replaceChildren(this.top.node);
    for (const [node, ...place] of scrolled) node.scrollTo(...place);
    focused?.focus({ preventScroll: true });
    this.mounting = false;
  }

  // Lets a box that was typed in show its live value again, even if that has not changed.
  restore(key) {
    delete this.kept.get(key)?.shown.value;
  }

  refresh(replay, hurried) {
    this.top.refresh(replay, hurried);
  }

  part(template, asWritten) {
    if (!template.tag) return textPart(template, asWritten);
    return template.when === true ? this.element(template) : this.optional(template);
  }

  // Out of the page altogether while its condition fails, so a hidden answer is nowhere to be found.
  optional(template) {
    const marker = document.createComment("");
    let inner;
    let present = false;
    return {
      node: marker,
      refresh: (replay, hurried) => {
        const wanted = replay.fill(template.when, template.tag);
        if (wanted) (inner ??= this.element(template)).refresh(replay, hurried);
        if (wanted && !present) marker.after(inner.node);
        if (!wanted && present) inner.node.remove();
        present = wanted;
      },
    };
  }

  element({ tag, key, attributes, content, does, widget }) {
    const node = this.kept.get(key) ?? created(tag);
    if (key) this.kept.set((node.key = key), node);
    node.does = does;
    const children = content.map((child) => this.part(child, OWN_DIRECTION.has(tag) || "dir" in attributes));
    if (!widget || children.length) node.replaceChildren(...children.map((child) => child.node));
    if (widget) node.helper ??= this.makeHelper(node, widget);
    const shown = (node.shown = {});
    const all = { children, names: Object.keys(attributes) };
    const live = {
      children: children.filter((child) => !child.constant),
      names: all.names.filter((name) => isLive(attributes[name]) || PROPERTIES.has(name)),
    };
    let due = all; // what never changes is filled in only the first time
    const unseen = /\bunseen\b/.test(attributes.class);
    const refresh = (replay, hurried) => {
      // What only a screen reader gets waits for the drag's end, except the value of the slider in hand.
      const waits = hurried && due === live;
      if (hurried && node.outOfSight) return;
      if (waits && unseen) return;
      const { children, names } = due;
      due = live;
      for (const child of children) child.refresh(replay, hurried);
      for (const name of names) {
        if (waits && SPOKEN.has(name) && !node.helper?.pressed) continue;
        const typed = name === "value" ? this.typedIn(key) : undefined;
        const value = typed ?? toHundredths(replay.fill(attributes[name], name));
        if (shown[name] === value) continue;
        assign(node, name, (shown[name] = value));
      }
      node.helper?.refresh(replay, widget);
    };
    if ("data-can-wait" in attributes) this.watch(node);
    return { node, refresh, constant: !widget && !live.children.length && !live.names.length };
  }

  // What has scrolled out of sight is left alone until a drag ends.
  watch(node) {
    node.watcher ??= new IntersectionObserver((seen) => (node.outOfSight = !seen.at(-1).isIntersecting));
    node.watcher.observe(node);
  }
}
