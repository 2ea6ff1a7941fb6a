// Phones join once. The teacher's tab tells each poll the name of its next one, and the phones go on to that.
import { postJson } from "../../stage/web/posting.js";
import { recall, remember } from "../../stage/web/storage.js";
import { CALL_PATIENCE_MS, Caller } from "./calling.js";

const LATEST_POLL = "bayesviz latest poll"; // in the teacher's tab
const JOINED = "bayesviz poll joined"; // in a phone's
const LIFETIME_MS = 3 * 3600 * 1000;
const SECONDS_BETWEEN_CALLS = 5;

/** @param {string} name in the tab's storage */
function unexpired(name) {
  const kept = recall("sessionStorage", name);
  return Date.now() < kept?.until ? kept : undefined;
}

export const hasAskedBefore = () => Boolean(unexpired(LATEST_POLL));

/** @param {{ key: string, route: string, link: string }} poll one that has just begun */
export function leadPhonesTo({ key, route, link }) {
  const earlier = unexpired(LATEST_POLL);
  remember("sessionStorage", LATEST_POLL, { key, route, until: Date.now() + LIFETIME_MS });
  const tell = () => postJson(earlier.route, { key: earlier.key, next: link.split("/").at(-1) }, CALL_PATIENCE_MS);
  if (earlier) new Caller(async () => ((await tell()) ? undefined : SECONDS_BETWEEN_CALLS)).hurry();
}

/**
 * Before a phone leaves its poll for the lesson.
 * @param {string} poll
 * @param {string} lesson its address
 */
export function stayJoined(poll, lesson) {
  const path = new URL(lesson, location.href).pathname;
  remember("sessionStorage", JOINED, { poll, path, until: Date.now() + LIFETIME_MS });
}

/** On that lesson's page, the phone waits for the next question. Back returns to the lesson as it was left. */
export function awaitNextPoll() {
  const call = async () => {
    const joined = unexpired(JOINED);
    if (joined?.path !== location.pathname) return undefined;
    const reply = await postJson(`poll/vote?poll=${joined.poll}`, { phone: "0" }, CALL_PATIENCE_MS);
    if (!reply?.next) return Math.max(reply?.pause ?? 0, SECONDS_BETWEEN_CALLS);
    remember("sessionStorage", JOINED, undefined);
    location.assign(`vote?poll=${reply.next}`);
    return undefined;
  };
  new Caller(call).hurry();
}
