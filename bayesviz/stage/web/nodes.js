// Moves the SVG nodes of a drawn plot, which is several times quicker than having Plotly draw it again.
import { isolated } from "./direction.js";

// The nodes of a figure from views/plot.py, or null if Plotly has not drawn one for each mark.
export function findNodes(graph, { data: [boxes, labels], layout }) {
  const all = (selector) => [...graph.querySelectorAll(selector)];
  const nodes = {
    boxes: all(".barlayer .trace:first-child .point > path"),
    labels: all(".scatterlayer .textpoint > text"),
    paths: all(".shapelayer path[data-index]").sort((a, b) => a.dataset.index - b.dataset.index),
  };
  nodes.paths.forEach((node, index) => node.classList.toggle("heavy", layout.shapes[index]?.name === "heavy"));
  const expected = { boxes: boxes.x, labels: labels.x, paths: layout.shapes };
  return Object.keys(nodes).every((kind) => nodes[kind].length === expected[kind].length) ? nodes : null;
}

export const stillDrawn = (nodes) => nodes && Object.values(nodes).every((kind) => kind[0]?.isConnected ?? true);

function outlineOfBox({ x, y, width, base }, index) {
  const left = x[index] - width[index] / 2;
  return `M${left},${base[index]}v${y[index]}h${width[index]}v${-y[index]}Z`;
}

export function moveNodes(nodes, from, to) {
  moveBoxes(nodes.boxes, from.data[0], to.data[0]);
  moveLabels(nodes.labels, from.data[1], to.data[1]);
  nodes.paths.forEach((node, index) => movePath(node, from.layout.shapes[index], to.layout.shapes[index]));
}

function moveBoxes(nodes, from, to) {
  nodes.forEach((node, i) => {
    if (["x", "y", "width", "base"].some((side) => from[side][i] !== to[side][i])) {
      node.setAttribute("d", outlineOfBox(to, i));
    }
    if (from.marker.color[i] !== to.marker.color[i]) node.style.fill = to.marker.color[i];
    if (from.marker.opacity[i] !== to.marker.opacity[i]) node.style.opacity = to.marker.opacity[i];
  });
}

function moveLabels(nodes, from, to) {
  nodes.forEach((node, i) => {
    if (from.text[i] !== to.text[i]) relabel(node, isolated(to.text[i]));
    if (from.x[i] !== to.x[i]) node.setAttribute("x", to.x[i]);
    if (from.y[i] !== to.y[i]) node.setAttribute("y", to.y[i]);
    if (from.textfont.size[i] !== to.textfont.size[i]) resize(node, to.textfont.size[i]);
    if (from.textfont.color[i] !== to.textfont.color[i]) node.style.fill = to.textfont.color[i];
  });
}

// Plotly centres a label on its point by moving it down a quarter of its size.
function resize(node, size) {
  node.style.fontSize = `${size}px`;
  node.parentNode.setAttribute("transform", `translate(0,${size / 4})`);
}

// Changing a text node costs less than replacing it. Plotly gives some labels several, or a tspan.
function relabel(node, text) {
  if (node.childNodes.length === 1 && node.firstChild instanceof Text) node.firstChild.data = text;
  else node.textContent = text;
}

function movePath(node, from, to) {
  if (from.path !== to.path) node.setAttribute("d", to.path);
  if (from.opacity !== to.opacity) node.style.opacity = to.opacity;
  if (from.line.color !== to.line.color) node.style.stroke = to.line.color;
  if (from.fillcolor !== to.fillcolor) node.style.fill = to.fillcolor;
}
