// The host's list while it is being edited, and keeping the room's copy up to date.

import { MOST_ANSWERS } from "../limits.js";
import { requestUpload } from "../net/api.js";

/** @import { Admission, Upload } from "../protocol.d.ts" */
/** @import { Item } from "../upload/items.js" */

/**
 * @typedef {object} Marks
 * @property {boolean} [isStruck] A struck row stays, so that a slip can be undone.
 * @property {Item} [valid] What the room keeps while the row is too long.
 * @typedef {Item & Marks} Row
 */

// An address may upload this often for ever.
const SAVE_AFTER_MS = 2000;

export class List {
  /** Null until the room's list has come, so that nothing can replace it unseen. @type {Row[] | null} */
  rows = null;
  /** What the server last said of the list. @type {Partial<Upload>} */
  about = {};
  #timer = 0;
  /** Whether the room lacks a correction, also because sending it failed. */
  #isUnsaved = false;
  #saving = Promise.resolve();

  /**
   * @param {Admission} admission
   * @param {{ game: string, language: string | null }} query `language` is the game's.
   * @param {(error?: unknown) => void} onSaved
   */
  constructor(admission, query, onSaved) {
    this.admission = admission;
    this.query = query;
    this.onSaved = onSaved;
  }

  /** @type {(method: "PUT" | "POST" | "DELETE", file?: Blob, choices?: Record<string, string | null>) => Promise<Upload>} */
  ask = (method, file, choices) =>
    requestUpload(this.admission, method, file, { game: this.query.game, ...choices });

  async load() {
    await this.refresh();
    this.rows = /** @type {Row[]} */ (this.about.items);
  }

  async refresh() {
    this.about = await requestUpload(this.admission, "GET", undefined, this.query);
  }

  /** The rows that are not struck out or blank. */
  get kept() {
    return (this.rows ?? []).filter((row) => !row.isStruck && row.text?.trim() !== "");
  }

  /** The language that the host has named, if any. */
  get language() {
    return this.kept[0]?.language;
  }

  /**
   * Why the server would refuse a row, and the whole list with it.
   * @param {Item} row
   */
  fault({ text, also }) {
    const answers = also.flatMap((cell) => cell.split(/[,;|/，、،；؛]/)).filter((it) => it.trim());
    const longest = this.about.longest ?? Number.POSITIVE_INFINITY;
    if ([text, ...answers].some((it) => [...it.trim()].length > longest)) return "too_long";
    return answers.length > MOST_ANSWERS ? "too_many" : null;
  }

  /** The items as the room is to have them. */
  get items() {
    return this.kept.flatMap((row) => {
      const usable = this.fault(row) ? row.valid : row;
      return usable ? { text: usable.text, also: usable.also, language: row.language } : [];
    });
  }

  /**
   * Change rows now, and the room's list soon.
   * @param {Row[]} rows
   * @param {Partial<Row>} changes
   */
  correct(rows, changes) {
    for (const row of rows) {
      if (!row.valid && !this.fault(row)) row.valid = { ...row };
      Object.assign(row, changes);
    }
    this.#isUnsaved = true;
    this.#timer ||= setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  /** Resolves once every correction has been sent, or has failed and waits for the next call. */
  save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#saving = this.#saving.then(() => this.#sendCorrections());
    return this.#saving;
  }

  async #sendCorrections() {
    if (!this.#isUnsaved) return;
    this.#isUnsaved = false;
    await this.#store(this.items).then(
      () => this.onSaved(),
      (error) => {
        this.#isUnsaved = true;
        this.onSaved(error);
      },
    );
  }

  /**
   * Replace the rows, if the room takes them.
   * @param {Row[]} rows
   */
  async become(rows) {
    const before = this.rows;
    this.rows = rows;
    try {
      await this.#store(this.items);
    } catch (error) {
      this.rows = before;
      throw error;
    }
    await this.refresh();
  }

  /** @param {Item[]} items */
  #store(items) {
    if (!items.length) return this.ask("DELETE");
    const json = JSON.stringify(items.map((it) => (it.also.length || it.language ? it : it.text)));
    return this.ask("PUT", new Blob([json]), { repeats: "keep" });
  }
}
