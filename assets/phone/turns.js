// Judges a game's turns as play/session/turns.py does. Going round one way is no waste, and
// whatever goes beyond one trip home is.

import { KIND, changesIn } from "./game.js";

function tripOf(board, cell) {
  const tile = board.first[cell];
  const period = [1, 2, 3, 4, 6, 8].find((by) => board.turned(cell, tile, by) === tile);
  return { period, made: 0, clockwise: 0 };
}

const isWasteful = ({ period, made, clockwise }) => made > Math.abs(clockwise) % period;

/** After a Jumble the answer is always no. */
export function wastesNoTurn({ board, moves, done }) {
  const trips = board.first.map((_, cell) => tripOf(board, cell));
  for (const move of moves.slice(0, done)) {
    const kind = move[0];
    for (const [cell, by] of changesIn(move).filter(([, turns]) => turns)) {
      const trip = trips[cell];
      if (kind === KIND.jumble) return false;
      if (kind === KIND.restart || kind === KIND.back) {
        trip.clockwise = (trip.clockwise + by) % trip.period ? trip.clockwise + by : 0;
      } else {
        trip.made += Math.abs(by);
        trip.clockwise += by;
      }
    }
  }
  return !trips.some(isWasteful);
}
