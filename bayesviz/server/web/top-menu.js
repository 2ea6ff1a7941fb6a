// Ticks the lessons that are done in Streamlit's own menu. A style sheet outlasts Streamlit's redrawing of it.
import "./top-menu.css";
import { progress, watchProgress } from "../../lessons/web/course-progress.js";

const ticks = document.head.appendChild(document.createElement("style"));

function tickTopMenu() {
  const link = (/** @type {string} */ path) => `a[data-testid*="Nav"][href$="/${CSS.escape(path)}"]`;
  const rules = progress().done.map((path) => `${link(path)}::after { content: "✓"; margin-left: auto; }`);
  ticks.textContent = rules.join("\n");
}

watchProgress(tickTopMenu);
tickTopMenu();
