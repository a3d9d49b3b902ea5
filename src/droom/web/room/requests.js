// What waits for an answer. These lie between the bar and the game, so that they cover nothing.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { announce } from "../kit/notices.js";
import { keep } from "../kit/render.js";
import { play } from "../kit/sound.js";
import { onDemand } from "../page.js";
import { isLinkNew } from "./link.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * The most pressing one. The others wait their turn, since a phone has room for no more.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function request(session, now) {
  return claim(session, now) || newLink(session, now) || review(session, now);
}

/**
 * A new device asks to be someone. The host may answer, and so may that person.
 * @param {Session} session
 * @param {Snapshot} now
 */
function claim(session, { room, me, isHost }) {
  const asker =
    room.members.find(({ id, claims }) => id === me?.id && claims !== null) ??
    room.members.find(({ claims }) => claims !== null && (isHost || claims === me?.id));
  if (!asker) return null;
  const wanted = room.members.find(({ id }) => id === asker.claims);
  const name = wanted?.name ?? "";
  if (asker === me) {
    const stop = () => session.send({ type: "claim", member: null });
    return card(t("claim.waiting", { name }), button(t("dialog.cancel"), stop));
  }
  const isHere = wanted?.connected && !wanted.no_device;
  const text = t(wanted === me ? "claim.mine" : isHere ? "claim.rival" : "claim.asked", { name });
  /** @param {boolean} allow */
  const answer = (allow) => () => session.send({ type: "approve", member: asker.id, allow });
  return keep(`${asker.id} ${text}`, () => {
    announce(text);
    play("alert");
    return card(text, [
      button(t("claim.deny"), answer(false)),
      button(t("claim.allow"), answer(true), "primary"),
    ]);
  });
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function newLink(session, now) {
  const show = () => onDemand(import("./invite.js"), (invite) => invite.openInvite(session));
  return (
    now.isHost &&
    isLinkNew(now) &&
    card(t("invite.changed"), button(t("invite.see"), show, "primary"))
  );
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

/** @type {(text: string, answers: Child) => HTMLElement} */
function card(text, answers) {
  return h(
    "div.paper.shell-request",
    { "data-uncovered": true },
    h("p", { role: "status" }, text),
    h("div.shell-buttons", null, answers),
  );
}

/** @type {(label: string, onclick: () => unknown, look?: string) => HTMLElement} */
const button = (label, onclick, look) => h("button.button", { onclick, class: look }, label);
