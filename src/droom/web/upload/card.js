// The lobby's row for the host's own list. Guests see how long it is, and no more.

import { uploadOptionRows } from "../forms/option-rows.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { hasMessage, t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { requestUpload } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { onDemand } from "../page.js";
import { judgesNote, preview } from "./items.js";

/** @import { Session } from "../net/session.js" */
/** @import { Item } from "./items.js" */

/**
 * @param {Session} session
 * @param {string} game
 */
export function uploadCard(session, game) {
  const node = h("div.upload-card");
  /** @type {{ count: number, language: string | null, items: unknown[], known?: boolean }} */
  let fetched = { count: 0, language: null, items: [] };

  /**
   * @param {number} count
   * @param {string | null} language The game's, in which a list is judged that names none.
   */
  async function fetchItems(count, language) {
    const mine = { ...(count === fetched.count ? fetched : { items: [] }), count, language };
    fetched = mine;
    try {
      if (count) {
        const { items, known } = await requestUpload(session.admission, "GET", undefined, {
          game,
          language,
        });
        Object.assign(mine, { items, known });
      }
    } catch (error) {
      asRefusal(error);
    }
    update();
  }

  async function openEditor() {
    const editor = await import("../lists/editor.js");
    await editor.loadEditor();
    return editor;
  }

  const edit = () =>
    onDemand(openEditor(), async ({ editUpload }) => {
      await editUpload(session, { game, language: fetched.language });
      if (fetched.count) fetchItems(fetched.count, fetched.language);
    });

  function update({ room, isHost, me } = session.now) {
    const count = room.uploads[game] ?? 0;
    // Someone who only acts as host sees nothing of the owner's list unless they ask.
    const previewed = me?.owner && isHost ? count : 0;
    const language = /** @type {string | null} */ (room.options.language ?? null);
    if (previewed !== fetched.count || language !== fetched.language)
      fetchItems(previewed, language);
    const [first] = /** @type {Item[]} */ (fetched.items);
    const note =
      hasMessage(`${game}.upload.language`) && judgesNote(fetched.known, first?.language);
    const title = t(`${game}.upload.title`);
    const button = { onclick: edit, "aria-label": t("upload.edit_label", { title }) };
    const hasBots = count > 0 && room.members.some((member) => member.bot && !member.gone);
    const { settings = {}, needed } = room.lists?.[game] ?? {};
    const configure = (/** @type {object} */ options) =>
      session.send({ type: "configure", game, options, choose: false });
    render(
      node,
      h(
        "div.shell-row",
        null,
        h("span", null, title),
        isHost && h("button.button", button, icon("pencil"), t("upload.edit")),
        h("p.soft", null, count ? t(`${game}.upload.count`, { count }) : t("upload.none")),
      ),
      preview(fetched.items),
      note && h("p.soft.upload-note", null, icon("globe"), note),
      isHost && !!needed && h("p.soft", null, t("upload.needed", { count: needed })),
      uploadOptionRows(game, settings, isHost ? configure : null, count > 0),
      hasBots &&
        hasMessage(`${game}.upload.bots`) &&
        h("p.soft.upload-note", null, icon("bot"), t(`${game}.upload.bots`)),
    );
  }

  update();
  return { node, update };
}
