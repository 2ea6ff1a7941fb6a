// Requests to Python, one at a time: Streamlit would keep only the last of several.

const PATIENCE_MS = 2500;

export class Wire {
  constructor(send, onWaiting) {
    Object.assign(this, { send, onWaiting, queue: [], sent: null });
  }

  // `compose` is called when the request's turn comes, so that it carries the newest state.
  ask(compose) {
    this.queue.push(compose);
    if (!this.sent) this.next();
  }

  next() {
    const compose = this.queue.shift();
    this.sent = compose ? { ...compose(), id: `${Date.now()}-${Math.random()}` } : null;
    if (this.sent) this.repeat(0);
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
