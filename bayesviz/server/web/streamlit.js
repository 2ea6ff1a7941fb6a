// Streamlit goes from page to page with no reload, so its script holds them all.
import "every-page";
import "../../learn/page/web/classify.js";
import "./top-menu.js";
import { Plot } from "../../stage/web/plot.js";
import { WIDGETS } from "../../stage/web/stage.js";

Object.assign(WIDGETS, { plotly: Plot });
