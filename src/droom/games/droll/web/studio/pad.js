// The large face that is drawn on. It follows one pointer at a time, of any kind.

import { h, t } from "../../../../web/kit.js";
import { inkLayer } from "../face.js";
import { FACE_SIZE } from "../limits.js";
import { between, startLine, touches } from "./line.js";

/** @import { Face, Line } from "../types.d.ts" */
/** @import { Point } from "./line.js" */

/** @typedef {{ move(point: Point): void, end(): void }} Gesture */

const ERASER_REACH = 40;
/** A long line is sent in parts, so that a reload or the clock can cost only its very end. */
const SAVE_EVERY_MS = 700;

/**
 * @param {object} owner
 * @param {() => "pen" | "eraser" | null} owner.tool Null when nothing may be drawn.
 * @param {(part: { points: Line, continues: boolean }) => void} owner.drawn
 * @param {(lines: number[]) => void} owner.erased
 */
export function createPad({ tool, drawn, erased }) {
  const [dry, wet] = [inkLayer(), inkLayer()];
  wet.node.classList.add("droll-wet");
  const rubber = h("span.droll-rubber", { hidden: true });
  const label = { role: "img", "aria-label": t("droll.draw.pad") };
  const node = h("div.droll-pad", label, dry.node, wet.node, rubber);
  /** @type {Face} */
  let face = [];
  /** @type {{ pointer: number, gesture: Gesture } | null} */
  let held = null;

  /** @param {PointerEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = dry.node.getBoundingClientRect();
    /** @param {number} share */
    const onFace = (share) => Math.min(1, Math.max(0, share)) * FACE_SIZE;
    return [onFace((clientX - left) / width), onFace((clientY - top) / height)];
  }

  /** @param {Point} first @returns {Gesture} */
  function pen(first) {
    const line = startLine(first);
    /** @param {boolean} last */
    const save = (last) => {
      const part = line.take(last);
      if (part.points.length) drawn(part);
      wet.draw(last ? [] : [line.preview()]);
    };
    const timer = setInterval(save, SAVE_EVERY_MS, false);
    return {
      move(point) {
        line.extend(point);
        wet.draw([line.preview()]);
      },
      end() {
        clearInterval(timer);
        save(true);
      },
    };
  }

  /** @param {Point} first @returns {Gesture} */
  function eraser(first) {
    /** @type {Set<number>} */
    const rubbed = new Set();
    let last = first;
    return {
      move(point) {
        const steps = Math.ceil(Math.hypot(point[0] - last[0], point[1] - last[1]) / ERASER_REACH);
        for (let step = 0; step <= steps; step++) {
          const spot = between(point, last, step / (steps || 1));
          for (const [at, line] of face.entries()) {
            if (touches(line, spot, ERASER_REACH)) rubbed.add(at);
          }
        }
        last = point;
        dry.draw(face.filter((_, at) => !rubbed.has(at)));
        const [left, top] = point.map((value) => `${(100 * value) / FACE_SIZE}%`);
        Object.assign(rubber.style, { left, top });
        rubber.hidden = false;
      },
      end() {
        rubber.hidden = true;
        if (rubbed.size) erased([...rubbed]);
      },
    };
  }

  /** End the line or the rubbing that is under way. */
  function lift() {
    const gesture = held?.gesture;
    held = null;
    gesture?.end();
  }

  node.addEventListener("pointerdown", (event) => {
    // A hand often lands on the glass just before the pen that it holds.
    if (event.pointerType === "pen") lift();
    const using = held || event.button !== 0 ? null : tool();
    if (!using) return;
    event.preventDefault();
    node.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    held = { pointer: event.pointerId, gesture: (using === "pen" ? pen : eraser)(point) };
    held.gesture.move(point);
  });
  node.addEventListener("pointermove", (event) => {
    if (event.pointerId !== held?.pointer) return;
    // Plain HTTP has no coalesced events.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const point of (samples.length ? samples : [event]).map(pointOf)) held.gesture.move(point);
  });
  for (const ending of /** @type {const} */ (["pointerup", "lostpointercapture"])) {
    node.addEventListener(ending, (event) => event.pointerId === held?.pointer && lift());
  }
  // A finger that rests would otherwise bring up a menu or iOS's magnifier.
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  node.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  return {
    node,
    lift,
    /** @param {Face} lines */
    show(lines) {
      if (lines === face) return;
      face = lines;
      dry.draw(lines);
    },
  };
}
