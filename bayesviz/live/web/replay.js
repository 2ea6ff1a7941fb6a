// Runs a record from record.py. Each step is worked out once, and only if something on show needs it.
import { decoded } from "./exact.js";
import { OPERATIONS } from "./operations.js";

export class Recording {
  constructor({ record, operations }) {
    const steps = record.map(([number, ...parts]) => [operations[number], ...parts]);
    this.steps = steps.map(([operation, ...parts], place) => ({
      operation,
      parts: operation === "constant" ? [] : parts.map((part) => (part < 0 ? place + part : part)),
      run: OPERATIONS[operation],
    }));
    this.constants = steps.map(([operation, value]) => (operation === "constant" ? decoded(value) : undefined));
    this.dependants = new Map();
  }

  // For each step, whether it depends on the given one.
  dependingOn(parameter) {
    if (!this.dependants.has(parameter)) {
      const depends = new Uint8Array(this.steps.length);
      this.steps.forEach(({ parts }, place) => {
        depends[place] = place === parameter || parts.some((part) => depends[part]);
      });
      this.dependants.set(parameter, depends);
    }
    return this.dependants.get(parameter);
  }
}

export class Replay {
  // `before` is the replay in which the present drag began.
  constructor(recording, inputs, before = null) {
    this.recording = recording;
    this.inputs = inputs;
    this.before = before;
  }

  get(place) {
    this.known ??= this.recording.constants.slice();
    return (this.known[place] ??= this.work(place));
  }

  work(place) {
    const { operation, parts, run } = this.recording.steps[place];
    if (run && parts.length === 2) return run(this.get(parts[0]), this.get(parts[1]));
    if (run) return run(...parts.map((part) => this.get(part)));
    switch (operation) {
      case "where":
        return this.get(parts[this.get(parts[0]) ? 1 : 2]);
      case "both":
        return this.get(parts[0]) && this.get(parts[1]);
      case "either":
        return this.get(parts[0]) || this.get(parts[1]);
      case "pick":
        return this.get(parts[Math.min(+this.get(parts[0]) + 1, parts.length - 1)]);
      case "input":
        return this.inputs[this.get(parts[0])];
      case "held":
        return (this.before ?? this).get(parts[0]);
      case "call":
        return new Call(this, parts[1], this.get(parts[2])).get(parts[0]);
    }
    throw new Error(`The record has an unknown operation, ${operation}.`);
  }

  // A template with its live values filled in.
  fill(template) {
    if (template === null || typeof template !== "object") return template;
    if (template.$ !== undefined) return this.get(template.$);
    if (Array.isArray(template)) return template.map((part) => this.fill(part));
    const filled = {};
    for (const key in template) filled[key] = this.fill(template[key]);
    return filled;
  }
}

class Call extends Replay {
  constructor(caller, parameter, value) {
    super(caller.recording, caller.inputs, caller.before);
    this.caller = caller;
    this.depends = caller.recording.dependingOn(parameter);
    this.own = new Map().set(parameter, value);
  }

  get(place) {
    if (!this.depends[place]) return this.caller.get(place);
    let value = this.own.get(place);
    if (value === undefined) this.own.set(place, (value = this.work(place)));
    return value;
  }
}
