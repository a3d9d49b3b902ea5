// The results link, whose key opens the results to someone who is not in the room.

import { setAddress } from "../kit/back.js";
import { confirmChoice, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { recall, remember } from "../kit/storage.js";
import { endResultsLink, fetchResultsLink } from "../net/api.js";
import { sayWhyNot } from "../page.js";
import { linkButtons } from "../room/invite.js";

/** @import { Admission, Results } from "../protocol.d.ts" */

const KEYS_KEPT = 20;

/**
 * The key that this browser came with. It leaves the address, which a projector may show, and is
 * kept for a reload.
 * @param {string} code
 */
export function takeKey(code) {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  /** @type {[code: string, key: string][]} */
  const keys = recall("results") ?? [];
  if (!given) return new Map(keys).get(code);
  remember("results", [...keys, [code, given]].slice(-KEYS_KEPT));
  setAddress(location.pathname + location.search, { replace: true });
  return given;
}

/** @type {(admission: Admission, results: Results) => Promise<void>} */
export async function shareLink(admission, { night, host }) {
  const link = await fetchResultsLink(admission).catch(sayWhyNot);
  if (!link) return;
  const url = link.url.replace("#", `?night=${night}#`);

  async function end() {
    const question = { title: t("night.end.title"), text: t("night.end.text") };
    if (!(await confirmChoice({ ...question, confirm: t("night.end") }))) return;
    close();
    await endResultsLink(admission).then(() => toast(t("night.ended")), sayWhyNot);
  }

  const body = [
    h("p.night-link", null, url),
    linkButtons(url),
    h("p.soft", null, t("night.share.note")),
    link.local && h("p.soft", null, t("night.share.local")),
    host && h("button.button.quiet", { onclick: end }, t("night.end")),
  ];
  const { close } = openDialog({ title: t("night.share"), body });
}
