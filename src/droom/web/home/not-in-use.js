import { t } from "../kit/messages.js";
import { fetchSummary } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { hoppingCards, showMessage } from "../page.js";

const ASK_AGAIN_MS = 4000;

/**
 * Say that the code opens nothing for now, and start the page again once a member has come.
 * @param {string} code
 */
export function waitUntilInUse(code) {
  showMessage(t("join.nobody_here"), t("join.not_in_use"), hoppingCards());
  setInterval(async () => {
    if (document.hidden) return;
    const answer = await fetchSummary(code).catch(asRefusal);
    if ("in_use" in answer ? answer.in_use : answer.code === "room_not_found") location.reload();
  }, ASK_AGAIN_MS);
}
