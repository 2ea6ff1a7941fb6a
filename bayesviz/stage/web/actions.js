// What an element's `does` can name. A box or a list adds its own value as the last argument.
import { decoded, mapValues, whole } from "../../live/web/exact.js";
import { download, saveOffline, savePicture } from "./exports.js";
import { prefersStillness } from "./glide.js";
import { leave } from "./leaving.js";
import { playMove } from "./move.js";

const SHORT_MOVE_MS = 600;

export const FEATURE_ACTIONS = {};

// Reset keeps these parameters of the link.
export const namesProblem = (name) => name === "from" || name === "s";

export function actionsOf(stage, visit) {
  const seen = (name, own) => (visit.params[name] ?? own).split(",").filter(Boolean);
  const set = (values) => stage.set(mapValues(values, (value) => (Number.isInteger(value) ? whole(value) : decoded(value))));
  return {
    set,
    choose: (name, index) => stage.set({ [name]: whole(index) }),
    turn: (dial, to) => dial in stage.script.dials && stage.turn(dial, to),
    step: (way) => stage.set({ step: whole(Math.min(Math.max(+stage.inputs.step + way, 1), stage.script.steps)) }),
    reset(values) {
      stage.set({ ...values, noted: "", notice: "", remark: "" });
      const kept = Object.entries(visit.params).filter(([name]) => namesProblem(name));
      if (kept.length === Object.keys(visit.params).length) return;
      visit.params = Object.fromEntries(kept);
      visit.ask();
    },
    scroll(selector) {
      const place = stage.root.querySelector(selector);
      place.tabIndex = -1;
      place.focus({ preventScroll: true });
      place.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
    },
    move: () => playMove(stage),
    setAndMove(values) {
      if (!prefersStillness()) playMove(stage, SHORT_MOVE_MS);
      set(values);
    },
    param: (name, value) => visit.setParam(name, value),
    append: (name, own, item) => visit.setParam(name, [...seen(name, own), item].join(",")),
    undo: (name, own) => visit.setParam(name, seen(name, own).slice(0, -1).join(",")),
    open: (query) => query && visit.open(query),
    tell: (key, verb, ...rest) => stage.page.kept.get(key)?.helper[verb](...rest),
    type: (dial, scale, text) => visit.ask({ want: "typed", dial, scale, text }),
    revise: (field, text) => visit.ask({ want: "revise", field, text }),
    ask: (request, text) => visit.ask({ text, ...request }),
    restore(key) {
      if (stage.focused?.key !== key || stage.typed.entries.get(key)?.state !== "typing") stage.typed.forget(key);
      stage.page.restore(key);
      stage.draw();
    },
    want(want) {
      stage.set({ dialog: "" });
      visit.ask({ want });
    },
    download: (ending, content) => download(stage, ending, content),
    save(format) {
      stage.set({ dialog: "" });
      if (format === "embed") return saveOffline(stage, { embed: true, present: false });
      return format === "html" ? saveOffline(stage) : savePicture(stage, format);
    },
    share(address) {
      // The address bar lacks whatever Python has yet to answer for.
      stage.set({ dialog: "share", shared: visit.wire.sent ? "" : location.href, code: "", advice: "", copied: false });
      visit.ask({ want: "share", page: location.origin + location.pathname, address: address ?? stage.inputs.address });
    },
    embed() {
      const boxes = [...stage.root.querySelectorAll("[data-embeds]")];
      const sliders = boxes.length ? ["0", ...boxes.filter((box) => box.checked).map((box) => box.dataset.embeds)].join(" ") : stage.inputs.sliders;
      for (const box of boxes) delete box.shown.checked; // one that is too many is unticked again
      stage.set({ dialog: "embed", sliders, snippet: "", copied: false });
      visit.ask({ want: "embed", page: location.origin + location.pathname, address: stage.inputs.address, sliders });
    },
    beyond: (way) => stage.dispatchEvent(new CustomEvent("beyond", { detail: way })),
    // The clipboard API is withheld from plain http, which is how a laptop serves a classroom.
    copy() {
      stage.root.querySelector(".shared").select();
      stage.set({ copied: document.execCommand("copy") });
    },
    go: (address) => leave(stage, address),
    ...mapValues(FEATURE_ACTIONS, (action) => action.bind(null, stage)),
  };
}
