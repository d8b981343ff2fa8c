// Asking the desktop game.

const PATIENCE_MS = 5000;

/** `key` names a message for the player. */
export class Trouble extends Error {
  constructor(key, status) {
    super(key);
    [this.key, this.status] = [key, status];
  }
}

export async function ask(route, query, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  let response;
  try {
    const options = {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      signal: giveUp.signal,
    };
    response = await fetch(
      `${route}?${new URLSearchParams({ lang: document.documentElement.lang, ...query })}`,
      options,
    );
    if (response.ok) return await response.json();
  } catch {
    throw new Trouble("page.unreachable");
  } finally {
    clearTimeout(timer);
  }
  throw new Trouble(
    { 404: "page.expired", 429: "page.busy" }[response.status] ?? "page.unreachable",
    response.status,
  );
}
