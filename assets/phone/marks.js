// Walls and a hint's evidence, drawn over the tiles. One unit is one tile.

import { STEPS, exits } from "./board.js";

export function drawMarks(svg, board, marks) {
  const centre = (cell) => board.place(cell).map((at) => at + 0.5);
  const edge = (cell, side) => centre(cell).map((at, axis) => at + STEPS[side][axis] / 2);
  const line = ([x, y], [dx, dy], reach) => `M${x - dx * reach} ${y - dy * reach}l${2 * dx * reach} ${2 * dy * reach}`;
  const along = (reach) => ([cell, side]) => line(edge(cell, side), STEPS[(side + 1) % 4], reach);
  const across = ([cell, side]) => line(edge(cell, side), STEPS[side], 0.16);
  const cross = (point) => line(point, [1, 1], 0.13) + line(point, [1, -1], 0.13);
  const square = (cell) => `M${board.place(cell).map((at) => at + 0.05)}h.9v.9h-.9z`;
  const arm = (cell, side) => `M${centre(cell)}L${edge(cell, side)}`;
  const link = ([cell, side]) => arm(cell, side) + arm(board.beside(cell, side), (side + 2) % 4);

  const layers = [["wall", board.walls.map(along(0.5))]];
  if (marks) {
    layers.push(
      ["veil", marks.ghosts.map(([cell]) => square(cell))],
      ["group", marks.group.map(square)],
      ["witness", marks.witnesses.map(square)],
      ["fact", marks.ghosts.flatMap(([cell, tile]) => exits(tile).map((side) => arm(cell, side)))],
      ["edging", marks.path.map(link)],
      ["path", marks.path.map(link)],
      ["target", [square(marks.target)]],
      ["fact", [...marks.blanks.map(along(0.36)), ...marks.pipes.map(across)]],
      ["fact", marks.barred.map(([cell, side]) => cross(edge(cell, side)))],
      ["dead-end", marks.dead_end === null ? [] : [cross(centre(marks.dead_end))]],
    );
  }
  const labels = (marks?.ghosts ?? []).map(([cell, , text]) => {
    const [x, y] = board.place(cell);
    return node(svg, "text", { x: x + 0.1, y: y + 0.36 }, text);
  });
  svg.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
  svg.replaceChildren(...layers.map(([name, parts]) => node(svg, "path", { class: name, d: parts.join("") })), ...labels);
}

function node(svg, tag, attributes, text = "") {
  const made = document.createElementNS(svg.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}
