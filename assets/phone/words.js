// Looks messages up by key, in the phone's language.

let messages = {};

/** Takes the first of the phone's languages that there is a catalogue for, and returns it. */
export function chooseLanguage(catalogues) {
  const asked = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  const language = asked.find((each) => Object.keys(catalogues).includes(each)) ?? "en";
  messages = catalogues[language];
  return language;
}

export const words = (key, values = {}) =>
  messages[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** Fills in the form of a message that goes with a number. The forms are in gettext's order. */
export function counted(key, count) {
  const forms = messages[key];
  const order = ["one", "few", "many"].indexOf(
    new Intl.PluralRules(document.documentElement.lang).select(count),
  );
  return (forms[order] ?? forms[forms.length - 1]).replace("{count}", count);
}

export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}
