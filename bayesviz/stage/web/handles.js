// The grips on the square's edges. Each turns the same dial as a slider does.
import { sketcher } from "./sketch.js";

const HANDLE_CURVES = { linear: (along) => along, logistic: (along) => 1 / (1 + Math.exp(-along)), exponential: Math.exp };

export class Handles {
  constructor(frame, stage) {
    this.frame = frame;
    this.stage = stage;
    this.grips = [];
  }

  show(handles) {
    const sliding = this.stage.inputs.dragging && !this.stage.inputs.gripping; // a slider is moving, so no grip is needed
    while (this.grips.length > handles.length) this.grips.pop().remove();
    handles.forEach((handle, index) => {
      const grip = (this.grips[index] ??= this.add());
      if (grip.handle?.axis !== handle.axis) grip.dataset.axis = handle.axis;
      if (grip.handle?.colour !== handle.colour) grip.style.color = handle.colour;
      for (const side of ["width", "height"]) {
        if (grip.handle?.[side] !== handle[side]) grip.style[side] = handle[side] ? `${handle[side]}px` : "";
      }
      if (grip.handle?.lights !== handle.lights) grip.dataset.lights = handle.lights ?? "";
      if (grip.handle?.presses !== handle.presses) grip.toggleAttribute("data-presses", Boolean(handle.presses));
      if (grip.handle?.axis !== handle.axis) handle.lights ? (grip.tabIndex = -1) : grip.removeAttribute("tabindex"); // a tap keeps it lit
      grip.handle = handle;
      grip.toggleAttribute("hidden", !handle.shown || sliding);
      if (!grip.hidden) grip.style.transform = `translate(${handle.x}px, ${handle.y}px)`;
    });
  }

  add() {
    const grip = Object.assign(document.createElement("div"), { className: "handle" });
    grip.onclick = () => (grip.handle.does ? this.stage.visit.perform(grip.handle.does) : this.stage.page.kept.get(grip.handle.presses)?.click());
    grip.onpointerdown = (event) => {
      if (grip.handle.axis === "spot") return;
      event.preventDefault();
      grip.setPointerCapture(event.pointerId);
      this.stage.set({ gripping: true });
      grip.onpointermove = grip.handle.inputs ? sketcher(this.stage, grip, grip.handle, event) : this.follower(grip.handle, event);
    };
    grip.onlostpointercapture = () => {
      if (!grip.onpointermove) return;
      grip.onpointermove = null;
      this.stage.release();
      this.stage.set({ gripping: false });
    };
    return this.frame.appendChild(grip);
  }

  // Measured from where the grip was taken, so that taking it off-centre doesn't make it jump.
  follower({ dial, axis, curve, origin, span, second, [axis]: start }, taken) {
    const other = second && this.follower(second, taken);
    const zoom = this.frame.getBoundingClientRect().width / this.frame.clientWidth;
    const along = (event) => (axis === "x" ? event.clientX : event.clientY) / zoom;
    return (event) => {
      const value = HANDLE_CURVES[curve]((start + along(event) - along(taken) - origin) / span);
      this.stage.drag(dial, this.stage.scaleOf(dial).nearestValue(value));
      other?.(event);
    };
  }
}
