// Walking round the table with a finger, a mouse or the arrow keys.

const RADIANS_A_PIXEL = 0.011;
const TAP_PX = 8;
const GLIDE_MS = 140;
export const STEP = Math.PI / 4;

/** @type {Record<string, [yaw: number, pitch: number] | undefined>} */
const KEYS = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, 0.25],
  ArrowDown: [0, -0.25],
};

/**
 * @param {HTMLElement} node
 * @param {object} walker
 * @param {(yaw: number, pitch: number, atOnce?: boolean) => void} walker.walk
 * @param {(x: number, y: number) => void} walker.tap
 */
export function listenForWalking(node, { walk, tap }) {
  /** @type {{ last: PointerEvent, movedPx: number, speed: number } | null} */
  let drag = null;

  node.addEventListener("pointerdown", (event) => {
    if (drag || event.button !== 0) return;
    drag = { last: event, movedPx: 0, speed: 0 };
    node.setPointerCapture(event.pointerId);
  });
  node.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.last.pointerId) return;
    const [dx, dy] = [event.clientX - drag.last.clientX, event.clientY - drag.last.clientY];
    drag.speed = (drag.speed + dx / Math.max(8, event.timeStamp - drag.last.timeStamp)) / 2;
    drag.movedPx += Math.hypot(dx, dy);
    drag.last = event;
    walk(-dx * RADIANS_A_PIXEL, (dy * RADIANS_A_PIXEL) / 2, true);
  });
  node.addEventListener("pointerup", (event) => {
    if (event.pointerId !== drag?.last.pointerId) return;
    const flung = event.timeStamp - drag.last.timeStamp < 60;
    if (drag.movedPx < TAP_PX) tap(event.clientX, event.clientY);
    else if (flung) walk(-drag.speed * GLIDE_MS * RADIANS_A_PIXEL, 0);
  });
  node.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId === drag?.last.pointerId) drag = null;
  });
  node.addEventListener("keydown", (event) => walkByKey(event, walk));
}

/**
 * @param {KeyboardEvent} event
 * @param {(yaw: number, pitch: number) => void} walk
 */
export function walkByKey(event, walk) {
  const step = KEYS[event.key];
  if (!step) return;
  event.preventDefault();
  walk(...step);
}
