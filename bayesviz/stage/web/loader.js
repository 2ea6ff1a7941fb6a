// All that Streamlit sends with each page: it fetches the rest once, then passes on what Python says.

async function fetchBytes(url) {
  // Streamlit gives these files no lifetime, but their names change with their content: any kept copy will do.
  for (let pause = 500, cache = "force-cache"; ; pause = Math.min(pause * 2, 8000), cache = "reload") {
    try {
      const response = await fetch(url, { cache });
      if (response.ok) return await response.arrayBuffer();
    } catch {
      // The Wi-Fi may be back in a moment.
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

async function runAll(sources) {
  for (const bytes of sources) {
    const unzipped = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    (0, eval)(await new Response(unzipped).text());
  }
  return Object.assign(window.bayesviz, { sources, runAll });
}

export default function ({ data, parentElement, setStateValue }) {
  const loaded = (window.bayesvizLoaded ??= Promise.all(data.assets.map(fetchBytes)).then(runAll));
  loaded.then((app) => app.show(parentElement, data, (request) => setStateValue("request", request)));
  return () => loaded.then((app) => app.remove(parentElement));
}
