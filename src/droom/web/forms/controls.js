// Labelled controls. Each can be told its value again, for when the server has the last word.

import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

/** @import { IconName } from "../kit/icons.js" */

/**
 * @template Value
 * @typedef {{ node: HTMLElement, set: (value: Value) => void }} Control
 */
/**
 * @template Value
 * @typedef {object} Question
 * @property {string} label
 * @property {(value: Value) => string} [hint] Small print, which may depend on the value.
 * @property {(value: Value) => unknown} onChange
 */
/**
 * @template Value
 * @typedef {{ value: Value, label: string }} Choice
 */

// More than this does not fit side by side on a phone.
const MOST_SEGMENTS = 4;
const MOST_SEGMENT_LETTERS = 30;

let issuedIds = 0;

/**
 * An on-off switch.
 * @param {Question<boolean>} question
 */
export function toggle(question) {
  const onchange = () => question.onChange(input.checked);
  const input = h("input.shell-switch", { type: "checkbox", role: "switch", onchange });
  return row(question, input, (value) => {
    input.checked = value;
  });
}

/**
 * One of several values: side by side where they fit, else in a drop-down list.
 * @template Value
 * @param {Question<Value>} question
 * @param {Choice<Value>[]} choices
 * @returns {Control<Value>}
 */
export function chooser(question, choices) {
  const letters = choices.reduce((sum, { label }) => sum + label.length, 0);
  const fits = choices.length <= MOST_SEGMENTS && letters <= MOST_SEGMENT_LETTERS;
  return fits ? segments(question, choices) : dropDown(question, choices);
}

/**
 * A number or a text to type.
 * @param {Question<any>} question
 * @param {Record<string, unknown>} attributes
 */
export function entry(question, attributes) {
  const onchange = () => {
    if (!input.reportValidity()) return;
    question.onChange(input.type === "number" ? input.valueAsNumber : input.value);
  };
  const input = h("input.field.shell-entry", { ...attributes, onchange });
  return row(question, input, (value) => {
    if (document.activeElement !== input) input.value = value ?? "";
  });
}

/**
 * A value that someone else chooses.
 * @template Value
 * @param {Omit<Question<Value>, "onChange">} question
 * @param {(value: Value) => string} describe
 */
export function readout(question, describe) {
  const shown = h("span.chip.shell-readout");
  return row(question, shown, (value) => fill(shown, describe(value)));
}

/**
 * A full-width button in a list of things to do.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function menuButton(name, label, onclick) {
  return h("button.button.shell-menu-button", { onclick, "data-focus": name }, icon(name), label);
}

/**
 * @template Value
 * @param {Question<Value>} question
 * @param {Choice<Value>[]} choices
 */
function segments(question, choices) {
  const name = `shell-choice-${++issuedIds}`;
  const radios = choices.map(({ value }) =>
    h("input", { type: "radio", name, onchange: () => question.onChange(value) }),
  );
  const labels = choices.map(({ label }, at) =>
    h("label", null, radios[at], h("span", null, label)),
  );
  const group = h("div.shell-segments", { role: "radiogroup" }, labels);
  return row(question, group, (value) => {
    radios.forEach((radio, at) => {
      radio.checked = choices[at].value === value;
    });
  });
}

/**
 * @template Value
 * @param {Question<Value>} question
 * @param {Choice<Value>[]} choices
 */
function dropDown(question, choices) {
  const onchange = () => question.onChange(choices[select.selectedIndex].value);
  const options = choices.map(({ label }) => h("option", null, label));
  const select = h("select.shell-select", { onchange }, options);
  return row(question, select, (value) => {
    select.selectedIndex = choices.findIndex((choice) => choice.value === value);
  });
}

/**
 * @template Value
 * @param {Omit<Question<Value>, "onChange">} question
 * @param {HTMLElement} input
 * @param {(value: Value) => void} show
 * @returns {Control<Value>}
 */
function row({ label, hint }, input, show) {
  const id = `shell-control-${++issuedIds}`;
  const isField = input.matches("input, select");
  const caption = h(isField ? "label" : "span", { id: `${id}-label`, for: isField && id }, label);
  const smallPrint = h("p.soft", { id: `${id}-hint` });
  input.id = id;
  input.setAttribute("aria-describedby", smallPrint.id);
  if (input.hasAttribute("role")) input.setAttribute("aria-labelledby", caption.id);
  const set = (/** @type {Value} */ value) => {
    show(value);
    fill(smallPrint, hint?.(value) || null);
  };
  return { node: h("div.shell-row", null, caption, input, smallPrint), set };
}
