// Sends requests to the game on the computer.

const PATIENCE_MS = 5000;
const MESSAGES = { 404: "page.expired", 429: "page.busy" };

/** A request got no good answer. `key` names the message that tells the player. */
export class Trouble extends Error {
  constructor(key, status) {
    super(key);
    this.key = key;
    this.status = status;
  }
}

/** Says whether the computer has turned a request down for good, so that trying again is futile. */
export const isRefusal = (error) => [400, 413, 422].includes(error.status);

/** Returns a route's answer, or throws Trouble. A request with a body is a POST. */
export async function ask(route, query, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const parameters = new URLSearchParams({ lang: document.documentElement.lang, ...query });
  let response;
  try {
    response = await fetch(`${route}?${parameters}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      signal: giveUp.signal,
    });
    if (response.ok) return await response.json();
  } catch {
    throw new Trouble("page.unreachable");
  } finally {
    clearTimeout(timer);
  }
  const otherwise = isRefusal(response) ? "page.refused" : "page.unreachable";
  throw new Trouble(MESSAGES[response.status] ?? otherwise, response.status);
}
