// Requests to Python, one at a time: Streamlit would keep only the last of several.

const PATIENCE_MS = 2500;
const PAUSE_WHILE_WORKING_MS = 50;

export class Wire {
  constructor(send, onWaiting, onBusy) {
    Object.assign(this, { send, onWaiting, onBusy, queue: [], sent: null });
  }

  // `compose` is called when the request's turn comes, so that it carries the newest state.
  // With `take`, the reply goes there and not to the stage.
  ask(compose, take) {
    this.queue.push({ compose, take, waiting: [] });
    if (!this.sent) this.next();
  }

  next() {
    while (this.current?.waiting.length) this.current.waiting.shift()();
    this.current = this.queue.shift();
    this.sent = this.current ? { ...this.current.compose(), id: `${Date.now()}-${Math.random()}` } : null;
    this.attempt = -1;
    this.onBusy(Boolean(this.sent));
    if (this.sent) this.repeat(0);
  }

  // Runs `act` once every request made so far has been answered.
  whenAnswered(act) {
    const last = this.queue.at(-1) ?? this.current;
    if (last) last.waiting.push(act);
    else act();
  }

  // A request made while the connection was down is lost, so it is made again until it is answered.
  repeat(lost) {
    this.onWaiting(lost > 0);
    this.send({ ...this.sent, attempt: (this.attempt += 1) });
    this.timer = setTimeout(() => this.repeat(lost + 1), PATIENCE_MS * Math.min(lost + 1, 3));
  }

  // The server has heard the request, but its answer is still to come. `more` is added to the request.
  askAgain({ attempt = this.attempt }, more = {}) {
    Object.assign(this.sent, more);
    this.close();
    this.onWaiting(false);
    // If a later attempt is on its way, its reply is waited for.
    this.timer = setTimeout(() => this.repeat(0), attempt === this.attempt ? PAUSE_WHILE_WORKING_MS : PATIENCE_MS);
  }

  awaits(reply) {
    return Boolean(this.sent) && reply.id === this.sent.id && !this.sent.answered;
  }

  // Whether this is the reply that was awaited. If so, call `next` once it has been taken in.
  answeredBy(reply) {
    if (!this.awaits(reply)) return false;
    this.close();
    this.onWaiting(false);
    return (this.sent.answered = true);
  }

  close() {
    clearTimeout(this.timer);
  }
}
