// What waits for an answer. These lie between the bar and the game, so that they cover nothing.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { onDemand, withPeople } from "../page.js";
import { isLinkLost, isLinkNew, noteLinkSeen } from "./link.js";
import { redraw } from "./live.js";
import { button, card } from "./request-card.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * The most pressing one. The others wait their turn, since a phone has room for no more.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function request(session, now) {
  return aboutDevices(session, now) || aboutLink(session, now) || review(session, now);
}

/** Null while it loads. @type {typeof import("../people/claims.js") | null | undefined} */
let claims;

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function aboutDevices(session, now) {
  const isNeeded = now.me?.new_devices || now.room.members.some((one) => one.claims !== null);
  if (isNeeded && claims === undefined) {
    claims = null;
    onDemand(withPeople(import("../people/claims.js")), (module) => {
      claims = module;
      redraw();
    });
  }
  return claims?.claimCard(session, now) || claims?.newDeviceCard(session, now);
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function aboutLink(session, now) {
  const show = () => onDemand(import("./invite.js"), (invite) => invite.openInvite(session));
  if (!now.isHost) return false;
  const dismiss = () => noteLinkSeen(session.now);
  if (isLinkLost(now)) return card(t("invite.lost"), button(t("dialog.close"), dismiss));
  return isLinkNew(now) && card(t("invite.changed"), button(t("invite.see"), show, "primary"));
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function review(session, now) {
  const count = now.room.review?.length;
  const check = () => onDemand(import("./desk.js"), (desk) => desk.openReview(session));
  if (count) return card(t("desk.waiting", { count }), button(t("desk.check"), check, "primary"));
  const alias = now.phase === "lobby" && now.me?.alias;
  return !!alias && h("p.shell-banner", null, icon("hidden"), t("name.held", { alias }));
}
