// Messages by key, in the phone's language.

let messages = {};

/** Returns the language that it chose. */
export function chooseLanguage(catalogues) {
  const asked = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const language = asked.find((each) => Object.hasOwn(catalogues, each)) ?? "en";
  messages = catalogues[language];
  return language;
}

export const words = (key, values = {}) => messages[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}
