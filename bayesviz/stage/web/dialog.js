// A dialog is in the page only while it is open.

export class Dialog {
  constructor(node, _settings, stage) {
    this.node = node;
    node.addEventListener("close", () => stage.set({ dialog: "" }));
    node.addEventListener("click", (event) => event.target === node && node.close());
  }

  refresh() {
    if (!this.node.isConnected) this.node.removeAttribute("open");
    queueMicrotask(() => {
      if (!this.node.isConnected || this.node.open) return;
      this.node.showModal();
    });
  }
}
