// What a lesson adds to the stage, unless its folder has an entry of its own.
import "../../poll/web/poll.js";
