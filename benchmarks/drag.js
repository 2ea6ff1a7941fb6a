// Runs in the page for drag.py: counts the frames in which the picture changed while a pointer drags a slider.

// The same square, fraction, bars and sentence as /computers, as plain SVG with no library.
function handWritten(width, height, onceAFrame) {
  const host = document.createElement("div");
  const hues = ["#b03e08", "#0b62a3", "#066c4d"];
  const column = (hue) => `<g fill="${hue}"><rect opacity=".2"/>${"<rect/>".repeat(4)}${"<text></text>".repeat(5)}</g>`;
  host.innerHTML = `<p style="font-size: 28px; margin: 0"></p><input type="range" max="1000" style="width: 300px">
    <svg width="${width}" height="${height - 70}">${hues.map(column).join("")}</svg>`;
  const [sentence, slider, svg] = host.children;
  const place = (node, attributes) => Object.entries(attributes).forEach((pair) => node.setAttribute(...pair));
  const draw = () => {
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
  let frame;
  const drawInFrame = () => {
    frame = null;
    draw();
  };
  slider.oninput = onceAFrame ? () => (frame ??= requestAnimationFrame(drawInFrame)) : draw;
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

async function countRedraws(picture, seconds) {
  let changed = false;
  let moved;
  const watcher = new MutationObserver(() => (changed = true));
  watcher.observe(picture, ANY_CHANGE);
  const note = (event) => (moved = event.timeStamp);
  addEventListener("pointermove", note, true);
  const painted = [];
  const began = await nextFrame().then(() => performance.now());
  changed = false;
  while (performance.now() - began < seconds * 1000) {
    await nextFrame();
    const since = moved;
    if (changed) painted.push(afterPaint().then(() => performance.now() - since));
    changed = false;
  }
  const rate = (1000 * painted.length) / (performance.now() - began);
  watcher.disconnect();
  removeEventListener("pointermove", note, true);
  return { rate, delays: await Promise.all(painted) };
}

// Puts the hand-written picture in the stage's place, or the stage back in its own.
function swap(onceAFrame) {
  const shown = document.querySelector("[data-testid=stage], #baseline");
  const { width, height } = (shown.querySelector(".screen") ?? shown).getBoundingClientRect();
  shown.replaceWith(shown.standsFor ?? Object.assign(handWritten(width, height, onceAFrame), { id: "baseline", standsFor: shown }));
}
