// All that Streamlit sends with each page: it fetches the rest once, then passes on what Python says.

const STILL_LOADING = "The page’s script has not arrived yet. Still trying. If this stays, check the connection and reload.";
const NOT_STARTED = "The page’s script could not start. Reload the page.";

function say(parent, text) {
  parent.querySelector(":scope > [role=alert]")?.remove();
  if (text) parent.prepend(Object.assign(document.createElement("p"), { role: "alert", textContent: text }));
}

async function fetchBytes(url) {
  // Streamlit gives these files no lifetime, but their names change with their content: any kept copy will do.
  for (let pause = 500, cache = "force-cache"; ; pause = Math.min(pause * 2, 8000), cache = "reload") {
    try {
      const response = await fetch(url, { cache });
      // A Wi-Fi sign-in page may come in the file's place.
      if (response.ok && !response.headers.get("Content-Type")?.startsWith("text/html")) return await response.arrayBuffer();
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
  return window.bayesviz;
}

export default function ({ data, parentElement, setStateValue }) {
  const loaded = (window.bayesvizLoaded ??= Promise.all(data.assets.map(fetchBytes)).then(runAll));
  const slow = setTimeout(() => say(parentElement, STILL_LOADING), 4000);
  const settle = (text) => {
    clearTimeout(slow);
    say(parentElement, text);
  };
  loaded.then(
    (app) => {
      settle("");
      app.show(parentElement, data, (request) => setStateValue("request", request));
    },
    (error) => {
      settle(NOT_STARTED);
      console.error(error);
    },
  );
  return () => loaded.then((app) => app.remove(parentElement), () => {});
}
