// Small helpers for the document. Text is always set as text, since seeds and names are players'.

export const byId = (id) => document.getElementById(id);

export function element(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Leaves text alone if it is unchanged, so that a screen reader does not read it out again. */
export function setText(nodeOrId, text) {
  const node = typeof nodeOrId === "string" ? byId(nodeOrId) : nodeOrId;
  const bound = (text || "").replace(/([\d№]) /g, "$1\u00a0"); // A number stays with its unit.
  if (node.textContent !== bound) node.textContent = bound;
}

/**
 * Fills a list with buttons, each of which is a label, a caption and what a press does. Those that
 * are there already are used again, so that the focus stays where it is.
 */
export function showButtons(list, rows) {
  while (list.children.length > rows.length) list.lastChild.remove();
  while (list.children.length < rows.length) {
    list.append(element("button"));
    list.lastChild.append(element("b"), element("small"));
  }
  rows.forEach(([label, caption, onclick], index) => {
    const node = Object.assign(list.children[index], { onclick });
    setText(node.firstChild, label);
    setText(node.lastChild, caption);
  });
}
