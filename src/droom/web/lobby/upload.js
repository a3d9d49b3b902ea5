// The host's own list for a game, pasted or from a file.

import { openDialog } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { requestUpload } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
export function openUpload({ admission, now }) {
  const { game, upload } = now.room;
  const title = t(`${game}.upload.title`);
  const problem = h("p.shell-problem", { role: "alert" });
  const text = h("textarea.field", {
    rows: 5,
    dir: "auto",
    "aria-label": t("upload.paste"),
    placeholder: t("upload.paste"),
  });
  const picker = h("input", { type: "file", hidden: true, onchange: sendFile });
  const current = h("div.shell-buttons", { hidden: !upload });

  /** @param {() => Promise<void>} task A refusal leaves the dialog, and what was pasted, as it is. */
  function attempt(task) {
    fill(problem);
    task().catch((error) => fill(problem, asRefusal(error).message));
  }

  /** @param {Blob} file */
  function send(file) {
    attempt(async () => {
      const { count } = await requestUpload(admission, "PUT", file);
      dialog.close();
      toast(t(`${game}.upload.count`, { count }));
    });
  }

  function sendFile() {
    if (picker.files?.length) send(picker.files[0]);
    // Otherwise choosing the same file, once it has been corrected, would do nothing.
    picker.value = "";
  }

  async function showList() {
    const { items } = await requestUpload(admission, "GET");
    const rows = items.map((item) => h("li.chip", { dir: "auto" }, describeItem(item)));
    const list = h("ul.shell-chips", { tabindex: 0, "aria-label": title }, rows);
    keepFocus(current, () => current.firstElementChild?.replaceWith(list));
  }

  async function discard() {
    await requestUpload(admission, "DELETE");
    dialog.close();
  }

  current.append(
    h("button.button.quiet", { onclick: () => attempt(showList) }, icon("eye"), t("upload.show")),
    h(
      "button.button.quiet",
      { onclick: () => attempt(discard) },
      icon("trash"),
      t("upload.remove"),
    ),
  );
  const actions = h(
    "div.shell-buttons",
    null,
    h("button.button", { onclick: () => picker.click() }, icon("upload"), t("upload.file")),
    h("button.button.primary", { onclick: () => send(new Blob([text.value])) }, t("upload.use")),
  );
  const hint = h("p", null, t(`${game}.upload.hint`));
  const dialog = openDialog({ title, body: [hint, text, problem, actions, picker, current] });
}

/**
 * An item is the game's own business, so show whatever words it holds: the first, then the others.
 * @param {unknown} item
 */
function describeItem(item) {
  const [first, ...others] = typeof item === "object" ? Object.values(item ?? {}).flat() : [item];
  return others.length ? `${first} (${others.join(", ")})` : String(first);
}
