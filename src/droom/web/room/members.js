// How a member looks in a list.

import { avatar } from "../kit/avatar.js";
import { h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { mayClaim, playsNext } from "./line-up.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/**
 * A member's row, which is a button for anyone who can do something about them.
 * @param {MemberInfo} member
 * @param {Snapshot} now
 * @param {(member: number) => void} [manage]
 */
export function memberRow(member, now, manage) {
  const { id, name, bot, host, connected } = member;
  const parts = [
    avatar({ member: id, bot }),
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
    manage && (now.isHost || id === now.member || mayClaim(member, now))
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
export function describeMember(member, now) {
  const { id, host, owner, bot, stand_in, connected, gone, no_device, alias } = member;
  if (gone) return t("member.gone");
  const facts = [
    id === now.member && t("member.you"),
    host ? t(owner ? "member.host" : "member.acting") : owner && t("member.owner"),
    alias && t("member.alias", { alias }),
    bot && t("member.bot", { level: t(`level.${bot}`) }),
    no_device && t("member.no_device"),
    !bot && !connected && t("member.away"),
    stand_in && t("member.stand_in"),
    !playsNext(member, now) && t("member.watching"),
    now.room.members.some(({ claims }) => claims === id) && t("member.claimed"),
  ];
  return facts.filter(Boolean).join(" · ");
}
