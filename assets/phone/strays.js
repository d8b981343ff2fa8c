// A tap that was meant for one thing must not land on another that has just taken its place. That
// happens to the second half of a double tap, and to one tap too many as a board is won. The window
// has the same rule, in ui/kit/controls.py.

const DOUBLE_TAP_MS = 450;
const AFTER_A_WIN_MS = 1000;
const SAME_PLACE = 24; // A finger that comes down within this many pixels has not moved on.

let last = { time: -Infinity };
let hasWon = false;

/** A board has just been won, perhaps by the player's last tap or key. */
export function noteWin() {
  hasWon = true;
}

function isStray(event) {
  const { timeStamp: time, key, clientX: x, clientY: y } = event;
  const button = event.target.closest("button");
  const isRepeat = key ? key === last.key : Math.hypot(x - last.x, y - last.y) <= SAME_PLACE;
  if (hasWon && isRepeat && time - last.time < AFTER_A_WIN_MS) {
    last.time = time; // For as long as the player hammers away, nothing gets through.
    return true;
  }
  const isDouble = !key && isRepeat && last.button && time - last.time < DOUBLE_TAP_MS;
  if (isDouble && !(button === last.button && button.dataset.repeats === "yes")) return true;
  [last, hasWon] = [{ time, key, x, y, button }, false];
  return false;
}

/** Only a button that is marked `data-repeats`, such as Undo, takes both halves of a double tap. */
export function dropStrayPresses() {
  let isDropped = false;
  const drop = (event) => {
    event.stopPropagation();
    event.preventDefault();
  };
  const judge = (event) => (isDropped = event.isPrimary !== false && isStray(event)) && drop(event);
  document.addEventListener("pointerdown", judge, true);
  document.addEventListener(
    "keydown",
    (event) => ["Enter", " "].includes(event.key) && judge(event),
    true,
  );
  document.addEventListener("click", (event) => event.detail && isDropped && drop(event), true);
}
