// The field for an answer. What is typed is saved as a draft, which counts if time runs out.

import { h, icon, keep, oneAtATime, play, shake, t, toast } from "../../../../web/kit.js";

/** @import { Stage } from "../../../../web/screen.d.ts" */
/** @import { HallScene } from "./frame.js" */

/** Each save is stored, so only the clock's last seconds save nearly every key. */
const SAVE_GAP_MS = 1000;
const LATE_SAVE_GAP_MS = 200;
const LATE_MS = 2500;

/**
 * The field while this seat may answer, and then the answer that it gave.
 * @param {Stage<any>} stage
 * @param {() => HallScene} latest
 * @param {{ game: string, longest: number, rows?: number }} shape With `rows`, the text wraps.
 */
export function writer(stage, latest, shape) {
  const { view, canAct, seat } = latest();
  if (canAct) return keep(`round ${view.round}`, () => form(stage, latest, shape), focusOnce);
  return seat !== null && view.mine && h("p.hall-said.display", { dir: "auto" }, view.mine);
}

/**
 * @param {HallScene} before
 * @param {HallScene} now
 * @param {string} game
 */
export function mentionDraft(before, { events, seat }, game) {
  const isLate = events.some((it) => it.type === "timed_out" && it.seats.includes(seat ?? -1));
  if (isLate && before.view.mine) toast(t(`${game}.draft_counts`));
}

/** @param {{ node: Node, field: HTMLElement | null }} made */
function focusOnce(made) {
  made.field?.focus({ preventScroll: true });
  made.field = null;
}

/**
 * @param {Stage<any>} stage
 * @param {() => HallScene} latest
 * @param {{ game: string, longest: number, rows?: number }} shape
 */
function form(stage, latest, { game, longest, rows }) {
  const { view } = latest();
  const sending = oneAtATime(stage.act);
  let saved = stage.unsent().at(-1)?.text ?? view.mine;
  let timer = 0;

  // Half of an emoji, cut off by the length limit, is not valid JSON text.
  const typed = () => field.value.replace(/\p{Surrogate}/gu, "");

  async function save() {
    const isDue = node.isConnected && !sending.pending && typed() !== saved;
    saved = typed();
    if (isDue) await stage.act({ type: "answer", text: saved, draft: true });
    timer = 0;
    if (typed() !== saved) saveSoon();
  }

  function saveSoon() {
    const isLate = (latest().countdown?.leftMs() ?? Infinity) < LATE_MS;
    if (!timer) timer = setTimeout(save, isLate ? LATE_SAVE_GAP_MS : SAVE_GAP_MS);
    showState();
  }

  function showState() {
    left.textContent = field.value.length > longest * 0.7 ? `${longest - field.value.length}` : "";
    pass.hidden = !!field.value.trim();
    send.hidden = !pass.hidden;
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (!typed().trim()) return shake(field);
    play("pop");
    sending.run({ type: "answer", text: typed() });
  }

  const field = h(rows ? "textarea.field" : "input.field", {
    rows,
    maxlength: longest,
    lang: view.question.language,
    dir: "auto",
    placeholder: t(`${game}.placeholder`),
    "aria-label": t(`${game}.field`),
    autocomplete: "off",
    enterkeyhint: "send",
    oninput: saveSoon,
    onblur: save,
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && submit(event),
  });
  const left = h("span.hall-left", { "aria-hidden": true });
  const send = h("button.button.primary", { type: "submit" }, icon("check"), t(`${game}.send`));
  const onclick = () => sending.run({ type: "answer", text: "" });
  const pass = h("button.button.quiet", { onclick }, t(`${game}.pass`));
  const node = h("form.hall-form", { onsubmit: submit }, field, left, send, pass);
  field.value = saved;
  showState();
  return { node, field };
}
