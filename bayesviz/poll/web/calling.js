// Calls to a poll's routes, again and again, one at a time.

export const CALL_PATIENCE_MS = 6000;

export class Caller {
  calling = false;
  again = false;
  timer = 0;

  /** @param {() => Promise<number | undefined>} call gives the seconds until the next one, if there is to be one */
  constructor(call) {
    this.call = call;
  }

  // Calls now, or as soon as the call that is under way has ended.
  async hurry() {
    clearTimeout(this.timer);
    this.again = this.calling;
    if (this.calling) return;
    this.calling = true;
    const pause = await this.call().finally(() => {
      this.calling = false;
    });
    if (this.again || pause !== undefined)
      this.timer = setTimeout(() => this.hurry(), this.again ? 0 : 1000 * (pause ?? 0));
  }
}
