// A dialog is in the page only while it is open.

export class Dialog {
  constructor(node, _settings, stage) {
    this.node = node;
    this.stage = stage;
    this.place = {};
    node.addEventListener("focusin", ({ target }) => (this.place.focused = target));
    node.addEventListener("scroll", () => (this.place.top = node.scrollTop));
    node.addEventListener("close", () => stage.set({ dialog: "" }));
    node.addEventListener("click", (event) => event.target === node && node.close());
  }

  refresh() {
    const { node } = this;
    if (!node.isConnected) {
      // A new page takes an open dialog out and puts it back, which must move neither its caret nor its scroll.
      if (node.open) this.resumed = this.stage.page.mounting ? { ...this.place } : undefined;
      node.removeAttribute("open");
    }
    queueMicrotask(() => {
      if (!node.isConnected || node.open) return;
      const { focused, top = 0 } = this.resumed ?? {};
      this.resumed = undefined;
      focused?.setAttribute("autofocus", "");
      node.showModal();
      focused?.removeAttribute("autofocus");
      if (top) node.scrollTop = top;
    });
  }
}
