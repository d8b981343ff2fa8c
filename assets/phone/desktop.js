// Asking the desktop game for boards and hints.

import { words } from "./words.js";

const PATIENCE_MS = 12000;

/** An error whose message is for the player. */
export class Trouble extends Error {}

export async function ask(route, query, body) {
  let response, answer;
  try {
    response = await fetch(`${route}?${new URLSearchParams(query)}`, {
      method: body ? "POST" : "GET",
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Trouble(words("page.unreachable"));
  }
  if (!response.ok) throw new Trouble(response.status === 404 ? words("page.expired") : answer.error);
  return answer;
}
