// The language that a list's guesses are judged in.

import { choiceRow } from "../forms/rows.js";
import { hasMessage, language, t } from "../kit/messages.js";
import { judgesNote } from "../upload/items.js";

/** @import { List } from "./list.js" */

/**
 * Only for a game that judges what people type, and so has a label for this.
 * @param {string} game
 * @param {List} list
 * @param {(language: string | undefined) => unknown} onChange
 */
export function languageRow(game, list, onChange) {
  if (!hasMessage(`${game}.upload.language`)) return null;
  const names = new Intl.DisplayNames(language(), { type: "language" });
  const named = (list.about.languages ?? [])
    .map((value) => ({ value, label: names.of(value) ?? value }))
    .sort((one, other) => one.label.localeCompare(other.label, language()));
  const label = t(`${game}.upload.language`);
  const hint = judgesNote(list.about.known, list.language);
  return choiceRow({ label, hint, value: list.language, onChange }, [
    { value: undefined, label: t("lists.games_language") },
    ...named,
  ]);
}
