// The sheet in which the host adds to a list, reads it over and corrects it.

import { confirmChoice, openDialog, pick } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { render } from "../kit/render.js";
import { recall, remember } from "../kit/storage.js";
import { requestUpload } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { chips, isEditable, preview } from "./items.js";
import { editableRows } from "./rows.js";
import { savedRows, saveOnDevice } from "./saved.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Row } from "./rows.js" */

const ROWS_A_PAGE = 100;
// An address may upload this often for ever.
const SAVE_AFTER_MS = 2000;

/**
 * Resolves once the sheet has closed and the room has every correction.
 * @param {Session} session
 * @param {string} game
 */
export async function editUpload({ admission }, game) {
  const canEdit = isEditable(game);
  const draftKey = `list-draft.${game}`;
  /** Null until the room's list has come, so that nothing can replace it unseen. @type {Row[] | null} */
  let rows = null;
  let shown = 0;
  let name = "";
  let problem = "";
  /** The table that was read last, and the list before it. @type {{ file: Blob, before: Row[] } | null} */
  let table = null;
  let saveTimer = 0;
  let saving = Promise.resolve();

  /** @type {(method: "GET" | "PUT" | "POST" | "DELETE", file?: Blob, column?: string) => Promise<Row[]>} */
  const ask = async (method, file, column) =>
    (await requestUpload(admission, method, file, { game, column: column ?? null })).items;
  const kept = () => (rows ?? []).filter((row) => !row.isStruck && row.text?.trim() !== "");

  /** @param {unknown} error A refusal leaves the list, and what was typed, as they are. */
  function report(error) {
    problem = asRefusal(error).message;
    // Under a long list, or once the sheet has closed, the message would be out of sight.
    if (shown || !dialog.body.isConnected) toast(problem);
    draw();
  }

  const work = oneAtATime(async (/** @type {() => Promise<unknown>} */ task) => {
    await saveCorrections();
    problem = "";
    await task().catch(report);
  }, draw);

  /** @param {Row[]} list */
  function store(list) {
    const json = JSON.stringify(
      list.map(({ text, also }) => (also.length ? { text, also } : text)),
    );
    return list.length ? ask("PUT", new Blob([json])) : ask("DELETE");
  }

  function saveCorrections() {
    if (saveTimer) saving = saving.then(() => store(kept())).then(draw, report);
    clearTimeout(saveTimer);
    saveTimer = 0;
    return saving;
  }

  /** @type {(row: Row, changes: Partial<Row>) => void} */
  function correct(row, changes) {
    Object.assign(row, changes);
    [table, problem] = [null, ""];
    saveTimer ||= setTimeout(saveCorrections, SAVE_AFTER_MS);
    draw();
  }

  /** @param {Row[]} list */
  async function become(list) {
    await store(list);
    [rows, table] = [await ask("GET"), null];
  }

  /**
   * Resolves whether the file was read. The server may first ask for the column.
   * @type {(file: Blob, before: Row[], column?: string) => Promise<boolean>}
   */
  async function add(file, before, column) {
    try {
      const items = await ask(canEdit ? "POST" : "PUT", file, column);
      if (canEdit) await become([...before, ...items]);
      else rows = await ask("GET");
    } catch (error) {
      const { code, message } = asRefusal(error);
      if (code !== "pack_column") throw error;
      const choice = await chooseColumn(message);
      return choice !== null && add(file, before, choice);
    }
    const mayBeTable = /[\t,;|].*[\r\n]|^PK/.test(await file.slice(0, 2000).text());
    if (canEdit && mayBeTable && column !== "") table = { file, before };
    else if (column === "") problem = t("upload.one_column");
    return true;
  }

  /** What a whole new list is to follow: this one, or nothing. Null if the host thinks again. */
  async function addOrReplace() {
    if (!canEdit || !kept().length) return [];
    const choices = [
      { value: kept(), label: t("upload.add_to") },
      { value: [], label: t("upload.replace") },
    ];
    return pick({ title: t(`${game}.upload.count`, { count: kept().length }), choices });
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
    if (!(await add(new Blob([recall(draftKey) ?? ""]), kept()))) return;
    remember(draftKey, null);
    /** @type {HTMLTextAreaElement} */ (dialog.body.querySelector("textarea")).value = "";
  }

  /** @param {import("./saved.js").SavedList} list */
  async function addSaved(list) {
    const before = await addOrReplace();
    if (!before) return;
    await become([...before, ...list.items]);
    name = list.name;
  }

  async function discard() {
    const question = { title: t("upload.remove_title"), text: t("upload.remove_text") };
    if (await confirmChoice({ ...question, confirm: t("upload.remove") })) await become([]);
  }

  /** @type {(spec: string, picture: IconName, label: string, task: () => unknown) => HTMLElement} */
  const button = (spec, picture, label, task) =>
    h(spec, { key: picture, onclick: () => work.run(async () => task()) }, icon(picture), label);

  /** @param {Row[]} list */
  function listSection(list) {
    const page = list.slice(0, shown);
    const { file, before = [] } = table ?? {};
    return h(
      "section.upload-list",
      null,
      h("h3", { "aria-live": "polite" }, t(`${game}.upload.count`, { count: kept().length })),
      shown ? (canEdit ? editableRows(game, page, correct) : chips(page)) : preview(list),
      h(
        "div.shell-buttons",
        null,
        shown < list.length &&
          button("button.button", "eye", t(shown ? "upload.more" : "upload.show"), () => {
            shown += ROWS_A_PAGE;
          }),
        file &&
          button("button.button.quiet", "grid", t("upload.column"), () => add(file, before, "")),
        canEdit &&
          button("button.button.quiet", "download", t("upload.save"), () =>
            saveOnDevice(game, kept(), name),
          ),
        button("button.button.quiet", "trash", t("upload.remove"), discard),
      ),
    );
  }

  /** @param {boolean} hasList */
  function addSection(hasList) {
    const isAdding = hasList && canEdit;
    const invitation = t(isAdding ? "upload.paste_more" : "upload.paste");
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
      h("textarea.field", { ...field, rows: hasList ? 2 : 5 }, typed),
      h("p.shell-problem", { role: "alert" }, problem || null),
      h("input", { type: "file", hidden: true, onchange: addFile }),
      h(
        "div.shell-buttons",
        null,
        h("button.button", { onclick: () => picker().click() }, icon("upload"), t("upload.file")),
        hasList && !typed.trim()
          ? button("button.button.primary", "check", t("upload.done"), dialog.close)
          : button(
              "button.button.primary",
              "plus",
              t(isAdding ? "upload.add" : "upload.use"),
              addTyped,
            ),
      ),
    ];
  }

  function draw() {
    dialog.body.setAttribute("aria-busy", String(work.pending !== null));
    if (!rows) return render(dialog.body, h("p.shell-problem", { role: "alert" }, problem || null));
    render(
      dialog.body,
      rows.length > 0 && listSection(rows),
      addSection(rows.length > 0),
      savedRows(game, (list) => work.run(() => addSaved(list)), draw),
    );
  }

  const dialog = openDialog({ title: t(`${game}.upload.title`), className: "upload-editor" });
  work.run(async () => {
    rows = await ask("GET");
  });
  await dialog.closed;
  await saveCorrections();
}

/** @param {string} question After it, a line for each column: its number, heading and first values. */
function chooseColumn(question) {
  const [title, ...columns] = question.split("\n");
  const choices = columns.map((line) => {
    const [, value, label] = line.match(/^(\d+)\. (.*)/) ?? [];
    return { value, label, className: "upload-column" };
  });
  const all = { value: "all", label: t("upload.all_columns"), className: "quiet" };
  return pick({ title, choices: [...choices, all] });
}
