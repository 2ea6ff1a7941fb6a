// Puts stages into the page, for loader.js and for an offline copy.
import "./stage.css";
import { actionsOf } from "./actions.js";
import { listenAsEmbed } from "./embed.js";
import { listen } from "./events.js";
import { guardLinks } from "./leaving.js";
import { useTypeface } from "../../live/web/measure.js";
import { Stage } from "./stage.js";
import { Visit } from "./visit.js";

export const mounted = new Map();
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function isDark(parent) {
  const ground = getComputedStyle(parent).getPropertyValue("--st-background-color").trim();
  return ground ? parseInt(ground.slice(3, 5), 16) < 128 : darkSystem.matches;
}

function mount(parent) {
  const root = parent.appendChild(Object.assign(document.createElement("div"), { className: "bayesviz" }));
  const stage = new Stage(root);
  root.dataset.testid = stage.isNested ? "slide" : "stage";
  const run = ([name, ...rest]) => actions[name](...rest);
  // The editor's gate holds some actions back until the stage shows what has been typed.
  const perform = (action) => (stage.gate ? stage.gate(action, () => run(action)) : run(action));
  const visit = (stage.visit = new Visit(stage, perform));
  const actions = actionsOf(stage, visit);
  const listening = new AbortController();
  const { signal } = listening;
  listen(stage, perform, signal);
  listenAsEmbed(stage, signal);
  guardLinks(stage);
  darkSystem.addEventListener("change", () => stage.set({ dark: isDark(parent) }), { signal });
  addEventListener("bayesviz-address", () => visit.showAddress(), { signal });
  return { stage, visit, listening };
}

export function mountedIn(parent) {
  if (!mounted.has(parent)) mounted.set(parent, mount(parent));
  return mounted.get(parent);
}

export function show(parent, reply, send) {
  const { stage, visit } = mountedIn(parent);
  visit.send = send;
  stage.set({ dark: isDark(parent) });
  visit.receive(reply);
}

export function remove(parent) {
  const { stage, visit, listening } = mounted.get(parent) ?? {};
  mounted.delete(parent);
  listening?.abort();
  visit?.wire.close();
  stage?.remove();
}

document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
const measureAgain = () => {
  useTypeface();
  for (const { stage } of mounted.values()) stage.draw();
};
document.fonts.addEventListener("loadingdone", measureAgain);
document.fonts.load('600 16px "Source Sans"').then((faces) => faces.length && measureAgain(), () => {});
window.bayesviz = { show, remove };
