// Hands sentences to a screen reader, through a region of the page that nobody sees.

import { byId, element } from "./dom.js";

const GATHERING_MS = 60; // What comes within this time is said as one, after a move of the focus.

let waiting = [];

export function say(text) {
  if (!text) return;
  if (!waiting.length) setTimeout(speak, GATHERING_MS);
  waiting.push(text);
}

/** A new node is spoken even if its words are those of the last one. */
function speak() {
  byId("speech").replaceChildren(element("p", waiting.join(" ")));
  waiting = [];
}
