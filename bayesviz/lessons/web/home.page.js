// What the front page adds to the stage.
import "./lesson.page.js";
import "./home.css";
