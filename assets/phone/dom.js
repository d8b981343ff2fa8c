// Small helpers for the document. Text is always set as text, since seeds and names are players'.

export const byId = (id) => document.getElementById(id);

export function element(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Leaves text alone if it is unchanged, so that a screen reader does not read it out again. */
export function setText(id, text) {
  const node = byId(id);
  const bound = (text || "").replace(/([\d№]) /g, "$1\u00a0"); // A number stays with its unit.
  if (node.textContent !== bound) node.textContent = bound;
}

export function captionedButton(label, caption, onclick) {
  const node = Object.assign(element("button"), { onclick });
  node.append(element("b", label), element("small", caption));
  return node;
}
