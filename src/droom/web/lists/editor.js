// The sheet in which the host adds to a list, reads it over and corrects it.

import { confirmChoice, openDialog, pick } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { loadStyleSheet } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { loadMessages, t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { render } from "../kit/render.js";
import { recall, remember } from "../kit/storage.js";
import { asRefusal } from "../net/refusal.js";
import { chips, isEditable, preview } from "../upload/items.js";
import { languageRow } from "./language.js";
import { leftOutSection } from "./left-out.js";
import { List } from "./list.js";
import { readFile } from "./reading.js";
import { editableRows } from "./rows.js";
import { savedRows, saveOnDevice } from "./saved.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Session } from "../net/session.js" */
/** @import { LeftOut } from "../protocol.d.ts" */
/** @import { Row } from "./list.js" */
/** @import { Reading } from "./reading.js" */

const ROWS_A_PAGE = 100;

export const loadEditor = () =>
  Promise.all([
    loadMessages({ folder: "lists" }),
    loadStyleSheet(new URL("lists.css", import.meta.url).href),
  ]);

/**
 * Resolves once the sheet has closed and the room has every correction.
 * @param {Session} session
 * @param {{ game: string, language: string | null }} query
 */
export async function editUpload({ admission }, query) {
  const { game } = query;
  const canEdit = isEditable(game);
  const draftKey = `list-draft.${game}`;
  const list = new List(admission, query, (error) => (error ? report(error) : draw()));
  let shown = 0;
  let name = "";
  let problem = "";
  /** The file that was read last. @type {Reading | null} */
  let last = null;

  /** @param {unknown} error A refusal leaves the list, and what was typed, as they are. */
  function report(error) {
    problem = asRefusal(error).message;
    // Under a long list, or once the sheet has closed, the message would be out of sight.
    if (shown || !dialog.body.isConnected) toast(problem);
    draw();
  }

  const work = oneAtATime(async (/** @type {() => Promise<unknown>} */ task) => {
    await list.save();
    problem = "";
    await task().catch(report);
  }, draw);

  /** @type {(row: Row, changes: Partial<Row>) => void} */
  function correct(row, changes) {
    list.correct([row], changes);
    problem = "";
    draw();
  }

  /**
   * Resolves whether the file was read.
   * @type {(file: Blob, before: Row[], column?: string) => Promise<boolean>}
   */
  async function add(file, before, column) {
    const reading = await readFile(list, file, before, column);
    if (!reading) return false;
    await (canEdit ? list.become([...before, ...reading.rows]) : list.load());
    last = reading;
    return true;
  }

  /** Read the last file again, in place of what it gave. */
  function chooseAgain() {
    const given = new Set(last?.rows);
    const others = list.kept.filter((row) => !given.has(row));
    return last && add(last.file, others, "");
  }

  /** @param {LeftOut} entry */
  function putBack(entry) {
    if (entry.reason === "column") return work.run(async () => chooseAgain());
    if (!last || work.pending) return;
    const row = { text: entry.text, also: [], language: list.language };
    last.leftOut = last.leftOut.filter((other) => other !== entry);
    last.rows.push(row);
    list.rows?.unshift(row);
    if (list.fault(row)) shown ||= ROWS_A_PAGE;
    correct(row, {});
  }

  /** What a whole new list is to follow: this one, or nothing. Null if the host thinks again. */
  async function addOrReplace() {
    const { kept } = list;
    if (!canEdit || !kept.length) return [];
    const choices = [
      { value: kept, label: t("lists.add_to") },
      { value: [], label: t("lists.replace") },
    ];
    return pick({ title: t(`${game}.upload.count`, { count: kept.length }), choices });
  }

  /** @param {{ currentTarget: HTMLInputElement }} event */
  function addFile({ currentTarget: picker }) {
    const [file] = picker.files ?? [];
    // Otherwise choosing the same file, once it has been corrected, would do nothing.
    picker.value = "";
    if (!file) return;
    work.run(async () => {
      const before = await addOrReplace();
      if (before && (await add(file, before))) name = file.name.replace(/\.\w+$/, "");
    });
  }

  async function addTyped() {
    if (!(await add(new Blob([recall(draftKey) ?? ""]), list.kept))) return;
    remember(draftKey, null);
    /** @type {HTMLTextAreaElement} */ (dialog.body.querySelector(".lists-more")).value = "";
  }

  /** @param {import("./saved.js").SavedList} saved */
  async function addSaved(saved) {
    const before = await addOrReplace();
    if (!before) return;
    const json = new Blob([JSON.stringify(saved.items)]);
    if (await add(json, before)) name = saved.name;
  }

  async function discard() {
    const question = { title: t("lists.remove_title"), text: t("lists.remove_text") };
    if (await confirmChoice({ ...question, confirm: t("lists.remove") })) await list.become([]);
  }

  /** @param {string | undefined} language */
  function nameLanguage(language) {
    list.correct(list.rows ?? [], { language });
    work.run(() => list.refresh());
  }

  /** @type {(spec: string, picture: IconName, label: string, task: () => unknown) => HTMLElement} */
  const button = (spec, picture, label, task) =>
    h(spec, { key: picture, onclick: () => work.run(async () => task()) }, icon(picture), label);

  /** @param {Row[]} rows */
  function listSection(rows) {
    const page = rows.slice(0, shown);
    return h(
      "section.lists-list",
      null,
      h("h3", { "aria-live": "polite" }, t(`${game}.upload.count`, { count: list.kept.length })),
      last?.wasGuessed && h("p.soft", { role: "status" }, t("lists.guessed")),
      shown ? (canEdit ? editableRows(game, list, page, correct) : chips(page)) : preview(rows),
      h(
        "div.shell-buttons",
        null,
        shown < rows.length &&
          button("button.button", "eye", t(shown ? "lists.more" : "lists.show"), () => {
            shown += ROWS_A_PAGE;
          }),
        last?.wasAsked && button("button.button.quiet", "grid", t("lists.column"), chooseAgain),
      ),
      canEdit && last && leftOutSection(last.leftOut, last.unlisted, putBack),
      canEdit && languageRow(game, list, nameLanguage),
      h(
        "div.shell-buttons",
        { key: "whole" },
        canEdit &&
          button("button.button.quiet", "download", t("lists.save"), () =>
            saveOnDevice(game, list.items, name),
          ),
        button("button.button.quiet", "trash", t("lists.remove"), discard),
      ),
    );
  }

  /** @param {boolean} hasList */
  function addSection(hasList) {
    const isAdding = hasList && canEdit;
    const invitation = t(isAdding ? "lists.paste_more" : "lists.paste");
    const typed = recall(draftKey) ?? "";
    /** @param {{ currentTarget: HTMLTextAreaElement }} event */
    const oninput = (event) => {
      remember(draftKey, event.currentTarget.value || null);
      draw();
    };
    const field = { dir: "auto", "aria-label": invitation, placeholder: invitation, oninput };
    const picker = () => /** @type {HTMLElement} */ (dialog.body.querySelector("[type=file]"));
    return [
      !hasList && h("p", null, t(`${game}.upload.hint`)),
      h("textarea.field.lists-more", { ...field, rows: hasList ? 2 : 5 }, typed),
      h("p.shell-problem", { role: "alert" }, problem || null),
      h("input", { type: "file", hidden: true, onchange: addFile }),
      h(
        "div.shell-buttons.lists-actions",
        null,
        h("button.button", { onclick: () => picker().click() }, icon("upload"), t("lists.file")),
        hasList && !typed.trim()
          ? button("button.button.primary", "check", t("lists.done"), dialog.close)
          : button(
              "button.button.primary",
              "plus",
              t(isAdding ? "lists.add" : "lists.use"),
              addTyped,
            ),
      ),
    ];
  }

  function draw() {
    const { rows } = list;
    dialog.body.setAttribute("aria-busy", String(work.pending !== null));
    if (!rows) return render(dialog.body, h("p.shell-problem", { role: "alert" }, problem || null));
    render(
      dialog.body,
      rows.length > 0 && listSection(rows),
      addSection(rows.length > 0),
      savedRows(game, (saved) => work.run(() => addSaved(saved)), draw),
    );
  }

  const dialog = openDialog({ title: t(`${game}.upload.title`), className: "lists-editor" });
  work.run(() => list.load());
  await dialog.closed;
  await list.save();
  // What the room could not take waits in the box for new items.
  const unsaved = canEdit ? list.kept.filter((row) => list.fault(row)) : [];
  if (!unsaved.length) return;
  const texts = unsaved.map(({ text, also }) => [text, ...also].join(", "));
  remember(draftKey, [recall(draftKey) ?? [], texts].flat().join("\n"));
  toast(t("lists.unsaved", { count: unsaved.length }));
}
