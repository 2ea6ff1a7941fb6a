// A dialog is in the page only while it is open.

export class Dialog {
  constructor(node, _settings, stage) {
    this.node = node;
    node.onclose = () => stage.set({ dialog: "" });
    node.onclick = (event) => event.target === node && node.close();
  }

  refresh() {
    queueMicrotask(() => {
      if (!this.node.isConnected || this.node.matches(":modal")) return;
      this.node.removeAttribute("open");
      this.node.showModal();
    });
  }
}
