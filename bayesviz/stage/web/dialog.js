// A dialog is in the page only while it is open.

export class Dialog {
  constructor(node, _settings, stage) {
    this.node = node;
    node.addEventListener("close", () => stage.set({ dialog: "" }));
    node.addEventListener("click", (event) => event.target === node && node.close());
  }

  refresh() {
    queueMicrotask(() => {
      if (!this.node.isConnected || this.node.matches(":modal")) return;
      this.node.removeAttribute("open");
      this.node.showModal();
    });
  }
}
