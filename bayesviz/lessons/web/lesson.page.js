// What a lesson adds to the stage, unless its folder has an entry of its own.
import "../../poll/web/poll.js";
import "../../lecture/web/waiting-slides.js";
import "./course.css";
import { WIDGETS } from "../../stage/web/stage.js";
import { Closing } from "./closing.js";
import { ProgressMarks } from "./progress-marks.js";

Object.assign(WIDGETS, { closing: Closing, progress: ProgressMarks });
