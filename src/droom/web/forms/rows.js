// Labelled controls for `render`. Each shows the value that it is given, whatever was tapped.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { keep, render } from "../kit/render.js";

/** @import { Attributes } from "../kit/dom.js" */
/** @import { IconName } from "../kit/icons.js" */

/** @typedef {{ label: string, hint?: string }} Caption `hint` is small print. */
/**
 * @template Value
 * @typedef {Caption & { value: Value, onChange: (value: Value) => unknown }} Question
 */
/** @typedef {{ currentTarget: HTMLInputElement }} Changed */

// More than this does not fit side by side on a phone.
const MOST_SEGMENTS = 4;
const MOST_SEGMENT_LETTERS = 30;

let issuedIds = 0;

/** @param {Question<boolean>} question */
export function switchRow({ value, onChange, ...caption }) {
  const onchange = (/** @type {Changed} */ event) => onChange(event.currentTarget.checked);
  const state = { type: "checkbox", role: "switch", checked: value, onchange };
  return row(caption, (names) => h("input.shell-switch", { ...names, ...state }));
}

/**
 * One of several values: side by side where they fit, else in a drop-down list.
 * @template Value
 * @param {Question<Value>} question
 * @param {{ value: Value, label: string }[]} choices
 */
export function choiceRow({ value: chosen, onChange, ...caption }, choices) {
  const letters = choices.reduce((sum, { label }) => sum + label.length, 0);
  if (choices.length > MOST_SEGMENTS || letters > MOST_SEGMENT_LETTERS) {
    const onchange = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) =>
      onChange(choices[event.currentTarget.selectedIndex].value);
    const options = choices.map(({ value, label }) =>
      h("option", { selected: value === chosen }, label),
    );
    return row(caption, (names) => h("select.shell-select", { ...names, onchange }, options));
  }
  return row(caption, (names) => {
    const radios = choices.map(({ value, label }) => {
      const state = { checked: value === chosen, onchange: () => onChange(value) };
      const radio = h("input", { type: "radio", name: names.id, ...state });
      return h("label", null, radio, h("span", null, label));
    });
    const group = { role: "radiogroup", "aria-labelledby": `${names.id}-label` };
    return h("div.shell-segments", { ...names, ...group }, radios);
  });
}

/**
 * A number or a text to type.
 * @param {Question<any>} question
 * @param {Attributes} attributes
 */
export function entryRow({ value, onChange, ...caption }, attributes) {
  /** @param {Changed} event */
  const onchange = ({ currentTarget: input }) =>
    input.reportValidity() && onChange(input.type === "number" ? input.valueAsNumber : input.value);
  /** @param {HTMLInputElement} input */
  const onrender = (input) => {
    if (input !== document.activeElement) input.value = value ?? "";
  };
  const state = { ...attributes, onchange, onrender };
  return row(caption, (names) => h("input.field.shell-entry", { ...names, ...state }));
}

/**
 * A value that someone else chooses.
 * @param {Caption} caption
 * @param {string} value
 */
export function readoutRow(caption, value) {
  return row(caption, (names) => h("span.chip.shell-readout", names, value));
}

/**
 * A full-width button in a list of things to do.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function menuButton(name, label, onclick) {
  const attributes = { key: name, onclick, "data-focus": name };
  return h("button.button.shell-menu-button", attributes, icon(name), label);
}

/**
 * A row keeps its id from one render to the next, since the same row may be on the page twice.
 * @param {Caption} caption
 * @param {(names: { id: string, "aria-describedby": string }) => HTMLElement} build
 */
function row({ label, hint }, build) {
  const create = () => ({ node: h("div.shell-row"), id: `shell-control-${++issuedIds}` });
  return keep(`row ${label}`, create, ({ node, id }) => {
    const control = build({ id, "aria-describedby": `${id}-hint` });
    const isField = control.matches("input, select");
    const caption = h(isField ? "label" : "span", { id: `${id}-label`, for: isField && id }, label);
    render(node, caption, control, h("p.soft", { id: `${id}-hint` }, hint || null));
  });
}

/**
 * Rows that are folded away, under a heading that names what was changed in them.
 * @param {string} title
 * @param {string[]} changes
 * @param {import("../kit/dom.js").Child[]} rows
 */
export function folded(title, changes, rows) {
  const chips = changes.map((text) => h("span.chip.primary", null, text));
  return h(
    "details.shell-fold",
    { key: title },
    h("summary", null, h("span", null, title), icon("down"), h("span.shell-chips", null, chips)),
    h("div.shell-rows", null, ...rows),
  );
}
