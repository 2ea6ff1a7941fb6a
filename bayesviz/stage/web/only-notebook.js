// A notebook's cell may show the lesson of /diagnosis.
import { Paste } from "./paste.js";
import { WIDGETS } from "./stage.js";
import { Study } from "./study.js";

Object.assign(WIDGETS, { paste: Paste, study: Study });
