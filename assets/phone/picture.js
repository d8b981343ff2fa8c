// Draws the board as the window does: its frame, plates, pipes, walls and marks.

import { NOWHERE } from "./board.js";
import { LIVE_WIDTH, drawMark, drawOverlay, drawSource, isEnd } from "./overlay.js";
import { Painter } from "./painter.js";
import { apothem, edge, knob, padlock, pipes, plate, polygon } from "./shapes.js";

const [DEAD_WIDTH, DRAWING_WIDTH] = [0.145, 0.32];
const LAMP_CORE = 0.56; // The part of an end that lights up is this share of it.
const SMALLEST_DETAILED = 26; // A tile of fewer pixels has no padlock.
const FADED = 0.25; // A mark that only repeats what a lock says has this opacity.

/** A picture serves for as long as the view stays where it is. */
export class Picture {
  #painter;
  #game;
  #looks = [];
  #overlaid = [];

  constructor(canvas, view, game) {
    this.#painter = new Painter(canvas, view);
    this.#game = game;
  }

  /**
   * Draws again only what has changed. By cell, `lags` holds the steps that a turning tile has yet
   * to go, and `glows` holds how brightly the passing flow lights it. The flow has yet to reach the
   * cells that are `waiting`.
   */
  draw(advice, { lags, glows, waiting }) {
    const [painter, game] = [this.#painter, this.#game];
    const { solved, live } = game.flow;
    const overlay = new Recorder();
    if (!solved) drawOverlay(overlay, game, advice);
    const drawn = (solved && advice.win?.drawn) || []; // The board's maker drew these exits.
    const changed = [];
    const isLive = (cell) => live[cell] && !waiting.has(cell) && !drawn.length;
    for (const cell of painter.cells) {
      const tile = [game.tiles[cell], game.locks[cell], Number(isLive(cell)), game.marks[cell]];
      const look = [tile, cell === game.source, solved, lags.get(cell), glows.get(cell)].join();
      if (look !== this.#looks[cell]) changed.push(cell);
      this.#looks[cell] = look;
    }
    painter.repaint([...new Set([...changed, ...this.#overlaid, ...overlay.cells])], (cells) => {
      drawFrame(painter, game, cells);
      for (const cell of cells) drawPlate(painter, game, cell);
      for (const cell of cells)
        drawTile(painter, game, cell, isLive(cell), lags.get(cell), glows.get(cell));
      for (const cell of cells.filter((each) => drawn[each])) {
        const width = game.board.tiling.unit * DRAWING_WIDTH;
        painter.draw(cell, (part) => pipes(part, drawn[cell]), "hint", { width });
      }
      for (const cell of cells) drawWallsAndMarks(painter, game, cell);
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

/**
 * Lays a wide line along the border, and rubs out its middle and whatever lies on the tiles. What
 * is left keeps one distance from the board, and so cannot cross itself at an inner corner.
 */
function drawFrame(painter, { board, flow }, cells) {
  const border = cells.flatMap((cell) =>
    board.adjacent[cell].flatMap((other, side) => (other === NOWHERE ? [[cell, side]] : [])),
  );
  if (!border.length) return;
  const strokeBorder = (colour, width) => {
    for (const [cell, side] of border)
      painter.draw(cell, (part) => edge(part, side), colour, { width, round: true });
  };
  strokeBorder(flow.solved ? "live" : "frame", 0.17);
  strokeBorder("background", 0.09);
  for (const cell of cells) painter.draw(cell, polygon, "background");
}

const showsLock = (game, cell) => game.locks[cell] && !game.flow.solved;

function plateColour(game, cell) {
  const { shade } = game.board.part(cell);
  return showsLock(game, cell) ? ["locked", "shadow", shade / 2] : ["tile", "shadow", shade];
}

function drawPlate(painter, game, cell) {
  painter.draw(cell, plate, plateColour(game, cell));
  painter.draw(cell, plate, "tile-edge", { width: 1 / painter.tileSize });
}

function drawTile(painter, game, cell, isLive, lag = 0, glow = 0) {
  const { board } = game;
  const tile = game.tiles[cell];
  const isLamp = isEnd(tile) && cell !== game.source;
  const colour = isLive ? ["live", "glow", glow] : "dead";
  const width = board.tiling.unit * (isLive ? LIVE_WIDTH : DEAD_WIDTH);
  const angle = (-2 * Math.PI * lag) / board.sides(cell);
  if (glow) painter.draw(cell, plate, "live", { opacity: 0.35 * glow });
  if (isLamp && isLive) painter.shine(cell, apothem, "live");
  painter.draw(cell, (part) => pipes(part, tile), colour, { width, angle });
  if (cell === game.source) drawSource(painter, game, colour, plateColour(game, cell));
  if (isLamp) {
    const core = (part) => knob(part, board.tiling, LAMP_CORE);
    painter.draw(cell, (part) => knob(part, board.tiling), colour, { angle });
    painter.draw(cell, core, isLive ? "lamp" : "unlit", { angle });
  }
  if (showsLock(game, cell) && painter.tileSize >= SMALLEST_DETAILED)
    painter.draw(cell, padlock, "dead", { width: 0.028 });
}

function drawWallsAndMarks(painter, game, cell) {
  const { board, flow } = game;
  board.adjacent[cell].forEach((other, side) => {
    if (other === NOWHERE) return;
    if (board.neighbours[cell][side] === NOWHERE) {
      painter.draw(cell, (part) => edge(part, side), "text", { width: 0.1, round: true });
    } else if (game.marks[cell] && !flow.solved && board.firstEnd(cell, side)[0] === cell) {
      const isPipe = game.mark(cell, side);
      const opacity = game.isRedundant(cell, side) ? FADED : 1;
      if (isPipe !== null) drawMark(painter, [cell, side, isPipe], "cursor", opacity);
    }
  });
}
