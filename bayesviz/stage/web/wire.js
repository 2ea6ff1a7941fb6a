// Requests to Python, one at a time: Streamlit would keep only the last of several.

const PATIENCE_MS = 2500;

export class Wire {
  constructor(send, onWaiting, onBusy) {
    Object.assign(this, { send, onWaiting, onBusy, queue: [], sent: null });
  }

  // `compose` is called when the request's turn comes, so that it carries the newest state.
  ask(compose) {
    this.queue.push({ compose, waiting: [] });
    if (!this.sent) this.next();
  }

  next() {
    while (this.current?.waiting.length) this.current.waiting.shift()();
    this.current = this.queue.shift();
    this.sent = this.current ? { ...this.current.compose(), id: `${Date.now()}-${Math.random()}` } : null;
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
  repeat(attempt) {
    this.onWaiting(attempt > 0);
    this.send({ ...this.sent, attempt });
    this.timer = setTimeout(() => this.repeat(attempt + 1), PATIENCE_MS * Math.min(attempt + 1, 3));
  }

  // Whether this is the reply that was awaited. If so, call `next` once it has been taken in.
  answeredBy(reply) {
    if (!this.sent || reply.id !== this.sent.id || this.sent.answered) return false;
    this.close();
    this.onWaiting(false);
    return (this.sent.answered = true);
  }

  close() {
    clearTimeout(this.timer);
  }
}
