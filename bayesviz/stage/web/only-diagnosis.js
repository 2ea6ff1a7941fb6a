// What /diagnosis adds to the stage.
import { Paste } from "./paste.js";
import { WIDGETS } from "./stage.js";
import { Study } from "./study.js";

Object.assign(WIDGETS, { paste: Paste, study: Study });
