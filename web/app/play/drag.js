// A mouse, a pen or one finger on the board, as a trail of points that leaves no square out.

/** @import { Spot, View } from "./types.js" */

/** From one point of the trail to the next, in squares. */
const STEP = 0.2;

/**
 * @param {View} view
 * @param {(start: Spot, isOther: boolean) => { move(spot: Spot): void, end(): void }} begin
 * @param {AbortSignal} signal
 */
export function drag(view, begin, signal) {
  /** @type {{ pointer: number, last: Spot, stroke: ReturnType<typeof begin> } | undefined} */
  let held;
  const { element } = view;
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (event) => {
    // A second finger is for moving the board.
    if (!event.isPrimary || event.button === 1 || view.wouldZoom(event)) held = undefined;
    else {
      const last = view.spotOf(event);
      held = { pointer: event.pointerId, last, stroke: begin(last, event.button === 2) };
    }
  });
  const move = (/** @type {PointerEvent} */ event) => {
    if (held?.pointer !== event.pointerId) return;
    const [from, to] = [held.last, view.spotOf(event)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP);
    for (let step = 1; step <= steps; step++)
      held.stroke.move(from.map((it, axis) => it + ((to[axis] - it) * step) / steps));
    held.last = to;
  };
  const end = (/** @type {PointerEvent} */ event) => {
    if (held?.pointer !== event.pointerId) return;
    if (event.type === "pointerup") held.stroke.end();
    held = undefined;
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
