// Files made in the browser.
import { encoded, mapValues } from "../../live/web/exact.js";
import { breadth, useTypeface } from "../../live/web/measure.js";
import { Page } from "./page.js";

const EXPORT = { width: 960, height: 480, margin: 20, heading: 52, typeface: "Arial, Helvetica, sans-serif" };

export function download(stage, ending, content, title = stage.script.title) {
  const name = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-").slice(0, 60) ?? "bayesviz";
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// The present view at a slide's size, under its sentence, in a typeface that any machine has.
function slide(stage) {
  const { width, height, margin, heading, typeface } = EXPORT;
  const usual = useTypeface(typeface);
  const replay = stage.replay({ "main width": width, "main height": height, lit: "", present: false });
  const sentence = stage.sentence.textContent;
  const [ink, paper] = ["ink", "paper"].map((name) => stage.script.colours[name][+stage.inputs.dark]);
  const element = (tag, attributes, ...content) => ({ tag, when: true, attributes, content });
  const picture = stage.mainPlot.figure(replay).svg;
  const size = { width: width + 2 * margin, height: height + 2 * margin + heading };
  const title = { x: "50%", y: margin + heading / 2, fill: ink, "text-anchor": "middle" };
  const { node, refresh } = new Page().element(
    element(
      "svg",
      { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "font-family": typeface },
      element("rect", { ...size, fill: paper }),
      element("text", { ...title, "font-size": Math.min(24, (0.97 * width) / breadth(sentence, 1)) }, sentence),
      element("svg", { x: margin, y: margin + heading, width, height }, ...picture.content),
    ),
  );
  refresh(replay);
  useTypeface(usual);
  return new XMLSerializer().serializeToString(node).replace(/<!-{4}>/g, "");
}

export async function savePicture(stage, format) {
  const svg = slide(stage);
  if (format === "svg") return download(stage, format, svg);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => download(stage, format, png));
}

export function base64Of(buffer) {
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}

// The very scripts that this page is running, with its present numbers.
export function saveOffline(stage, inputs = {}) {
  const passing = { online: false, dialog: "", lit: "", notice: "", noted: "", shared: "", code: "", address: "" };
  const own = Object.entries(stage.inputs).filter(([name]) => !/ (width|height)$|^dark$|^(address|interface) \d/.test(name));
  const values = mapValues({ ...Object.fromEntries(own), ...passing, ...inputs }, encoded);
  const reply = { script: JSON.stringify({ ...stage.script.sent, plots: undefined }), digest: "saved", values };
  const page = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
${Object.assign(document.createElement("title"), { textContent: stage.script.title }).outerHTML}<link rel="icon" href="data:,">
<body class="bayesviz-page"><main></main><script>
(${wholeStage})();
bayesviz.show(document.querySelector("main"), ${JSON.stringify(reply).replaceAll("<", "\\u003c")});
</${"script"}></body></html>`;
  download(stage, "html", page);
}
