// Starts a light page: its first reply is in the document, and it posts later requests to its own address.
import { show } from "./main.js";

const lightRoot = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {{ id: string }} request */
async function postRequest(request) {
  const reply = await fetch(location.pathname, { method: "POST", body: JSON.stringify(request) })
    .then((response) => response.json())
    .catch(() => null); // a request that gets no reply is sent again by wire.js
  if (reply) show(lightRoot, { ...reply, id: request.id }, postRequest);
}

// An offline page carries this script too, but has no server to ask.
const firstReply = document.getElementById("first-reply")?.textContent;
if (firstReply) show(lightRoot, JSON.parse(firstReply), postRequest);
