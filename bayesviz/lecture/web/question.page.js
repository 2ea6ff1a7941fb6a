// What a question for the room adds to the stage, when Past polls opens it alone.
import "../../lessons/web/lesson.page.js";
import "./question.css";
