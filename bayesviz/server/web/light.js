// Starts a light page: its first reply is in the document, and it posts later requests to its own address.
import { show } from "../../stage/web/main.js";
import { postJson } from "../../stage/web/posting.js";

const lightRoot = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {{ id: string }} request */
async function postRequest(request) {
  const reply = await postJson(location.pathname, request); // wire.js sends it again if no reply comes
  if (reply) show(lightRoot, { ...reply, id: request.id }, postRequest);
}

// An offline page carries this script too, but has no server to ask.
const firstReply = document.getElementById("first-reply")?.textContent;
if (firstReply) show(lightRoot, JSON.parse(firstReply), postRequest);
