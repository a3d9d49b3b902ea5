// The drawing phase for a player: one large face, six small ones, and the tools.

import {
  animate,
  h,
  icon,
  keepFocus,
  play,
  pop,
  rovingFocus,
  setAttributes,
  shake,
  t,
  toast,
} from "../../../../web/kit.js";
import { inkLayer } from "../face.js";
import { dieColour } from "../marks.js";
import { isReady, readyButton, waitingLine } from "../waiting.js";
import { openDraft } from "./draft.js";
import { createPad } from "./pad.js";

/** @import { Panel, Scene, Stage } from "../types.d.ts" */

const FACES = [0, 1, 2, 3, 4, 5];
const INK_LOW = 0.8;
/** Short of the server's bound by more than a part of a line, so that none is refused. */
const INK_OUT = 0.98;

/**
 * @param {Stage} stage
 * @param {Scene} first
 * @returns {Panel}
 */
export function openStudio(stage, { view }) {
  let face = 0;
  let tool = /** @type {"pen" | "eraser"} */ ("pen");
  let open = true;
  let ready = false;
  const draft = openDraft(stage, view.draft ?? "", render);
  const inkUsed = () => draft.bytes() / view.ink_bytes;
  const pad = createPad({
    tool: () => (tool === "pen" && inkUsed() > INK_OUT ? null : tool),
    drawn({ points, continues }) {
      if (!open || inkUsed() > INK_OUT) return;
      draft.edit({ type: "stroke", face, points, ...(continues && { continues }) });
    },
    erased: (lines) => open && draft.edit({ type: "erase", face, lines }),
  });
  const prompt = h("p.droll-pad-prompt");
  const warning = h("p.droll-ink-warning", { role: "status" });

  const thumbs = FACES.map((number) => {
    const ink = inkLayer();
    const attributes = { "data-number": number + 1, onclick: () => turnTo(number) };
    const button = h("button.droll-face", attributes, ink.node);
    return { ink, button };
  });
  const strip = h(
    "div.droll-thumbs",
    { role: "group", "aria-label": t("droll.draw.faces") },
    thumbs.map(({ button }) => button),
  );
  rovingFocus(strip);

  const tools = {
    pen: toolButton("pencil", "pen", () => hold("pen")),
    eraser: toolButton("eraser", "eraser", () => hold("eraser")),
    undo: toolButton("undo", "undo", undo),
    clear: toolButton("trash", "clear", () => {
      if (draft.lines(face).length) draft.edit({ type: "clear", face });
    }),
    copy: toolButton("copy", "copy", copy),
  };
  const done = readyButton(stage, "droll.draw.done", "droll.draw.resume");
  const waiting = waitingLine(t("droll.draw.rule"));
  const onward = h(
    "button.button.primary.droll-onward",
    { onclick: () => keepFocus(node, () => turnTo(nextBlank() ?? face)) },
    t("droll.draw.next"),
    icon("next"),
  );
  const node = h(
    "div.droll-studio",
    { style: dieColour(view.seat ?? 0) },
    h("div.droll-easel", null, h("div.droll-block", null, pad.node, prompt, warning)),
    strip,
    h("div.droll-tools", null, Object.values(tools)),
    h("div.droll-foot", null, waiting.node, onward, done.node),
  );

  /** @type {(picture: Parameters<typeof icon>[0], name: string, use: () => void) => HTMLElement} */
  function toolButton(picture, name, use) {
    const onclick = () => {
      pad.lift();
      play("tap");
      use();
    };
    return h("button.droll-tool", { onclick }, icon(picture), t(`droll.tool.${name}`));
  }

  /** @param {typeof tool} wanted */
  function hold(wanted) {
    tool = wanted;
    render();
  }

  function undo() {
    if (draft.canUndo(face)) draft.edit({ type: "undo", face });
  }

  /** The first blank face from this one on. */
  function nextBlank() {
    return [...FACES.slice(face), ...FACES].find((number) => !draft.lines(number).length);
  }

  function copy() {
    const blank = nextBlank();
    const reason = draft.copyUsed() ? "used" : blank === face ? "blank" : "full";
    if (draft.copyUsed() || blank === face || blank === undefined) {
      shake(tools.copy);
      return toast(t(`droll.copy.${reason}`));
    }
    draft.edit({ type: "copy", source: face, face: blank });
    turnTo(blank);
    pop(thumbs[blank].button);
  }

  /** @param {number} number */
  function turnTo(number) {
    if (number === face) return;
    pad.lift();
    const swing = `perspective(60em) rotateY(${number > face ? 55 : -55}deg)`;
    [face, tool] = [number, "pen"];
    render();
    play("card");
    animate(pad.node, { transform: [swing, "perspective(60em) rotateY(0deg)"] }, { duration: 170 });
  }

  function render() {
    const lines = draft.lines(face);
    pad.show(lines);
    pad.node.dataset.tool = tool;
    const untouched = !FACES.some(draft.canUndo);
    prompt.textContent = t(untouched ? "droll.draw.prompt" : "droll.draw.another", { n: face + 1 });
    prompt.hidden = lines.length > 0;
    // Until the die is full, the way on stands out more than Done does.
    const blank = nextBlank();
    node.classList.toggle("unfinished", blank !== undefined);
    onward.hidden = ready || blank === undefined || blank === face;
    waiting.node.hidden = !onward.hidden;
    for (const [number, { ink, button }] of thumbs.entries()) {
      const drawing = draft.lines(number);
      ink.draw(drawing);
      const label = t(`droll.draw.face.${drawing.length ? "drawn" : "blank"}`, { n: number + 1 });
      setAttributes(button, { "aria-label": label, "aria-pressed": number === face });
      button.classList.toggle("blank", !drawing.length);
    }
    setAttributes(tools.pen, { "aria-pressed": tool === "pen" });
    setAttributes(tools.eraser, { "aria-pressed": tool === "eraser" });
    setAttributes(tools.undo, { "aria-disabled": !draft.canUndo(face) });
    setAttributes(tools.clear, { "aria-disabled": !lines.length });
    setAttributes(tools.copy, { "aria-disabled": draft.copyUsed() || !lines.length });
    const level = inkUsed() > INK_OUT ? "droll.ink.out" : "droll.ink.low";
    const note = inkUsed() > INK_LOW ? t(level) : "";
    if (warning.textContent !== note) warning.textContent = note;
  }

  /** @param {KeyboardEvent} event */
  function undoByKey(event) {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    pad.lift();
    undo();
  }
  addEventListener("keydown", undoByKey);

  return {
    node,
    update(scene) {
      ready = isReady(scene);
      draft.catchUp();
      render();
      done.update(scene);
      waiting.update(scene);
    },
    destroy() {
      open = false;
      pad.lift();
      removeEventListener("keydown", undoByKey);
    },
  };
}
