// What /diagnosis adds to the stage.
import "../../web/lesson.page.js";
import "./measures.css";
import "./study.css";
import "../../../paste/web/page-counts.js";
