// What /lecture adds to the stage. A slide can be any page, so it has them all.
import "every-page";
import "../../learn/page/web/classify.js";
import "./lecture.css";
import "./printing.css";
import { WIDGETS } from "../../stage/web/stage.js";
import { Drafts } from "./drafts.js";
import { Lecture, LectureUndo } from "./lecture.js";
import { Inset, Presented, Thumbnail } from "./slide-widgets.js";

Object.assign(WIDGETS, { lecture: Lecture, lectureUndo: LectureUndo, drafts: Drafts });
Object.assign(WIDGETS, { thumbnail: Thumbnail, inset: Inset, presented: Presented });
