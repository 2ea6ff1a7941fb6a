// A figure part of the way from one shape to another.

const GLIDE_MS = 600;
const COORDINATE = /-?\d+(\.\d+)?/g;

function blendColours(from, to, part) {
  const channel = (colour, at) => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(blend(channel(from, at), channel(to, at), part)));
  return "#" + mixed.map((level) => level.toString(16).padStart(2, "0")).join("");
}

function blendPaths(from, to, part) {
  const starts = from.match(COORDINATE);
  if (starts.length !== to.match(COORDINATE).length) return to;
  let place = 0;
  return to.replace(COORDINATE, (end) => blend(+starts[place++], +end, part).toFixed(2));
}

export function blend(from, to, part, key) {
  if (from === to || key === "text") return to;
  if (typeof to === "number") return from + (to - from) * part;
  if (key === "path") return blendPaths(from, to, part);
  if (typeof to === "string") return to[0] === "#" && from[0] === "#" ? blendColours(from, to, part) : to;
  if (Array.isArray(to)) return to.map((end, index) => blend(from[index], end, part));
  if (typeof to !== "object") return to;
  return Object.fromEntries(Object.keys(to).map((name) => [name, blend(from[name], to[name], part, name)]));
}

// Calls `show` on each frame with the part of the way, and `done` at the end. Returns a way to stop early.
export function glide(show, done) {
  const began = performance.now();
  let request;
  const frame = () => {
    const time = (performance.now() - began) / GLIDE_MS;
    if (time >= 1) return done();
    show(time * time * (3 - 2 * time));
    request = requestAnimationFrame(frame);
  };
  frame();
  return () => cancelAnimationFrame(request);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
