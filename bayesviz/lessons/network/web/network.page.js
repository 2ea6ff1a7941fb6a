// What /network adds to the stage: Undo, and a file to open.
import "../../web/lesson.page.js";
import "./network.css";
import { FEATURE_ACTIONS } from "../../../stage/web/actions.js";
import { base64Of } from "../../../stage/web/exports.js";
import { UndoButtons } from "../../../stage/web/link-history.js";
import { WIDGETS } from "../../../stage/web/stage.js";

/**
 * @param {any} stage
 * @param {number} limit in bytes
 * @param {File} [file]
 */
async function openNetwork(stage, limit, file) {
  if (!file) return;
  const content = file.size > limit ? "" : base64Of(await file.arrayBuffer());
  stage.visit.ask({ want: "open", name: file.name, size: file.size, file: content });
}

Object.assign(FEATURE_ACTIONS, { openNetwork });
Object.assign(WIDGETS, { undo: UndoButtons });
