// Draws what lies over the tiles: warnings, what Check found, and a hint's evidence.

import { apothem, badgeSpot, cross, disc, edge, knob, pipes, plate, plug, tick } from "./shapes.js";
import { asTiles, warningsFor } from "./warnings.js";

export const LIVE_WIDTH = 0.2;

export const isEnd = (tile) => !(tile & (tile - 1));

export function drawOverlay(
  painter,
  game,
  { hint, wrongLocks = [], wrongMarks = [], shaded = [], landing },
) {
  drawRegion(painter, game.board, shaded);
  const warnings = warningsFor(game);
  // A hint for a player without locks starts from a loop or an island, so those stay in sight.
  if (!hint || !game.locks.some(Boolean)) drawLoopsAndIslands(painter, game.board, warnings);
  if (hint) drawEvidence(painter, game, hint.marks);
  else {
    for (const link of warnings.clashes) drawCross(painter, link, "warning");
    for (const link of warnings.leaks) drawLooseEnd(painter, link);
  }
  for (const cell of wrongLocks) painter.draw(cell, plate, "warning", { width: 0.07 });
  for (const link of wrongMarks) drawCross(painter, link, "warning");
  if (landing && !game.locks[landing[0]]) drawLanding(painter, game.board, landing);
}

export function drawSource(painter, { board, source }, colour, ground) {
  const size = Math.min(board.tiling.unit, apothem(board.part(source)) * 2.5);
  painter.draw(source, (part) => disc(part, size * 0.325), colour);
  painter.draw(source, (part) => disc(part, size * 0.255), ground);
  painter.draw(source, (part) => disc(part, size * 0.14), colour);
}

export function drawMark(painter, [cell, side, isPipe], colour, opacity = 1) {
  const shape = (part) => (isPipe ? plug(part, side) : edge(part, side, 0.7));
  const width = isPipe ? 0.12 : 0.08;
  painter.draw(cell, shape, "background", { width: width + 0.05, round: true, opacity });
  painter.draw(cell, shape, colour, { width, round: true, opacity });
}

/** Shows how a tile will lie when the finger that flicks it is lifted. */
function drawLanding(painter, board, [cell, tile]) {
  painter.draw(cell, plate, "tile", { opacity: 0.7 });
  painter.draw(cell, (part) => pipes(part, tile), "cursor", { width: 0.1 });
  if (isEnd(tile)) painter.draw(cell, (part) => knob(part, board.tiling), "cursor");
}

function drawCross(painter, [cell, side], colour) {
  painter.draw(cell, (part) => disc(part, 0.15, part.spokes[side]), colour);
  painter.draw(cell, (part) => cross(part, side), "background", { width: 0.04, round: true });
}

function drawLooseEnd(painter, [cell, side]) {
  painter.draw(cell, (part) => disc(part, 0.2, part.spokes[side]), "warning", { width: 0.045 });
}

/** Washes the cells with colour, and draws one outline round them all. */
function drawRegion(painter, board, cells) {
  const inside = new Set(cells);
  for (const cell of cells) painter.draw(cell, plate, "hint", { opacity: 0.22 });
  for (const cell of cells) {
    board.adjacent[cell].forEach((other, side) => {
      if (!inside.has(other))
        painter.draw(cell, (part) => edge(part, side), "hint", { width: 0.05, round: true });
    });
  }
}

function drawLoopsAndIslands(painter, board, { loops, sealed }) {
  for (const [cell, tile] of loops) {
    const shape = (part) => pipes(part, tile);
    painter.draw(cell, shape, "warning", { width: board.tiling.unit * LIVE_WIDTH });
    painter.draw(cell, shape, "tile", { width: 0.05, dash: [0.12, 0.12] });
  }
  for (const cell of sealed) painter.draw(cell, plate, "warning", { opacity: 0.28 });
}

/** The fields of `marks` are explained in core/hint/evidence.py. */
function drawEvidence(painter, game, marks) {
  const { board } = game;
  const ghosts = marks.ghosts.filter(([, tile]) => tile);
  const labelled = marks.ghosts.filter(([, , label]) => label);
  for (const [cell] of ghosts) painter.draw(cell, plate, "tile", { opacity: 0.86 });
  for (const cell of marks.group) painter.draw(cell, plate, "hint", { opacity: 0.22 });
  for (const cell of [...marks.witnesses, ...labelled.map(([each]) => each)]) {
    if (!marks.vouched.includes(cell)) painter.draw(cell, plate, "hint", { width: 0.025 });
  }
  for (const [cell, tile] of asTiles(board, marks.path)) {
    painter.draw(cell, (part) => pipes(part, tile), "tile", { width: 0.11 });
    painter.draw(cell, (part) => pipes(part, tile), "hint", { width: 0.06 });
  }
  for (const [cell, tile] of ghosts) {
    painter.draw(cell, (part) => pipes(part, tile), "hint", { width: 0.12 });
    if (cell === game.source) drawSource(painter, game, "live", "tile");
    else if (isEnd(tile)) painter.draw(cell, (part) => knob(part, board.tiling), "hint");
  }
  painter.draw(marks.target, plate, "hint", { width: 0.06 });
  if (marks.dead_end !== null) {
    painter.draw(marks.dead_end, plate, "warning", { width: 0.055 });
    painter.label(marks.dead_end, "!", "warning", 0.85);
  }
  for (const side of marks.earlier) drawMark(painter, side, "hint", 0.5);
  for (const side of marks.found) drawMark(painter, side, "hint");
  for (const link of marks.pipes) drawMark(painter, [...link, true], "hint");
  for (const link of marks.blanks) drawMark(painter, [...link, false], "hint");
  for (const link of marks.barred) drawCross(painter, link, "hint");
  for (const link of marks.loose) drawLooseEnd(painter, link);
  for (const cell of marks.vouched) {
    painter.draw(cell, (part) => disc(part, 0.13, badgeSpot(part)), "right");
    painter.draw(cell, tick, "background", { width: 0.035, round: true });
  }
  for (const [cell, , label] of labelled) painter.label(cell, label, "hint", -0.85);
}
