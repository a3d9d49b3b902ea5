// What fills the window: one screen at a time.

import { closeDialogs } from "./kit/dialog.js";
import { h } from "./kit/dom.js";
import { icon, iconButton } from "./kit/icons.js";
import { loadMessages, t } from "./kit/messages.js";
import { toast } from "./kit/notices.js";
import { render } from "./kit/render.js";
import { fetchGames } from "./net/api.js";
import { asRefusal } from "./net/refusal.js";

/** @import { Child } from "./kit/dom.js" */

let shown = new AbortController();

/**
 * Replace the page, and put the focus on its main part or on what asks for it.
 * @param {string} className
 * @param {...Child} children
 */
export function showPage(className, ...children) {
  livePage(className, () => children);
}

/**
 * Show a page that is a function of its data. Once another has replaced it, `signal` is aborted and
 * `redraw` does nothing.
 * @param {string} className
 * @param {() => Child[]} build
 */
export function livePage(className, build) {
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  const redraw = () => void (signal.aborted || render(page, ...build()));
  closeDialogs();
  page.className = `shell-page ${className}`;
  page.replaceChildren();
  redraw();
  const first = page.querySelector("[autofocus]") ?? page.querySelector("main");
  /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  return { redraw, signal };
}

/**
 * A page with one thing to say, and the way home.
 * @param {string} title
 * @param {string} text
 * @param {Child} [action]
 */
export function showMessage(title, text, action) {
  document.title = t("app.title");
  const home = h("a.button", { href: "./" }, icon("home"), t("menu.home"));
  const note = h(
    "div.paper.shell-note",
    null,
    h("h1", null, title),
    h("p", null, text),
    action,
    home,
  );
  showPage("", h("main.shell-message", { tabindex: -1 }, logo(), note));
}

/** @param {string} label */
export function reloadButton(label) {
  return h("button.button.primary", { onclick: () => location.reload() }, label);
}

export function preferencesButton() {
  const open = () => onDemand(import("./forms/preferences.js"), (form) => form.openPreferences());
  return iconButton("globe", t("settings.title"), open);
}

/** The name as five dealt cards, whose two O's are eyes. */
export function logo() {
  const cards = [..."DROOM"].map((letter, index) => {
    const face = letter === "O" ? h("i.shell-eye") : letter;
    return h("span", { style: { "--index": index } }, face);
  });
  return h("span.shell-logo", { role: "img", "aria-label": t("app.title") }, cards);
}

export const hoppingCards = () => h("span.shell-hop", null, h("i"), h("i"), h("i"));

/** @param {string} text */
export function waiting(text) {
  return h("div.shell-waiting", null, hoppingCards(), h("p.display", null, text));
}

/** @param {unknown} error A refusal. */
export function sayWhyNot(error) {
  toast(asRefusal(error).message);
}

/**
 * Use a module that is loaded only when it is wanted, or say that it could not be.
 * @template Module, Result
 * @param {Promise<Module>} loading
 * @param {(module: Module) => Result} use
 */
export function onDemand(loading, use) {
  // A browser may never fetch a failed module again, so reload once the server can be reached.
  const recover = () =>
    fetchGames().then(
      () => location.reload(),
      () => toast(t("refusal.offline")),
    );
  return loading.then(use, recover);
}

/**
 * A module that lists or manages people, with their sentences. A hand against bots needs neither.
 * @template Module
 * @param {Promise<Module>} loading
 */
export async function withPeople(loading) {
  const [module] = await Promise.all([loading, loadMessages({ folder: "people" })]);
  return module;
}
