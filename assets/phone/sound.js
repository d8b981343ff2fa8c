// The notes of lamps that light, and the chord of a win. They are those of ui/board/sound.py.

const MIDDLE_C = 261.63;
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31];
const CHORD = [12, 16, 19, 24];
const MOST_NOTES = 5;

let context;

function pluck(semitones, seconds, delay) {
  const [tone, volume] = [context.createOscillator(), context.createGain()];
  const start = context.currentTime + delay;
  tone.frequency.value = MIDDLE_C * 2 ** (semitones / 12);
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.09, start + 0.003);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** `delays` says in how many milliseconds each lamp lights. */
export function soundFor({ flow, tiles, isWon }, delays) {
  if (!delays.length || !window.AudioContext) return;
  context ??= new AudioContext();
  context.resume();
  if (isWon) CHORD.forEach((note, index) => pluck(note, 1.1, 0.07 * index));
  if (flow.solved) return;
  const lowest = Math.round((flow.count / tiles.length) * (SCALE.length - MOST_NOTES));
  const moments = [...new Set(delays)].sort((one, other) => one - other).slice(0, MOST_NOTES);
  moments.forEach((delay, index) => pluck(SCALE[lowest + index], 0.35, delay / 1000));
}
