// What a visitor sees in place of a room.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { fetchSummary } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { hoppingCards, showMessage } from "../page.js";
import { codeBox } from "./code-box.js";

const ASK_AGAIN_MS = 4000;

/**
 * For an address that leads to no room: say why, and offer to try a code.
 * @param {string} title
 * @param {string} text
 */
export function showLost(title, text) {
  showMessage(title, text, h("div", null, codeBox()));
}

/**
 * Say that the code opens nothing for now, and start the page again once a member has come.
 * @param {string} code
 */
export function waitUntilInUse(code) {
  // At a new address no browser is known, so no member can come until the owner has.
  const forOwner =
    document.documentElement.dataset.screen !== "tv" &&
    h(
      "details.shell-claims",
      null,
      h("summary.display", null, t("join.yours"), icon("down")),
      h("p.soft", null, t("join.for_owner", { code })),
      codeBox(),
    );
  showMessage(t("join.nobody_here"), t("join.not_in_use"), [hoppingCards(), forOwner]);
  setInterval(async () => {
    if (document.hidden) return;
    const answer = await fetchSummary(code).catch(asRefusal);
    if ("in_use" in answer ? answer.in_use : answer.code === "room_not_found") location.reload();
  }, ASK_AGAIN_MS);
}
