// The Node half of replay.py: reads one request from each line of input, and writes one line in reply.
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { withWords } from "../bayesviz/live/web/blanks.js";
import { decoded, encoded, isExact, mapValues } from "../bayesviz/live/web/exact.js";
import { Recording, Replay } from "../bayesviz/live/web/replay.js";
import { queryOf } from "../bayesviz/stage/web/address.js";

const LESSONS = new URL("../bayesviz/lessons/", import.meta.url);
for (const file of readdirSync(LESSONS, { recursive: true }))
  if (file.endsWith(".operations.js")) await import(new URL(file, LESSONS));

// There are no fonts here, so every letter is as wide as an average one.
globalThis.document = {
  createElement: () => ({ getContext: () => ({ measureText: (text) => ({ width: text.length * 16 * 0.54 }) }) }),
};

const scripts = new Map();

function read(packed, words) {
  const key = packed + JSON.stringify(words);
  if (!scripts.has(key)) {
    const script = JSON.parse(withWords(gunzipSync(Buffer.from(packed, "base64")).toString(), words));
    scripts.set(key, { ...script, recording: new Recording(script) });
  }
  return scripts.get(key);
}

// As on the page, a part whose `when` is false is left out and never worked out.
function shown(replay, template) {
  if (template === null || typeof template !== "object") return template;
  if (template.$ !== undefined) return replay.fill(template);
  if (!Array.isArray(template)) return mapValues(template, (part) => shown(replay, part));
  return template.filter((part) => replay.fill(part?.when ?? true)).map((part) => shown(replay, part));
}

function respond({ packed, words, values, params, turn }) {
  const script = read(packed, words);
  const inputs = mapValues({ ...script.inputs, ...values }, decoded);
  const edited = turn && new Replay(script.recording, { ...inputs, to: decoded(turn.to) });
  const changed = turn ? edited.fill(script.dials[turn.dial].edit) : {};
  const replay = new Replay(script.recording, { ...inputs, ...changed });
  const link = replay.fill(script.link).filter(([, text]) => text);
  return {
    changed: mapValues(changed, encoded),
    page: shown(replay, script.page),
    query: queryOf([...Object.entries(params), ...link]),
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  let reply;
  try {
    reply = respond(JSON.parse(line));
  } catch (error) {
    reply = { error: error.stack };
  }
  console.log(JSON.stringify(reply, (_name, value) => (isExact(value) ? +value : value)));
}
