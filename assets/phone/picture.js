// The board as the desktop draws it: tiles, pipes, marks, warnings, and a hint's evidence.

import { NOWHERE } from "./board.js";
import {
  Painter,
  apothem,
  cross,
  disc,
  edge,
  endCap,
  padlock,
  pipes,
  plate,
  plug,
} from "./painter.js";

const [LIVE_WIDTH, DEAD_WIDTH] = [0.2, 0.145];
const SMALLEST_DETAILED = 26; // pixels
const FEW_LOOSE_ENDS = 6;

export class Picture {
  #looks = [];
  #overlaid = [];

  /** For as long as the view stays where it is. */
  constructor(canvas, view, game) {
    [this.painter, this.game] = [new Painter(canvas, view), game];
  }

  /** Only what has changed is drawn again. `lags` holds, by cell, the steps that a turning piece has yet to go. */
  draw(advice, lags) {
    const { painter, game } = this;
    const { solved, live } = game.flow;
    const overlay = new Recorder();
    if (!solved) drawOverlay(overlay, game, advice);
    const look = (cell) =>
      [
        game.tiles[cell],
        game.locks[cell],
        game.marks[cell],
        live[cell],
        cell === game.source,
        solved,
        lags.get(cell),
      ].join();
    const changed = [...painter.copies.keys()].filter(
      (cell) => this.#looks[cell] !== (this.#looks[cell] = look(cell)),
    );
    painter.within([...new Set([...changed, ...this.#overlaid, ...overlay.cells])], (cells) => {
      for (const cell of cells) drawPlate(painter, game, cell);
      for (const cell of cells)
        drawPiece(
          painter,
          game,
          cell,
          ((lags.get(cell) ?? 0) * -2 * Math.PI) / game.board.sides(cell),
        );
      for (const cell of cells) drawSides(painter, game, cell);
      for (const stroke of overlay.strokes) stroke(painter);
    });
    this.#overlaid = overlay.cells;
  }
}

/** Stands in for a painter, to learn which cells will be drawn on. */
class Recorder {
  cells = [];
  strokes = [];

  draw(cell, ...how) {
    this.cells.push(cell);
    this.strokes.push((painter) => painter.draw(cell, ...how));
  }

  label(cell, ...how) {
    this.cells.push(cell);
    this.strokes.push((painter) => painter.label(cell, ...how));
  }
}

function drawOverlay(painter, game, { hint, wrongLocks = [], wrongMarks = [] }) {
  if (hint) drawEvidence(painter, game.board, hint.marks);
  else drawWarnings(painter, game);
  for (const cell of wrongLocks) painter.draw(cell, plate, "warning", { width: 0.07 });
  for (const link of wrongMarks) drawCross(painter, link, "warning");
}

function drawPlate(painter, game, cell) {
  painter.draw(cell, plate, game.locks[cell] && !game.flow.solved ? "locked" : "tile");
  if (painter.view.scale >= SMALLEST_DETAILED)
    painter.draw(cell, plate, "dead", { width: 0.018, opacity: 0.25 });
}

function drawPiece(painter, game, cell, angle) {
  const [tile, { unit }, isLive] = [game.tiles[cell], game.board.tiling, game.flow.live[cell]];
  const [colour, ground] = [
    isLive ? "live" : "dead",
    game.locks[cell] && !game.flow.solved ? "locked" : "tile",
  ];
  painter.draw(cell, (part) => pipes(part, tile), colour, {
    width: unit * (isLive ? LIVE_WIDTH : DEAD_WIDTH),
    angle,
  });
  if (cell === game.source) {
    const size = Math.min(unit, apothem(game.board.part(cell)) * 2.5);
    for (const [radius, ink] of [
      [0.325, colour],
      [0.255, ground],
      [0.14, colour],
    ])
      painter.draw(cell, (part) => disc(part, size * radius), ink);
  } else if (isEnd(tile)) painter.draw(cell, (part) => capOf(game.board, part), colour, { angle });
  if (ground === "locked" && painter.view.scale >= SMALLEST_DETAILED)
    painter.draw(cell, padlock, "dead", { width: 0.028 });
}

const isEnd = (tile) => !(tile & (tile - 1));
const capOf = (board, part) =>
  endCap(part, board.tiling.unit, board.tiling.parts.length === 1 && part.spokes.length === 4);

function drawSides(painter, game, cell) {
  const { board, flow } = game;
  board.neighbours[cell].forEach((other, side) => {
    if (other !== NOWHERE) {
      const mark = game.marks[cell] && !flow.solved ? game.mark(cell, side) : null;
      if (mark !== null && board.firstEnd(cell, side)[0] === cell)
        drawMark(painter, [cell, side, mark], "cursor");
    } else if (board.adjacent[cell][side] !== NOWHERE)
      painter.draw(cell, (part) => edge(part, side), "text", { width: 0.1, round: true });
    else
      painter.draw(cell, (part) => edge(part, side, 1, 1.08), flow.solved ? "live" : "frame", {
        width: 0.045,
        round: true,
      });
  });
}

function drawMark(painter, [cell, side, isPipe], colour, opacity = 1) {
  const shape = (part) => (isPipe ? plug(part, side) : edge(part, side, 0.7));
  const width = isPipe ? 0.12 : 0.08;
  painter.draw(cell, shape, "background", { width: width + 0.05, round: true });
  painter.draw(cell, shape, colour, { width, round: true, opacity });
}

function drawCross(painter, [cell, side], colour) {
  painter.draw(cell, (part) => disc(part, 0.15, part.spokes[side]), colour);
  painter.draw(cell, (part) => cross(part, side), "background", { width: 0.04, round: true });
}

/** The sides as tiles: by cell, a bit for each. */
function asTiles(board, links) {
  const tiles = new Map();
  for (const [cell, side] of links.flatMap((link) => [link, board.farEnd(...link)]))
    tiles.set(cell, (tiles.get(cell) ?? 0) | (1 << side));
  return tiles;
}

/** Only of what the player had a hand in. */
function drawWarnings(painter, game) {
  const { board, flow, locks } = game;
  const loops = flow.loops
    .map((links) => asTiles(board, links))
    .filter((tiles) => [...tiles.keys()].some((cell) => game.isTouched(cell)));
  for (const [cell, tile] of loops.flatMap((tiles) => [...tiles])) {
    painter.draw(cell, (part) => pipes(part, tile), "warning", {
      width: board.tiling.unit * LIVE_WIDTH,
    });
    painter.draw(cell, (part) => pipes(part, tile), "tile", { width: 0.05, dash: [0.12, 0.12] });
  }
  for (const cell of flow.islands
    .filter((cells) => cells.some((each) => game.isTouched(each)))
    .flat())
    painter.draw(cell, plate, "warning", { opacity: 0.28 });
  for (const [cell, side] of flow.loose) {
    const other = board.neighbours[cell][side];
    if (locks[cell] && (other === NOWHERE || locks[other]))
      drawCross(painter, [cell, side], "warning");
    else if (game.done && flow.loose.length <= FEW_LOOSE_ENDS)
      painter.draw(cell, (part) => disc(part, 0.2, part.spokes[side]), "warning", { width: 0.045 });
  }
}

function drawEvidence(painter, board, marks) {
  const turned = marks.ghosts.filter(([, tile]) => tile);
  const labelled = marks.ghosts.filter(([, , label]) => label);
  for (const [cell] of turned) painter.draw(cell, plate, "tile", { opacity: 0.86 });
  for (const cell of marks.group) painter.draw(cell, plate, "hint", { opacity: 0.22 });
  for (const cell of [...marks.witnesses, ...labelled.map(([each]) => each)])
    painter.draw(cell, plate, "hint", { width: 0.025 });
  for (const [cell, tile] of asTiles(board, marks.path)) {
    for (const [colour, width] of [
      ["tile", 0.11],
      ["hint", 0.06],
    ])
      painter.draw(cell, (part) => pipes(part, tile), colour, { width });
  }
  for (const [cell, tile] of turned) {
    painter.draw(cell, (part) => pipes(part, tile), "hint", { width: 0.12 });
    if (isEnd(tile)) painter.draw(cell, (part) => capOf(board, part), "hint");
  }
  painter.draw(marks.target, plate, "hint", { width: 0.055, dash: [0.13, 0.09] });
  for (const side of marks.earlier) drawMark(painter, side, "hint", 0.5);
  const known = [
    ...marks.pipes.map((link) => [...link, true]),
    ...marks.blanks.map((link) => [...link, false]),
  ];
  for (const side of [...marks.found, ...known]) drawMark(painter, side, "hint");
  for (const link of marks.barred) drawCross(painter, link, "hint");
  for (const [cell, , label] of labelled) painter.label(cell, label, "hint", -0.85);
  if (marks.dead_end === null) return;
  painter.draw(marks.dead_end, plate, "warning", { width: 0.055 });
  painter.label(marks.dead_end, "!", "warning", 0.85);
}
