// The drawing phase for a player: one large face, six small ones, and the tools.

import {
  animate,
  h,
  icon,
  keep,
  play,
  pop,
  recall,
  remember,
  rovingFocus,
  shake,
  t,
  toast,
} from "../../../../web/kit.js";
import { artistsOf } from "../crews.js";
import { ink } from "../face.js";
import { ownColour, portraitOf } from "../marks.js";
import { readiness, waitingLine } from "../waiting.js";
import { openDraft } from "./draft.js";
import { createPad } from "./pad.js";

/** @import { IconName } from "../../../../web/kit.js" */
/** @import { Panel, Setting } from "../types.d.ts" */

const INK_LOW = 0.8;
/** Short of the server's bound by more than a part of a line, so that none is refused. */
const INK_OUT = 0.98;

/**
 * @param {Setting} setting
 * @returns {Panel}
 */
export function openStudio({ stage, root, latest, redraw, signal }) {
  const { view } = latest();
  const faces = [...Array(view.faces).keys()];
  const die = [view.draft, ...view.card].join();
  /** @type {number} */
  let face = recall("droll.face")?.die === die ? recall("droll.face").face : 0;
  let tool = /** @type {"pen" | "eraser"} */ ("pen");
  const draft = openDraft(stage, view.draft ?? "", redraw);
  const ready = readiness(stage, redraw);
  const inkUsed = () => draft.bytes() / view.ink_bytes;
  const pad = createPad({
    tool: () => (tool === "pen" && inkUsed() > INK_OUT ? null : tool),
    drawn({ points, continues }) {
      if (signal.aborted || inkUsed() > INK_OUT) return;
      draft.edit({ type: "stroke", face, points, ...(continues && { continues }) });
    },
    erased: (lines) => signal.aborted || draft.edit({ type: "erase", face, lines }),
  });

  function tree() {
    pad.show(draft.lines(face));
    pad.node.dataset.tool = tool;
    const group = { role: "group", "aria-label": t("droll.draw.faces"), onrender: rovingFocus };
    const mates = view.crews.flatMap(artistsOf).filter((seat) => seat !== view.seat);
    const thumbs = h("div.droll-thumbs", group, faces.map(thumb), mates.map(mate));
    const style = ownColour(latest());
    return h("div.droll-studio", { style }, easel(), thumbs, tools(), foot());
  }

  function easel() {
    const first = view.faces < 6 ? "droll.crew.prompt" : "droll.draw.prompt";
    const advice = view.faces > 1 && faces.some(draft.canUndo) ? "droll.draw.another" : first;
    const level = inkUsed() > INK_OUT ? "droll.ink.out" : "droll.ink.low";
    const block = h(
      "div.droll-block",
      null,
      keep(pad.node),
      !draft.lines(face).length &&
        h("p.droll-pad-prompt", null, t(advice, { n: face + 1, count: view.faces })),
      h("p.droll-ink-warning", { role: "status" }, inkUsed() > INK_LOW && t(level)),
    );
    return h("div.droll-easel", null, block);
  }

  /** @param {number} number */
  function thumb(number) {
    const [lines, n] = [draft.lines(number), number + 1];
    const attributes = {
      class: { blank: !lines.length },
      "data-number": n,
      "data-meaning": n,
      "aria-label": t(`droll.draw.face.${lines.length ? "drawn" : "blank"}`, { n }),
      "aria-pressed": number === face,
      onclick: () => turnTo(number),
    };
    return h("button.droll-face", attributes, ink(lines));
  }

  /** A face that someone else is drawing. @param {number} seat */
  function mate(seat) {
    const label = t("droll.crew.face", { name: latest().players[seat].name });
    const spoken = { role: "img", "aria-label": label, title: label };
    return h("span.droll-face.busy", spoken, portraitOf(latest(), seat));
  }

  function tools() {
    const isBlank = !draft.lines(face).length;
    return h(
      "div.droll-tools",
      null,
      toolButton("pencil", "pen", () => hold("pen"), { "aria-pressed": tool === "pen" }),
      toolButton("eraser", "eraser", () => hold("eraser"), { "aria-pressed": tool === "eraser" }),
      toolButton("undo", "undo", undo, { "aria-disabled": !draft.canUndo(face) }),
      toolButton("trash", "clear", clear, { "aria-disabled": isBlank }),
      view.faces > 1 &&
        toolButton("copy", "copy", copy, { "aria-disabled": draft.copyUsed() || isBlank }),
    );
  }

  /** @type {(picture: IconName, name: string, use: (button: Element) => void, state: object) => HTMLElement} */
  function toolButton(picture, name, use, state) {
    const onclick = (/** @type {any} */ event) => {
      pad.lift();
      play("tap");
      use(event.currentTarget);
    };
    return h("button.droll-tool", { ...state, onclick }, icon(picture), t(`droll.tool.${name}`));
  }

  /** Until the die is full, the way on stands out more than Done does. */
  function foot() {
    const [scene, blank] = [latest(), nextBlank()];
    const onclick = () => turnTo(nextBlank() ?? face);
    return h(
      "div.droll-foot",
      { class: { unfinished: blank !== undefined } },
      ready.isOn(scene) || blank === undefined || blank === face
        ? waitingLine(scene, t("droll.draw.rule"))
        : h("button.button.primary.droll-onward", { onclick }, t("droll.draw.next"), icon("next")),
      ready.button(scene, "droll.draw.done", "droll.draw.resume"),
    );
  }

  /** @param {typeof tool} wanted */
  function hold(wanted) {
    tool = wanted;
    redraw();
  }

  function undo() {
    if (draft.canUndo(face)) draft.edit({ type: "undo", face });
  }

  function clear() {
    if (draft.lines(face).length) draft.edit({ type: "clear", face });
  }

  /** The first blank face from this one on. */
  function nextBlank() {
    return [...faces.slice(face), ...faces].find((number) => !draft.lines(number).length);
  }

  /** @param {Element} button */
  function copy(button) {
    const blank = nextBlank();
    const reason = draft.copyUsed() ? "used" : blank === face ? "blank" : "full";
    if (draft.copyUsed() || blank === face || blank === undefined) {
      shake(button);
      return toast(t(`droll.copy.${reason}`));
    }
    draft.edit({ type: "copy", source: face, face: blank });
    turnTo(blank);
    pop(root.querySelectorAll(".droll-thumbs .droll-face")[blank]);
  }

  /** @param {number} number */
  function turnTo(number) {
    if (number === face) return;
    pad.lift();
    const swing = `perspective(60em) rotateY(${number > face ? 55 : -55}deg)`;
    [face, tool] = [number, "pen"];
    remember("droll.face", { die, face });
    redraw();
    play("card");
    animate(pad.node, { transform: [swing, "perspective(60em) rotateY(0deg)"] }, { duration: 170 });
  }

  /** @param {KeyboardEvent} event */
  function undoByKey(event) {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    pad.lift();
    undo();
  }
  addEventListener("keydown", undoByKey, { signal });
  signal.addEventListener("abort", pad.lift);

  return {
    tree,
    update() {
      draft.catchUp();
      // A pause has taken the pad from under the finger. The line is sent when play goes on.
      if (!latest().canAct) pad.lift();
    },
  };
}
