// One Plotly plot. Plotly draws it whenever its make-up changes and once it is at rest; between, its nodes are moved.
import { isolated } from "./direction.js";
import { blend, glide } from "./glide.js";
import { findNodes, moveNodes, stillDrawn } from "./nodes.js";
import { Picture } from "./picture.js";

const REST_MS = 250;
export const PLOT_CONFIG = { staticPlot: true, typesetMath: false, showSendToCloud: false, displayModeBar: false };

// Plotly reads HTML in labels.
const asPlotlyText = (text) => isolated(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function forPlotly({ data, layout }) {
  const copy = structuredClone({ data, layout }); // Plotly writes into what it is given
  copy.data[1].text = copy.data[1].text.map(asPlotlyText);
  return copy;
}

export class Plot extends Picture {
  paint(replay, { plot, handles }, gliding) {
    const template = this.stage.script.plots[plot];
    const figure = { ...replay.fill(template), handles: replay.fill(handles) };
    const { width, height, paper_bgcolor } = figure.layout;
    const makeUp = JSON.stringify([width, height, paper_bgcolor, figure.data.slice(2)]);
    if (template !== this.template || makeUp !== this.makeUp || !this.nodes) {
      Object.assign(this, { template, makeUp });
      this.draw(figure);
    } else if (gliding) {
      const from = this.shown;
      this.stopGlide = glide((part) => this.move(blend(from, figure, part)), () => this.draw(figure));
    } else {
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
    super.remove();
    Plotly.purge(this.graph);
  }
}
