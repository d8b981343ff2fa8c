// Tells apart what fingers and the mouse do on the board: a tap, a long press, a swipe or a pinch.

const SLACK = 12; // A tap may slip by this many pixels.
const LONG_PRESS_MS = 450;

/**
 * `on.hold` and `on.dragStart` return what to call for each further point, if anything. `on.lift`
 * is called only if a drag ends by the finger being lifted, and `on.rest` however it ends.
 */
export function followGestures(widget, on) {
  const pointers = new Map();
  let press = null;
  const pixelOf = (event) => {
    const box = widget.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const middle = (points) => [0, 1].map((axis) => (points[0][axis] + points[1][axis]) / 2);

  widget.addEventListener("pointerdown", (event) => {
    clearTimeout(press?.timer);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pixelOf(event));
    const mine = (press = pointers.size === 1 ? { at: pixelOf(event), drag: null } : null);
    if (mine && !event.button)
      mine.timer = setTimeout(() => (mine.drag = on.hold(mine.at)), LONG_PRESS_MS);
  });

  window.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [before, from, to] = [
      [...pointers.values()],
      pointers.get(event.pointerId),
      pixelOf(event),
    ];
    const after = [...pointers.set(event.pointerId, to).values()];
    if (after.length > 1)
      on.pinch(gap(...after) / Math.max(1, gap(...before)), middle(before), middle(after));
    else if (press?.drag) press.drag(from, to);
    else if (press && gap(press.at, to) > SLACK) {
      clearTimeout(press.timer);
      (press.drag = on.dragStart(press.at))(press.at, to);
    }
  });

  for (const type of ["pointerup", "pointercancel"]) {
    window.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      clearTimeout(press?.timer);
      const isLifted = press && type === "pointerup";
      if (isLifted && press.drag) on.lift();
      if (isLifted && !press.drag) on.tap(press.at, event);
      else on.rest();
      press = null;
    });
  }

  widget.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      on.pinch(Math.exp(-event.deltaY / 400), pixelOf(event), pixelOf(event));
      on.rest();
    },
    { passive: false },
  );
  // Left alone, these open a menu, zoom the page, or take a swipe to the right for Back.
  for (const type of ["contextmenu", "gesturestart", "touchmove"])
    widget.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}
