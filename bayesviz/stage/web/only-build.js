// What /build adds to the stage.
import { Editor } from "./editor.js";
import { Paste } from "./paste.js";
import { WIDGETS } from "./stage.js";

Object.assign(WIDGETS, { editor: Editor, paste: Paste });
