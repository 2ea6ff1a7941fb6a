// Sends JSON to the server.

/**
 * The reply, or null if none came.
 * @param {string} route
 * @param {object} body
 * @param {number} [patience] in milliseconds; without it, the wait has no limit
 */
export async function postJson(route, body, patience) {
  const waiting = new AbortController();
  const timer = patience && setTimeout(() => waiting.abort(), patience);
  return fetch(route, { method: "POST", body: JSON.stringify(body), signal: waiting.signal })
    .then((response) => response.json())
    .catch(() => null)
    .finally(() => clearTimeout(timer));
}
