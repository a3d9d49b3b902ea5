// Modal dialogs: a sheet at the foot of a phone, a card in the middle of anything larger.

import { closeOnBack } from "./back.js";
import { h } from "./dom.js";
import { rovingFocus } from "./focus.js";
import { iconButton } from "./icons.js";
import { t } from "./messages.js";
import { raiseNotices } from "./notices.js";
import { render } from "./render.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Dialog
 * @property {HTMLElement} body `render` into it to keep the dialog current.
 * @property {() => void} close
 * @property {Promise<void>} closed
 */

/**
 * Open a dialog. Escape, Back, its cross and a tap outside all close it, and focus goes back.
 * The first element with `autofocus` takes the focus, or else the title.
 * @param {object} dialog
 * @param {string} dialog.title
 * @param {Child} [dialog.body]
 * @param {string} [dialog.className] Dialogs lie outside the stage, so pass the game's own class.
 * @param {AbortSignal} [dialog.signal] Closes it, as when the turn has passed.
 * @param {boolean} [dialog.fullScreen] A page of its own, which stays when the room moves on.
 * @param {() => boolean} [dialog.hasDraft] Whether closing would lose something typed, and so asks.
 * @returns {Dialog}
 */
export function openDialog({ title, body, className, signal, fullScreen = false, hasDraft }) {
  const heading = h("h2", { tabindex: -1 }, title);
  const content = h("div.dialog-body", { class: className });
  render(content, body);
  let resolve = () => {};
  /** @type {Promise<void>} */
  const closed = new Promise((settle) => (resolve = settle));
  const close = () => {
    if (!node.isConnected) return;
    forgetBack();
    node.close();
    node.remove();
    raiseNotices();
    if (document.activeElement === document.body) document.querySelector("main")?.focus();
    resolve();
  };
  const dismiss = async () => {
    const question = { title, text: t("dialog.draft"), confirm: t("dialog.discard") };
    if (!hasDraft?.() || (await confirmChoice(question))) close();
  };
  const head = h("div.dialog-head", null, heading, iconButton("close", t("dialog.close"), dismiss));
  const scroller = h("div.dialog-scroller", null, content);
  const panel = h("div.dialog-panel", { class: { paper: !fullScreen } }, head, scroller);
  const attributes = { class: { "full-screen": fullScreen }, "aria-label": title, onclose: close };
  const node = h("dialog.dialog", attributes, panel);
  const forgetBack = closeOnBack(dismiss);
  node.addEventListener("cancel", (event) => {
    if (!hasDraft?.()) return;
    event.preventDefault();
    dismiss();
  });
  // A press, not a click: selecting text in a field may end outside the panel.
  let pressedOutside = false;
  node.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === node;
  });
  node.addEventListener("click", (event) => pressedOutside && event.target === node && dismiss());
  signal?.addEventListener("abort", close);
  document.body.append(node);
  node.showModal();
  raiseNotices();
  // A long text must be scrollable by keyboard too.
  if (scroller.scrollHeight > scroller.clientHeight) scroller.tabIndex = 0;
  if (!content.querySelector("[autofocus]")) heading.focus();
  if (signal?.aborted) close();
  return { body: content, close, closed };
}

/**
 * Ask for one of several choices. Resolves null if the dialog is closed instead.
 * @template Value
 * @param {object} picker
 * @param {string} picker.title
 * @param {Child} [picker.body] Shown above the choices.
 * @param {{ value: Value, label: Child, className?: string }[]} picker.choices
 * @param {number} [picker.columns]
 * @param {string} [picker.className]
 * @param {AbortSignal} [picker.signal]
 * @returns {Promise<Value | null>}
 */
export async function pick({ body, choices, columns = 1, ...rest }) {
  /** @type {Value | null} */
  let picked = null;
  const buttons = choices.map(({ value, label, className }, index) => {
    const onclick = () => {
      picked = value;
      dialog.close();
    };
    return h("button.button", { class: className, autofocus: index === 0, onclick }, label);
  });
  const group = h("div.dialog-choices", { style: { "--columns": columns } }, buttons);
  rovingFocus(group);
  const dialog = openDialog({ ...rest, body: [h("div", { hidden: !body }, body), group] });
  await dialog.closed;
  return picked;
}

/**
 * Ask before doing something that cannot be undone.
 * @param {{ title: string, text: string, confirm: string }} question `confirm` labels the button.
 */
export async function confirmChoice({ title, text, confirm }) {
  const choices = [
    { value: false, label: t("dialog.cancel") },
    { value: true, label: confirm, className: "danger" },
  ];
  return (await pick({ title, body: text, choices, columns: 2 })) === true;
}

/** Close the dialogs of a screen that has gone. One that fills the screen stays, with its own. */
export function closeDialogs() {
  for (const node of [...document.querySelectorAll("dialog")].reverse()) {
    if (node.matches(".full-screen")) break;
    node.dispatchEvent(new Event("close"));
  }
}
