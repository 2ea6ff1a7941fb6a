// The places where a slide's own page is put: small in the list, inset in the lecture to read, and presented.
import { mountedIn, remove, show } from "../../stage/web/main.js";
import { faultOf, openingsOf, unmarked } from "./openings.js";
import { Stills } from "./stills.js";

/** @typedef {import("./openings.js").SlideLink & { name: string }} Settings */

const SMALL_PICTURE = { "main width": 720, "main height": 405 };

/** Its page is fetched when it comes near the screen. */
class Slot {
  /**
   * @param {HTMLElement} node
   * @param {Settings} settings
   * @param {any} lecture the lecture's stage
   */
  constructor(node, settings, lecture) {
    this.node = node;
    this.settings = settings;
    this.lecture = lecture;
    this.watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.load(), {
      rootMargin: "600px",
    });
    this.watcher.observe(node);
  }

  refresh() {}

  async load() {
    if (this.loading) return;
    this.loading = true;
    this.watcher.disconnect();
    const opening = await openingsOf(this.lecture).of(this.settings);
    if (!opening.script) return this.node.append(faultOf(opening.fault));
    // A stage finds the page round it when it is mounted, so one that has been left meanwhile waits for its return.
    if (this.node.isConnected) return this.fill(opening);
    this.loading = false;
    this.watcher.observe(this.node);
  }

  /** @param {import("./openings.js").Opening} _opening */
  fill(_opening) {}

  remove() {
    this.watcher.disconnect();
    remove(this.node);
  }
}

export class Thumbnail extends Slot {
  /** @param {import("./openings.js").Opening} opening */
  fill(opening) {
    const stills = new Stills(opening);
    const picture =
      this.settings.page !== "practice" &&
      stills.draw("picture", 0, { ...SMALL_PICTURE, dark: this.lecture.inputs.dark });
    this.node.append(picture || Object.assign(document.createElement("p"), { textContent: stills.script.title }));
  }
}

class LiveSlide extends Slot {
  /** @type {Set<unknown>} the ids of its requests, which it repeats while it waits */
  forwarded = new Set();

  get isPractice() {
    return (this.lecture.inputs.online ? this.settings : unmarked(this.settings)).page === "practice";
  }

  /** @param {import("./openings.js").Opening} opening @param {object} values */
  mount(opening, values) {
    const { stage, visit } = mountedIn(this.node);
    const own = { reading: true, online: this.lecture.inputs.online, address: this.lecture.inputs.address, ...values };
    Object.assign(visit, { pageName: this.settings.page, slideName: ` ${this.settings.name}` });
    const forward = async (/** @type {{ id: string, query: string }} */ request) => {
      if (this.forwarded.has(request.id)) return;
      this.forwarded.add(request.id);
      const reply = await openingsOf(this.lecture).ask(this.settings.page, request);
      show(this.node, { ...reply, id: request.id }, forward);
    };
    show(this.node, { ...opening, values: { ...opening.values, ...own } }, forward);
    return stage;
  }
}

export class Inset extends LiveSlide {
  /** @param {import("./openings.js").Opening} opening */
  fill(opening) {
    this.node.dataset.ownKeys = "";
    this.mount(opening, { embed: true, present: false });
  }
}

export class Presented extends LiveSlide {
  // It loads in the frame in which it is shown, and comes back as it was left.
  refresh() {
    queueMicrotask(() => this.load());
    if (this.stage && !this.isPractice)
      queueMicrotask(() => this.lecture.inputs.giving && this.stage.set({ present: true }));
  }

  /** @param {import("./openings.js").Opening} opening */
  fill(opening) {
    const { lecture } = this;
    const stage = this.mount(opening, { slide: true, present: !this.isPractice, embed: false });
    this.stage = stage;
    stage.addEventListener("beyond", (/** @type {CustomEvent} */ { detail }) =>
      lecture.visit.perform(["tell", "lecture", "move", detail]),
    );
    stage.addEventListener("rest", () => this.isPractice || stage.inputs.present || lecture.set({ giving: false }));
  }
}
