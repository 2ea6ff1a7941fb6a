// What /diagnosis adds to the stage.
import "../../web/lesson.page.js";
import "./measures.css";
import "./study.css";
import { Paste } from "../../../paste/web/paste.js";
import { WIDGETS } from "../../../stage/web/stage.js";
import { Study } from "./study.js";

Object.assign(WIDGETS, { paste: Paste, study: Study });
