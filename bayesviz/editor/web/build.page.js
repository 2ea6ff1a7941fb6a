// What /build adds to the stage.
import "every-lesson";
import "./editor.css";
import { Paste } from "../../paste/web/paste.js";
import { FEATURE_ACTIONS } from "../../stage/web/actions.js";
import { WIDGETS } from "../../stage/web/stage.js";
import { Editor } from "./editor.js";

Object.assign(WIDGETS, { editor: Editor, paste: Paste });
Object.assign(FEATURE_ACTIONS, {
  /** @type {(stage: import("../../stage/web/stage.js").Stage, verb: string, ...rest: unknown[]) => unknown} */
  edit: (stage, verb, ...rest) => stage.page.kept.get("editor")?.helper[verb](...rest),
});
