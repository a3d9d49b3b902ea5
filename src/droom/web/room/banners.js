// Notices that lie over the top of the room without taking the focus.

import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { announce } from "../kit/notices.js";
import { keep } from "../kit/render.js";
import { play } from "../kit/sound.js";

/** @import { Session, Snapshot } from "../net/session.js" */

// Most drops heal sooner than this, and are not worth a word.
const GRACE_MS = 700;

/**
 * Says, quietly, when the connection is lost or a move is being tried again.
 * @param {Session} session
 */
export function connectionBanner(session) {
  const banner = h("p.shell-banner", { hidden: true });
  let said = "";
  let timer = 0;
  session.on("health", () => {
    const text = trouble(session);
    if (text === said) return;
    said = text;
    clearTimeout(timer);
    if (text) timer = setTimeout(show, GRACE_MS);
    else if (!banner.hidden) announce(t("connection.back"));
    if (!text) banner.hidden = true;
  });
  function show() {
    fill(banner, session.health === "blocked" ? icon("warning") : h("i.shell-spinner"), said);
    banner.hidden = false;
    announce(said);
  }
  session.on("end", () => clearTimeout(timer));
  return banner;
}

/** @param {Session} session */
function trouble({ health, heldBy }) {
  if (health === "blocked") return t("connection.blocked");
  if (health === "offline") return t("connection.lost");
  if (heldBy === "store_unavailable") return t("connection.saving");
  return heldBy ? t("connection.busy") : "";
}

/**
 * Someone on a new device asks for an absent person's seat: the host answers, and they wait.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function claimNotices(session, { room, me, isHost }) {
  const asking = room.members.filter(
    (member) => member.claims !== null && (isHost || member === me),
  );
  return asking.map(({ id, claims }) => {
    const name = room.members.find((member) => member.id === claims)?.name ?? "";
    const text = isHost ? t("claim.asked", { name }) : t("claim.waiting", { name });
    /** @param {boolean} allow */
    const answer = (allow) => () => session.send({ type: "approve", member: id, allow });
    return keep(`${id} ${text}`, () => {
      announce(text);
      if (!isHost) return h("p.shell-banner", null, h("i.shell-spinner"), text);
      play("alert");
      return h(
        "div.paper.shell-request",
        null,
        h("p", null, text),
        h("button.button", { onclick: answer(false) }, t("claim.deny")),
        h("button.button.primary", { onclick: answer(true) }, t("claim.allow")),
      );
    });
  });
}
