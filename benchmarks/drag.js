// Runs in the page for drag.py: moves a slider once a frame, and counts the frames in which the picture changed.

// The same square, fraction, bars and sentence as /computers, as plain SVG with no library.
function handWritten(width, height) {
  const host = document.createElement("div");
  const hues = ["#b03e08", "#0b62a3", "#066c4d"];
  const column = (hue) => `<g fill="${hue}"><rect opacity=".2"/>${"<rect/>".repeat(4)}${"<text></text>".repeat(5)}</g>`;
  host.innerHTML = `<p style="font-size: 28px; margin: 0"></p><input type="range" max="1000">
    <svg width="${width}" height="${height - 70}">${hues.map(column).join("")}</svg>`;
  const [sentence, slider, svg] = host.children;
  const place = (node, attributes) => Object.entries(attributes).forEach((pair) => node.setAttribute(...pair));
  slider.oninput = () => {
    const mac = slider.value / 1000;
    const [priors, rates] = [[mac, ((1 - mac) * 2) / 3, (1 - mac) / 3], [0.1, 0.4, 0.2]];
    const total = priors.reduce((sum, prior, i) => sum + prior * rates[i], 0);
    let x = 420;
    priors.forEach((prior, i) => {
      const [dim, lit, tile, before, after, ...labels] = svg.children[i].children;
      const [across, up, posterior] = [prior * 380, rates[i] * 380, (prior * rates[i]) / total];
      place(dim, { x, y: 80, width: across, height: 380 });
      place(lit, { x, y: 460 - up, width: across, height: up });
      place(tile, { x: 880 + i * 120, y: 120, width: 110 * Math.sqrt(posterior), height: 110 * Math.sqrt(posterior) });
      place(before, { x: 880, y: 330 + i * 55, width: 320 * prior, height: 9 });
      place(after, { x: 880, y: 341 + i * 55, width: 320 * posterior, height: 16 });
      const spots = [[x, 70, prior], [x, 450 - up, rates[i]], [880 + i * 120, 110, posterior], [1080, 325 + i * 55, prior], [1150, 325 + i * 55, posterior]];
      spots.forEach(([left, top, chance], n) => {
        place(labels[n], { x: left, y: top });
        labels[n].textContent = `${(100 * chance).toPrecision(3)}%`;
      });
      x += across;
    });
    sentence.textContent = `The chance that it is a Mac is ${((10 * mac) / total).toPrecision(3)}%`;
  };
  return host;
}

const ANY_CHANGE = { subtree: true, attributes: true, childList: true, characterData: true };
const nextFrame = () => new Promise(requestAnimationFrame);
// A message sent during a frame's callbacks arrives once that frame has been painted.
const afterPaint = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(0);
  });

async function sweepSlider(root, seconds) {
  const slider = root.querySelector("input[type=range]");
  const watcher = new MutationObserver(() => (changed = true));
  watcher.observe(root.querySelector(".js-plotly-plot") ?? root.querySelector("svg"), ANY_CHANGE);
  const delays = [];
  let changed;
  slider.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  const began = performance.now();
  for (let move = 0; performance.now() - began < seconds * 1000; move++) {
    await nextFrame();
    const moved = performance.now();
    changed = false;
    slider.value = 200 + Math.abs((move % 120) - 60) * 10; // far enough to be a new number each time
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await afterPaint();
    if (changed) delays.push(performance.now() - moved);
  }
  const rate = (1000 * delays.length) / (performance.now() - began);
  slider.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
  watcher.disconnect();
  return { rate, delays };
}

async function dragBenchmark(who, seconds) {
  const stage = document.querySelector("[data-testid=stage]");
  const { width, height } = stage.querySelector(".screen").getBoundingClientRect();
  const root = who === "stage" ? stage : handWritten(width, height);
  if (root !== stage) stage.replaceWith(root);
  await new Promise((resume) => setTimeout(resume, 600));
  const measured = await sweepSlider(root, seconds);
  if (root !== stage) root.replaceWith(stage);
  return measured;
}
