// Keeps a stage in step with Python and with the address bar. Drags need neither; a change of shape needs both.
import { pageNameIn, queryOf, sameQuery, showAddress } from "./address.js";
import { withWords } from "../../live/web/blanks.js";
import { decoded, mapValues } from "../../live/web/exact.js";
import { scriptAt } from "./script-file.js";
import { Stage } from "./stage.js";
import { ownTab } from "./tab.js";
import { Typed } from "./typed.js";
import { Wire } from "./wire.js";
import { showProgress } from "./working.js";

export class Visit {
  constructor(stage, perform) {
    Object.assign(this, { stage, perform, path: location.pathname, pageName: document.documentElement.dataset.staticSite ?? pageNameIn(location.pathname), params: {}, turn: Promise.resolve() });
    this.wire = new Wire((request) => this.send(request), (waiting) => this.showWaiting(waiting), (busy) => stage.root.toggleAttribute("data-asking-python", busy));
    stage.typed = new Typed(stage, this, perform);
    stage.addEventListener("rest", () => this.showAddress());
  }

  showWaiting(waiting) {
    if (waiting && this.stage.script) showProgress(this.stage.root);
    this.stage.set({ waiting });
  }

  get query() {
    const following = this.stage.replay().fill(this.stage.script.link);
    return queryOf([...Object.entries(this.params), ...following.filter(([, text]) => text)]);
  }

  showAddress() {
    if (!this.linked || !this.stage.script || location.pathname !== this.path) return;
    // Until Python has answered for a new shape, the step on show might be that shape's answer.
    const step = +this.stage.inputs.step;
    const unsure = this.accepted && this.params !== this.accepted && step > 0 && step < this.stage.script.steps;
    if (!unsure) showAddress(this.path, this.query);
    this.stage.typed.store();
  }

  // Asks Python about the present state, and for anything else that is wanted. The request holds the text of `boxes`.
  ask(want = {}, boxes = []) {
    if (want.want === "typed") return this.askToRead(want);
    this.wire.ask(() => this.request(this.query, typeof want === "function" ? want() : want));
    for (const { key } of boxes) this.stage.typed.awaitAnswer(key);
  }

  // A typed number takes effect as of now, however late the reply comes.
  askToRead(want) {
    const { stage } = this;
    const asOfNow = stage.moves.mark();
    this.wire.ask(() => this.request(this.query, { ...want, standing: stage.moves.standing(stage.inputs) }, asOfNow));
  }

  // Starts again from another query.
  open(query, more = {}) {
    this.wire.ask(() => this.request(query, { fresh: true, ...more }));
  }

  // Resolves with the reply to a request that is not about this page.
  askAside(request) {
    return new Promise((take) => this.wire.ask(() => request, take));
  }

  setParam(name, value) {
    this.params = { ...this.params, [name]: value };
    this.ask();
  }

  request(query, want, backdated) {
    this.asked = { inputs: { ...this.stage.inputs }, params: this.params, backdated };
    return { query, have: this.digest, ...this.tab?.sent, ...want };
  }

  receive(reply) {
    this.turn = this.turn.then(() => this.consider(reply)).then(() => this.prompted(reply)).catch(reportError);
  }

  // Python has news that no request asked for, such as an uploaded file.
  prompted({ prompt }) {
    if (!prompt || prompt === this.prompt || !this.stage.script) return;
    this.prompt = prompt;
    this.ask();
  }

  async consider(reply) {
    if (!reply.linked) return reply.digest === this.digest || this.take(reply);
    if (this.wire.awaits(reply)) {
      showProgress(this.stage.root, !this.wire.current.take && reply.working);
      if (reply.working) return this.wire.askAgain(reply);
      if (!(await this.fetchScript(reply))) return this.wire.askAgain(reply, { inline: true });
    }
    if (this.wire.answeredBy(reply)) {
      const { take = (own) => this.take(own) } = this.wire.current;
      return Promise.resolve(take(reply)).finally(() => this.stage.removed || this.wire.next());
    }
    if (this.linked || this.stage.isNested) return;
    // The first word from Python. Streamlit may have told it an older address than the one in the bar.
    this.linked = true;
    this.typingIn = this.stage.typed.recover();
    if (reply.ownTab) this.tab = ownTab(this);
    showProgress(this.stage.root, reply.working);
    const fits = !reply.id && !reply.working && !this.tab?.returning && sameQuery(reply.query, location.search);
    if (fits && (await this.fetchScript(reply))) return this.take(reply);
    this.open(location.search.slice(1), fits ? { inline: true } : {});
  }

  // Puts in the script that a reply only names. False if it could not be fetched.
  async fetchScript(reply) {
    return !reply.scriptAt || Boolean((reply.script = await scriptAt(reply.scriptAt)));
  }

  // One script serves every problem of its size, so the words alone may be new.
  async scriptIn({ script, digest, words = [] }) {
    const isNew = script && digest !== this.digest;
    if (!isNew && (!digest || JSON.stringify(words) === JSON.stringify(this.words))) return this.stage.script;
    if (isNew) this.text = await Stage.unpack(script);
    return Stage.read(withWords(this.text, (this.words = words)));
  }

  async take(reply) {
    const script = await this.scriptIn(reply);
    await this.stage.atRest();
    if (this.stage.removed) return;
    // Whatever the visitor has changed since asking is newer than the reply.
    const untouched = ([name]) => !this.asked || this.asked.inputs[name] === this.stage.inputs[name];
    const values = Object.fromEntries(Object.entries(mapValues(reply.values ?? {}, decoded)).filter(untouched));
    this.accepted = reply.params ?? this.accepted;
    if (!this.asked || this.asked.params === this.params) this.params = this.accepted ?? {};
    this.digest = reply.digest ?? this.digest;
    this.stage.open(script, values);
    const actions = (reply.then ?? []).map((action) => action.map(decoded));
    this.refused = actions.some(([name, set]) => name === "set" && (set.notice || (set.noted && !+decoded(set.offer))));
    if (this.asked?.backdated) this.asked.backdated(() => actions.forEach((action) => this.perform(action)));
    else for (const action of actions) await this.perform(action);
    if (this.stage.script) this.goOnTyping();
  }

  // Text is sent as soon as its box has lost the caret, which a reload or a new page may have taken.
  goOnTyping() {
    const { page, typed } = this.stage;
    const box = page.kept.get(this.typingIn);
    this.typingIn = undefined;
    box?.focus({ preventScroll: true });
    box?.setSelectionRange(box.value.length, box.value.length);
    typed.send(this.stage.focused?.key);
  }
}
