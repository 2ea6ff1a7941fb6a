// What /conditional adds to the stage.
import "../../web/lesson.page.js";
import "../../../paste/web/page-counts.js";
import "./conditional.css";
