// What /monty adds to the stage: a new game hides its car at random.
import "../../web/lesson.page.js";
import "./monty.operations.js";
import { whole } from "../../../live/web/exact.js";
import { FEATURE_ACTIONS } from "../../../stage/web/actions.js";

/**
 * @param {import("../../../stage/web/stage.js").Stage} stage
 * @param {Record<string, unknown>} values
 * @param {string} seed the input that is drawn afresh, if a game begins
 * @param {number} largest seed
 */
function pressDoor(stage, values, seed, largest) {
  stage.set(seed ? { ...values, [seed]: whole(Math.floor(Math.random() * largest)) } : values);
}

Object.assign(FEATURE_ACTIONS, { pressDoor });
