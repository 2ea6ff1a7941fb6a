// What /spam adds to the stage.
import "../../web/lesson.page.js";
import "./spam.css";
