// Files made in the browser.
import { encoded, mapValues } from "./exact.js";
import { breadth, useTypeface } from "./measure.js";
import { asPlotlyText, forPlotly } from "./plot.js";

const EXPORT = { width: 960, height: 480, margin: 20, heading: 52, typeface: "Arial, Helvetica, sans-serif" };

export function download(stage, ending, content) {
  const name = stage.script.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-").slice(0, 60) ?? "bayesviz";
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// The present view at a slide's size, under its sentence, in a typeface that any machine has.
function slide(stage) {
  const { width, height, margin, heading, typeface } = EXPORT;
  const usual = useTypeface(typeface);
  const [, figure] = stage.mainPlot.figure(stage.replay({ "main width": width, "main height": height, lit: "" }));
  const sentence = stage.sentence.textContent;
  const size = Math.min(24, (0.97 * width) / breadth(sentence, 1));
  useTypeface(usual);
  const { data, layout } = forPlotly(figure);
  const font = { family: typeface, color: stage.script.colours.ink[+stage.inputs.dark] };
  return {
    data,
    layout: {
      ...layout,
      font,
      width: width + 2 * margin,
      height: height + 2 * margin + heading,
      margin: { l: margin, r: margin, b: margin, t: margin + heading },
      title: { text: asPlotlyText(sentence), font: { ...font, size }, x: 0.5, xref: "container" },
    },
    config: { typesetMath: false },
  };
}

export async function savePicture(stage, format) {
  const figure = slide(stage);
  const { width, height } = figure.layout;
  const image = await Plotly.toImage(figure, { format, width, height, scale: format === "png" ? 2 : 1, imageDataOnly: true });
  download(stage, format, format === "png" ? Uint8Array.from(atob(image), (letter) => letter.charCodeAt(0)) : image);
}

export function base64Of(buffer) {
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}

// The very scripts that this page is running, with its present numbers.
export function saveOffline(stage) {
  const { sources, runAll } = window.bayesviz;
  const passing = { online: false, dialog: "", lit: "", notice: "", noted: "", shared: "", code: "", address: "" };
  const own = Object.entries(stage.inputs).filter(([name]) => !/ (width|height)$|^dark$/.test(name));
  const values = mapValues({ ...Object.fromEntries(own), ...passing }, encoded);
  const saved = { sources: sources.map(base64Of), reply: { script: stage.script.packed, digest: "saved", values } };
  const page = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asPlotlyText(stage.script.title)}</title><link rel="icon" href="data:,">
<body class="bayesviz-offline"><main></main><script>
const saved = ${JSON.stringify(saved).replaceAll("<", "\\u003c")};
(${runAll})(saved.sources.map((text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))))
  .then((app) => app.show(document.querySelector("main"), saved.reply));
</${"script"}></body></html>`;
  download(stage, "html", page);
}
