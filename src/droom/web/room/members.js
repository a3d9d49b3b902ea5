// How a member looks in a list.

import { avatar } from "../kit/avatar.js";
import { h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/**
 * Those in the room, seated first, without anyone who has left or only asks for a seat.
 * @param {Snapshot} now
 */
export function presentMembers({ room }) {
  return room.members
    .filter(({ gone, claims }) => !gone && claims === null)
    .sort((a, b) => (a.seat ?? room.members.length) - (b.seat ?? room.members.length));
}

/**
 * A member's row. The host can tap anyone, and everyone can tap themselves.
 * @param {MemberInfo} member
 * @param {Snapshot} now
 * @param {(member: number) => void} [manage]
 */
export function memberRow(member, now, manage) {
  const { id, name, bot, host, connected } = member;
  const parts = [
    keep("face", () => avatar({ member: id, bot })),
    h(
      "span.shell-member-text",
      null,
      host && h("span.shell-crown", null, icon("crown")),
      personName(name),
      " ",
      h("small", null, describeMember(member, now)),
    ),
  ];
  const card =
    manage && (now.isHost || id === now.member)
      ? h("button.shell-member", { onclick: () => manage(id), "aria-haspopup": "dialog" }, parts)
      : h("div.shell-member", null, parts);
  const marks = { "shell-away": !connected && !bot, "shell-me": id === now.member };
  return h("li", { key: id, class: marks }, card);
}

/**
 * "You · Host".
 * @param {MemberInfo} member
 * @param {Snapshot} now
 */
export function describeMember({ id, host, bot, stand_in, connected, seat }, now) {
  const facts = [
    id === now.member && t("member.you"),
    host && t("member.host"),
    bot && t("member.bot", { level: t(`level.${bot}`) }),
    !bot && !connected && t("member.away"),
    stand_in && t("member.stand_in"),
    seat === null && t("member.watching"),
  ];
  return facts.filter(Boolean).join(" · ");
}
