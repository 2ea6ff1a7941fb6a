// What /cutoff adds to the stage.
import "../../web/lesson.page.js";
import "../../diagnosis/web/measures.css";
