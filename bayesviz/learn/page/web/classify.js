// What /classify adds to the stage.
import "./classify.css";
import { FEATURE_ACTIONS } from "../../../stage/web/actions.js";
import { WIDGETS } from "../../../stage/web/stage.js";

const TYPING_PAUSE_MS = 400;
const NO_UPLOADS = "A file of your own needs the page Your data, on a running bayesviz server.";

/** @typedef {{ visit: { query: string, ask: () => void }, typed: { send: () => void } }} AskingStage */

// It is in the page while a view lags behind the sliders, and asks Python for the page again.
class Redraw {
  /**
   * @param {HTMLElement} _node
   * @param {object} _settings
   * @param {AskingStage} stage
   */
  constructor(_node, _settings, stage) {
    this.stage = stage;
    this.askedFor = "";
  }

  refresh() {
    const { query } = this.stage.visit;
    if (query !== this.askedFor) this.stage.visit.ask();
    this.askedFor = query;
  }
}

// A box that is sent whenever the typing pauses.
class Typing {
  /**
   * @param {HTMLInputElement} node
   * @param {object} _settings
   * @param {AskingStage} stage
   */
  constructor(node, _settings, stage) {
    let timer = 0;
    const send = () => stage.typed.send();
    node.addEventListener("input", (event) => {
      clearTimeout(timer);
      if (!(event instanceof InputEvent && event.isComposing)) timer = setTimeout(send, TYPING_PAUSE_MS);
    });
  }

  refresh() {}
}

/**
 * Opens one of Streamlit's uploaders. Emptying it first lets the same file be chosen again.
 * @param {{ set: (values: object) => void }} stage
 * @param {string} name
 */
function browse(stage, name) {
  const input = /** @type {HTMLInputElement | null} */ (document.querySelector(`.st-key-upload-${name} input`));
  if (!input) return stage.set({ notice: NO_UPLOADS });
  input.value = "";
  input.click();
}

Object.assign(FEATURE_ACTIONS, { browse });
Object.assign(WIDGETS, { redraw: Redraw, typing: Typing });
