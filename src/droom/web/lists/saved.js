// Lists that this device keeps by name, for any room.

import { confirmChoice, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { recall, remember } from "../kit/storage.js";

/** @import { Item } from "../upload/items.js" */

/** @typedef {{ name: string, items: Item[] }} SavedList */

const MOST_LISTS = 50;
const LONGEST_NAME = 40;

/** @type {(game: string) => SavedList[]} */
const savedLists = (game) => recall(`lists.${game}`) ?? [];

/**
 * @param {string} game
 * @param {(list: SavedList) => void} use
 * @param {() => void} onChange
 */
export function savedRows(game, use, onChange) {
  /** @param {string} name */
  async function forget(name) {
    const text = t("lists.forget_text");
    const title = t("lists.forget", { name });
    if (!(await confirmChoice({ title, text, confirm: t("lists.remove") }))) return;
    remember(
      `lists.${game}`,
      savedLists(game).filter((list) => list.name !== name),
    );
    onChange();
  }

  const rows = savedLists(game).map((list) => {
    const { name, items } = list;
    const remove = { "aria-label": t("lists.forget", { name }), onclick: () => forget(name) };
    return h(
      "li",
      { key: name },
      h(
        "button.button.lists-saved",
        { onclick: () => use(list) },
        h("span", { dir: "auto" }, name),
        " ",
        h("span.chip", null, items.length),
      ),
      h("button.button.quiet.round", remove, icon("trash")),
    );
  });
  return (
    rows.length > 0 && [
      h("h3.shell-section", null, t("lists.saved")),
      h("ul.lists-rows", null, rows),
    ]
  );
}

/**
 * Ask for a name, and keep the items under it.
 * @param {string} game
 * @param {Item[]} items
 * @param {string} suggestion
 */
export function saveOnDevice(game, items, suggestion) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    const lists = [{ name, items }, ...savedLists(game).filter((list) => list.name !== name)];
    const question = { title: name, text: t("lists.name_taken"), confirm: t("lists.replace") };
    if (lists.length === savedLists(game).length && !(await confirmChoice(question))) return;
    if (lists.length <= MOST_LISTS) remember(`lists.${game}`, lists);
    // What storage had no space for is recalled as the very same object.
    const isKept = lists.length <= MOST_LISTS && savedLists(game) !== lists;
    toast(t(isKept ? "lists.kept" : "lists.device_full", { name }));
    dialog.close();
  }

  const field = h("input.field", {
    name: "name",
    value: suggestion.slice(0, LONGEST_NAME),
    maxlength: LONGEST_NAME,
    pattern: ".*\\S.*",
    required: true,
    autofocus: true,
    autocomplete: "off",
    "aria-label": t("lists.name"),
    placeholder: t("lists.name"),
  });
  const save = h("button.button.primary", { type: "submit" }, t("lists.save"));
  const body = h("form.lists-name", { onsubmit }, field, save);
  const dialog = openDialog({ title: t("lists.save_title"), body });
  return dialog.closed;
}
