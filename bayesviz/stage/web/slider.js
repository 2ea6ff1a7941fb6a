// A range input that lands on the round numbers of a scale from dials.py.
import { compare, decoded } from "../../live/web/exact.js";
import { followTouches, positionAt } from "./touch.js";

const nearest = (stops, distance) => stops.reduce((best, stop) => (distance(stop) < distance(best) ? stop : best));

export class Scale {
  constructor(stops) {
    this.stops = stops.map(([position, value]) => ({ position, value: decoded(value) }));
  }

  valueAt(position) {
    return nearest(this.stops, (stop) => Math.abs(stop.position - position)).value;
  }

  nearestValue(value) {
    return nearest(this.stops, (stop) => Math.abs(stop.value - value)).value;
  }

  positionOf(value) {
    const next = this.stops.findIndex((stop) => +stop.value >= +value);
    if (next <= 0) return this.stops.at(next).position;
    const [low, high] = this.stops.slice(next - 1, next + 1);
    return Math.round(low.position + ((high.position - low.position) * (value - low.value)) / (high.value - low.value));
  }

  beside(value, way) {
    const beyond = this.stops.filter((stop) => compare(stop.value, value) * way > 0);
    return beyond.at(way > 0 ? 0 : -1)?.value ?? value;
  }
}

const WAYS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

export class Slider {
  constructor(input, { dial }, stage) {
    this.input = input;
    this.dial = dial;
    this.stage = stage;
    input.oninput = () => {
      if (this.touching) return void (input.value = this.position);
      this.slide(input.valueAsNumber);
      if (!this.pressed) stage.release();
    };
    input.onpointerdown = (event) => this.press(event);
    followTouches(input, (position) => this.slide(position));
    input.onkeydown = (event) => this.nudge(event);
  }

  // A finger that keeps sliding may cancel its pointer, so it ends with its touch.
  press({ pointerType }) {
    this.pressed = true;
    this.touching = pointerType === "touch";
    const ends = new AbortController();
    const letGo = () => {
      ends.abort();
      this.pressed = this.touching = false;
      this.stage.release();
    };
    for (const end of this.touching ? ["touchend", "touchcancel"] : ["pointerup", "pointercancel"]) addEventListener(end, letGo, { signal: ends.signal });
    if (this.touching) return;
    // Left to itself, the browser would move the thumb at once, and lay the page out for that alone.
    addEventListener("mousemove", (event) => event.preventDefault(), { signal: ends.signal, capture: true });
    addEventListener("pointermove", (event) => event.buttons === 1 && this.slide(positionAt(this.input, event.clientX)), { signal: ends.signal });
  }

  slide(position) {
    this.position = Math.round(position);
    this.stage.drag(this.dial, this.stage.scaleOf(this.dial).valueAt(this.position));
    // Between two round numbers the thumb moves, though the stage has nothing new to draw.
    if (!this.stage.nextFrame) requestAnimationFrame(() => this.showPosition());
  }

  // One position would often be the same number, so an arrow key goes to the next round one.
  nudge(event) {
    // Tab stops here on its way to the box, so a number that is typed here goes there.
    if (/^[\d.,]$/.test(event.key) && !event.ctrlKey && !event.metaKey) return this.input.parentElement.querySelector("input.box")?.focus();
    if (!(event.key in WAYS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.stage.turn(this.dial, this.stage.scaleOf(this.dial).beside(this.value, WAYS[event.key]));
  }

  refresh(replay) {
    this.value = replay.fill(this.stage.script.dials[this.dial].value);
    if (!this.pressed) this.position = this.stage.scaleOf(this.dial).positionOf(this.value);
    this.showPosition();
  }

  showPosition() {
    if (this.position !== this.input.valueAsNumber) this.input.value = this.position;
  }
}
