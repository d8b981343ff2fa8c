// Reads and writes the browser's storage, which may be full or forbidden.

export const PREFIX = "netpuzzle.2.";
export const randomName = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const read = (key) => attempt(() => JSON.parse(localStorage.getItem(key)), null);
export const keysFrom = (prefix) =>
  attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), []);
export const remove = (key) => attempt(() => localStorage.removeItem(key));

/** Returns whether the value was written. */
export const write = (key, value) =>
  attempt(() => localStorage.setItem(key, JSON.stringify(value)) ?? true, false);

/** These two keep a value for this tab alone, through a reload. */
export const recall = (name) =>
  attempt(() => JSON.parse(sessionStorage.getItem(PREFIX + name)), null);
export const remember = (name, value) =>
  attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(value)));
