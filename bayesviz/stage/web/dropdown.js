// The button of dropdown.py. The style sheet shows its list while the button is expanded.

import { scrollBackTo } from "./touch.js";

/** @type {Record<string, number | undefined>} */
const WAYS = { ArrowDown: 1, ArrowUp: -1 };

export class Dropdown {
  /** Ends the listeners of the open list. @type {AbortController | undefined} */
  opened;
  top = 0; // of the button, before the page scrolled to show the list

  /** @param {HTMLButtonElement} button */
  constructor(button) {
    this.button = button;
    button.addEventListener("click", () => (this.opened ? this.close() : this.open()));
    this.close();
  }

  refresh() {}

  remove() {
    this.close();
  }

  open() {
    this.opened = new AbortController();
    this.button.setAttribute("aria-expanded", "true");
    this.button.focus({ preventScroll: true }); // Safari gives a pressed button no focus
    this.top = this.button.getBoundingClientRect().top;
    this.button.nextElementSibling?.scrollIntoView({ block: "nearest" });
    const options = { signal: this.opened.signal, capture: true };
    addEventListener("pointerdown", (event) => this.holds(event) || this.close(), options);
    addEventListener("keyup", (event) => this.holds(event) || this.close(), options);
    addEventListener("keydown", (event) => this.pressKey(event), options);
    addEventListener("click", (event) => this.picks(event, "button, a, input") && this.finish(), options);
    addEventListener("input", (event) => this.picks(event, "select") && this.finish(), options);
  }

  close() {
    this.opened?.abort();
    this.opened = undefined;
    this.button.setAttribute("aria-expanded", "false");
  }

  /** The focus leaves the list before the item acts, so that a dialog can give it back. */
  finish() {
    this.button.focus({ preventScroll: true });
    this.close();
    scrollBackTo(this.top, this.button);
  }

  /** @param {Event} event */
  holds(event) {
    return event.composedPath().some((node) => node === this.button.parentElement);
  }

  /**
   * @param {Event} event
   * @param {string} kinds
   */
  picks(event, kinds) {
    return this.controls(kinds).some((item) => item !== this.button && event.composedPath().includes(item));
  }

  /** @param {string} kinds */
  controls(kinds) {
    return /** @type {HTMLElement[]} */ ([...(this.button.parentElement?.querySelectorAll(kinds) ?? [])]);
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    if (event.key === "Escape") return this.finish();
    const way = WAYS[event.key];
    if (!way || this.picks(event, "select")) return;
    event.preventDefault();
    const controls = this.controls("button, a, input, select");
    const place = controls.findIndex((control) => control.matches(":focus"));
    controls.at((place + way) % controls.length)?.focus();
  }
}
