// One Plotly plot. Plotly draws it whenever its make-up changes and once it is at rest; between, its nodes are moved.
import { glide, prefersStillness } from "./glide.js";
import { Handles } from "./handles.js";
import { findNodes, moveNodes, stillDrawn } from "./nodes.js";

const REST_MS = 250;
export const PLOT_CONFIG = { staticPlot: true, typesetMath: false, showSendToCloud: false, displayModeBar: false };

// Plotly reads HTML in labels.
export const asPlotlyText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export function forPlotly({ data, layout }) {
  const copy = structuredClone({ data, layout }); // Plotly writes into what it is given
  copy.data[1].text = copy.data[1].text.map(asPlotlyText);
  return copy;
}

export class Plot {
  constructor(frame, { name }, stage) {
    Object.assign(this, { frame, name, stage });
    this.graph = frame.appendChild(document.createElement("div"));
    this.handles = new Handles(frame, stage);
    new ResizeObserver(() => this.resized()).observe(frame);
    // Plots further down the page are drawn when they come near.
    new IntersectionObserver((seen) => this.sighted(seen.at(-1).isIntersecting)).observe(frame);
    this.inSight = name === "main";
  }

  resized() {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (width > 100 && height > 100) this.stage.set({ [`${this.name} width`]: width, [`${this.name} height`]: height });
  }

  sighted(inSight) {
    this.inSight = inSight || this.name === "main";
    if (inSight) this.stage.draw();
  }

  figure(replay) {
    const template = this.figures.find(({ when }) => replay.fill(when)).figure;
    return [template, replay.fill(template)];
  }

  refresh(replay, { figures }) {
    this.figures = figures;
    if (!replay.inputs[`${this.name} width`]) return;
    this.graph.toggleAttribute("hidden", !this.inSight); // never an old picture
    if (!this.inSight) return;
    const [template, figure] = this.figure(replay);
    const { width, height, paper_bgcolor } = figure.layout;
    const makeUp = JSON.stringify([width, height, paper_bgcolor, figure.data.slice(2)]);
    const gliding = this.stage.gliding && !prefersStillness();
    this.stopGlide?.();
    if (template !== this.template || makeUp !== this.makeUp || !this.nodes) {
      Object.assign(this, { template, makeUp });
      this.draw(figure);
    } else if (gliding || (this.stopGlide && !replay.inputs.dragging)) {
      this.stopGlide = glide(this.shown, figure, (between) => this.move(between), () => this.draw(figure));
    } else {
      this.stopGlide = null;
      this.move(figure);
      if (!replay.inputs.dragging) this.rest = setTimeout(() => this.draw(figure), REST_MS);
    }
  }

  draw(figure) {
    clearTimeout(this.rest);
    this.stopGlide = null;
    const { data, layout } = forPlotly(figure);
    // Plotly.react never removes a shape from the layer between traces.
    if (layout.shapes.length < this.shown?.layout.shapes.length) Plotly.purge(this.graph);
    // A new revision makes Plotly redraw even the nodes that it believes are unchanged.
    Plotly.react(this.graph, data, { ...layout, datarevision: performance.now() }, PLOT_CONFIG);
    this.nodes = findNodes(this.graph, figure);
    this.shown = figure;
    this.handles.show(figure.handles);
  }

  move(figure) {
    clearTimeout(this.rest);
    // On a slow machine Plotly may finish its first drawing late, and replace the nodes.
    if (!stillDrawn(this.nodes)) this.nodes = findNodes(this.graph, this.shown);
    if (!this.nodes) return this.draw(figure);
    moveNodes(this.nodes, this.shown, figure);
    this.shown = figure;
    this.handles.show(figure.handles);
  }

  remove() {
    clearTimeout(this.rest);
    this.stopGlide?.();
    Plotly.purge(this.graph);
  }
}
